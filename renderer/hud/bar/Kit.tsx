import { Prompt } from '@renderer/input';
import { crackDown, togglePanel } from '@renderer/input/turn';
import { classes, Icon, Pressable, Tooltip } from '@renderer/ui';
import { sum } from '@shared/math';
import { t } from '@shared/messages';
import { useBattle, useCanAim } from '../useBattle';
import styles from './ControlBar.module.css';

function CrackDown() {
  const state = useBattle(({ player }) => player.crackDown);
  const canAim = useCanAim();
  if (!state) return null;
  const name = t('powers.crack-down.name');
  const tip = (
    <>
      <p>
        {t('powers.crack-down.summary')} <Prompt action="crackDown" />
      </p>
      {state.pending > 0 && <p>{t('hud.items.pending', { cracks: state.pending })}</p>}
      {state.refusal && <p className={styles.refusal}>{state.refusal}</p>}
    </>
  );
  return (
    <Tooltip title={name} content={tip}>
      <Pressable
        aria-label={name}
        disabled={!canAim || state.refusal !== null}
        className={classes('cut', styles.tile)}
        onClick={crackDown}
      >
        <Icon name="crack-down" size={2.3} />
        {state.refusal === null && (
          <span className={styles.ready} aria-hidden>
            <Prompt action="crackDown" />
          </span>
        )}
        {state.pending > 0 && <span className={styles.count}>{state.pending}</span>}
      </Pressable>
    </Tooltip>
  );
}

export function Kit() {
  const count = useBattle(({ player }) => sum(player.items.map((item) => item.count)));
  const first = useBattle(({ player }) => player.items[0]?.item);
  const canAim = useCanAim();
  return (
    <div className={classes(styles.section, styles.kit)} data-coach="items">
      <div className={styles.heading}>
        <span className="caption">{t('hud.items.name')}</span>
        <span className={styles.keys} aria-hidden>
          <Prompt action="items" />
        </span>
      </div>
      <div className={styles.row}>
        <Tooltip title={t('hud.items.name')} content={t(count > 0 ? 'hud.items.tip' : 'hud.items.noneTip')}>
          <Pressable
            aria-label={t('hud.items.name')}
            aria-haspopup="dialog"
            disabled={!canAim || count === 0}
            className={classes('cut', styles.tile)}
            onClick={() => togglePanel('items')}
          >
            {first ? <Icon name={first} size={2.3} /> : <small>{t('hud.items.none')}</small>}
            {count > 0 && <span className={styles.count}>{count}</span>}
          </Pressable>
        </Tooltip>
        <CrackDown />
      </div>
    </div>
  );
}
