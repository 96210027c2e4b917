import { Art } from '@renderer/descent';
import { useAim } from '@renderer/game/aim';
import { tanksOn } from '@renderer/game/sides';
import { standingFoes } from '@renderer/game/targets';
import { isAiming } from '@renderer/input/turnState';
import { classes } from '@renderer/ui';
import { t } from '@shared/messages';
import { Feed } from '../../news/Feed';
import { Nameplate } from '../../sky/Plate';
import plate from '../../sky/Plate.module.css';
import { useBattle } from '../../useBattle';
import { Dossier } from './Dossier';
import styles from './FoeCorner.module.css';
import { FoeRow } from './FoeRow';
import { Rival } from './Rival';

/** With more, each has a single line, and wrecks have none. */
const MOST_IN_FULL = 3;

function Boss() {
  const boss = useBattle((_, battle) => battle.boss);
  const standing = useBattle(standingFoes);
  if (!boss) return null;
  const { id, stage, health, maxHealth } = boss;
  const name = t(`foes.${id}.name`);
  return (
    <>
      <Nameplate
        hull={{ health, maxHealth, shield: 0 }}
        label={t('hud.descent.health', { name })}
        tip={t(`bossStages.${stage}.description`)}
        portrait={<Art of="foes" id={id} size={3.4} className={styles.portrait} />}
        name={
          <>
            <em>{t(`bossStages.${stage}.name`)}</em>
            <span className="display">{name}</span>
          </>
        }
      />
      {standing.map((tank) => (
        <FoeRow key={tank} tank={tank} isSlim />
      ))}
    </>
  );
}

/** The target is explained until a shot has been fired at it. */
function Band() {
  const [all, standing] = [useBattle((view) => tanksOn(view, 'enemy')), useBattle(standingFoes)];
  const target = useAim((aim) => aim.target);
  const isUntried = useBattle(
    (view, { tanks }) =>
      isAiming(view) && !tanks[view.player.tank]?.ranging.some((shot) => shot.target === target),
  );
  const shown = all.length > MOST_IN_FULL ? standing : all;
  return (
    <>
      {shown.map((tank) => (
        <FoeRow key={tank} tank={tank} isSlim={shown.length > MOST_IN_FULL} />
      ))}
      {isUntried && target !== null ? <Dossier tank={target} /> : <Feed side="enemy" tanks={all} isBrief />}
    </>
  );
}

export function FoeCorner() {
  const hasBoss = useBattle((_, { boss }) => boss !== undefined);
  const rival = useBattle(({ descent }) => descent?.fight?.rival);
  return (
    <div data-keep-clear className={classes(plate.corner, plate.enemy, styles.corner)}>
      {rival ? <Rival {...rival} /> : hasBoss ? <Boss /> : <Band />}
    </div>
  );
}
