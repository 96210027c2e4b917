import { useGame } from '@renderer/game/store';
import { classes, formatMoney, Icon } from '@renderer/ui';
import { POWER_IDS } from '@shared/content/powers';
import { t } from '@shared/messages';
import { commanderName } from '@shared/words/names';
import { Feed } from '../../news/Feed';
import { Badges } from '../../sky/Badges';
import { Plate } from '../../sky/Plate';
import plate from '../../sky/Plate.module.css';
import { Power } from '../../sky/PlayerCorner';
import { useDescent } from '../useDescent';
import styles from './OwnCorner.module.css';
import { Relics } from './Relics';

export function OwnCorner() {
  const commander = useGame((game) => game.view?.setup.commander ?? 'gunner');
  const [seat, tank, money, powers] = useDescent(
    (_, __, { player }) => [player.seat, player.tank, player.money, player.powers] as const,
  );
  const relics = useDescent((descent) => descent.relics);
  const healing = useDescent(({ fight }) => fight?.healing ?? 0);
  return (
    <div data-keep-clear className={classes(plate.corner, styles.corner)}>
      <Plate
        tank={tank}
        portrait={<Icon name={commander} size={3.1} />}
        tip={t('hud.descent.hull', { healing })}
        name={
          <>
            <em>
              {formatMoney(money)}
              <span className={styles.healing}>{t('hud.descent.healing', { healing })}</span>
            </em>
            <span className="display">{commanderName(commander)}</span>
          </>
        }
      />
      <div className={styles.kit}>
        <Relics seat={seat} relics={relics} />
        {POWER_IDS.filter((power) => powers[power] > 0).map((power) => (
          <Power key={power} power={power} level={powers[power]} />
        ))}
      </div>
      <Badges tank={tank} />
      <Feed side="player" tanks={[tank]} isBrief />
    </div>
  );
}
