import { send } from '@renderer/game/connection';
import { Button, formatMoney, Overlay, Screen } from '@renderer/ui';
import type { MatchOptions } from '@shared/content/versus';
import type { MatchView, SeatView } from '@shared/matchView';
import { t } from '@shared/messages';
import type { PhaseViewOf, RunView } from '@shared/view';
import { Figure, Figures } from '../../parts/Figures';
import { MadnessStrip } from '../../parts/MadnessStrip';
import { PowerList } from '../../parts/PowerList';
import { Shelves } from '../../shop/Shelves';
import shop from '../../shop/ShopScreen.module.css';
import { SeatTank } from '../parts/SeatTank';
import { ALLOWANCES, gainText } from './pay';
import { PauseButton } from './PauseButton';
import styles from './play.module.css';
import { TurnFrame, TurnPlate } from './TurnPlate';

interface MatchShopProps {
  phase: PhaseViewOf<'shop'>;
  view: RunView;
  match: MatchView;
  seat: SeatView;
  options: MatchOptions;
}

export function MatchShop({ phase, view: { round, player, tuning }, match, seat, options }: MatchShopProps) {
  const isLast = match.seats.findLastIndex(({ computer }) => !computer) === player.seat;
  const header = (
    <>
      <TurnPlate seat={seat} said={t('versusScreens.shop.whose', { name: seat.name })} />
      <div className={styles.brief}>
        <Figures>
          <Figure label={t('screens.facts.round')}>
            {t('versusScreens.roundOf', { round: round.number, rounds: options.rounds })}
          </Figure>
          <Figure label={t('screens.round.walls')} tip={t(`walls.${round.walls}.description`)}>
            {t(`walls.${round.walls}.name`)}
          </Figure>
          {ALLOWANCES.filter((kind) => seat.allowance[kind] > 0).map((kind) => (
            <Figure
              key={kind}
              label={t(`versusScreens.pay.${kind}.name`)}
              color="var(--green)"
              tip={t(`versusScreens.pay.${kind}.why`)}
            >
              {gainText(seat.allowance[kind])}
            </Figure>
          ))}
        </Figures>
      </div>
      <div className={styles.purse} aria-live="polite">
        <Figures>
          <Figure label={t('screens.facts.money')} color="var(--gold)">
            {formatMoney(player.money)}
          </Figure>
        </Figures>
        <PauseButton />
      </div>
      <TurnFrame seat={seat} />
    </>
  );
  const footer = (
    <>
      <div className={shop.status}>
        {options.dice && <MadnessStrip player={player} />}
        <PowerList powers={player.powers} tuning={tuning} />
      </div>
      <Button
        variant="primary"
        size="large"
        className={shop.start}
        onClick={() => send({ type: 'startRound' })}
      >
        {t(isLast ? 'screens.shop.start' : 'versusScreens.shop.done')}
      </Button>
    </>
  );
  return (
    <Screen title={t('screens.shop.title')} header={header} actions={footer} className={shop.shop}>
      <Shelves phase={phase} round={round} player={player} />
    </Screen>
  );
}

export function Stocking({ seats }: { seats: readonly SeatView[] }) {
  return (
    <Overlay label={t('versusScreens.shop.stocking')} className={styles.stocking}>
      <div>{seats.map((seat) => seat.computer && <SeatTank key={seat.color} seat={seat} />)}</div>
      <h1 className="display">{t('versusScreens.shop.stocking')}</h1>
    </Overlay>
  );
}
