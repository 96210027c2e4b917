import { classes } from '@renderer/ui';
import { actId } from '@shared/content/descent/route';
import { t } from '@shared/messages';
import { Readout } from '../../Readout';
import styles from '../../sky/Centre.module.css';
import { useDescent } from '../useDescent';

/** In place of the round's number. */
export function Act() {
  const act = useDescent((descent) => descent.act);
  const [walls, depth, gentle] = useDescent(
    (_, __, { round, setup }) => [round.walls, setup.descent?.depth ?? 0, setup.descent?.gentle] as const,
  );
  const [name, place] = [t('hud.descent.act', { act }), t(`acts.${actId(act)}.name`)];
  const wallsName = t(`walls.${walls}.name`);
  const tip = (
    <>
      <p>{t('hud.descent.place', { place, depth, gentle: String(gentle) })}</p>
      <p>{t('hud.round.walls', { name: wallsName, description: t(`walls.${walls}.description`) })}</p>
    </>
  );
  return (
    <Readout name={name} tip={tip} className={styles.condition}>
      <span className="caption">
        {walls === 'open' ? t('hud.descent.mode') : <b>{t('hud.descent.walls', { walls: wallsName })}</b>}
      </span>
      <span className={classes('display', styles.figure)}>{name}</span>
    </Readout>
  );
}
