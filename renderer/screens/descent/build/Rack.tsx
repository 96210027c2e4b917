import { Art, modName, modText } from '@renderer/descent';
import { send } from '@renderer/game/connection';
import { classes, Icon, Pressable, Tooltip, useEscape } from '@renderer/ui';
import type { ModId } from '@shared/content/descent/mods';
import type { DescentView, MountView } from '@shared/descentView';
import { t } from '@shared/messages';
import { weaponName } from '@shared/words/names';
import { useState } from 'react';
import { WeaponFacts } from '../parts/WeaponFacts';
import styles from './Rack.module.css';

interface SlotProps {
  mod: ModId | undefined;
  label: string;
  held: ModId | null;
  disabled: boolean;
  /** Picks up what is here, or puts down what is held. */
  onUse: () => void;
  onRelease: () => void;
}

function Slot({ mod, label, held, disabled, onUse, onRelease }: SlotProps) {
  return (
    <Tooltip title={mod && modName(mod)} content={mod && !held && modText(mod)}>
      <Pressable
        aria-label={label}
        aria-pressed={mod && mod === held}
        disabled={disabled}
        draggable={mod !== undefined && !disabled && (!held || held === mod)}
        className={classes(styles.slot, held && !disabled && styles.inviting)}
        onClick={onUse}
        onDragStart={held ? undefined : onUse}
        onDragOver={(event) => {
          if (held && !disabled) event.preventDefault();
        }}
        onDrop={onUse}
        onDragEnd={onRelease}
      >
        {mod && <Art of="mods" id={mod} size={3} />}
      </Pressable>
    </Tooltip>
  );
}

/** A mod is moved by two presses, or by dragging. One that was in its way goes to the spares. */
export function Rack({ descent: { rack, spare }, canRefit }: { descent: DescentView; canRefit: boolean }) {
  const [held, setHeld] = useState<ModId | null>(null);
  const release = () => setHeld(null);
  useEscape(held ? release : undefined);

  const slot = (mount: MountView | null, mod: ModId | undefined, place: number) => {
    const use = () => {
      setHeld(held ? null : (mod ?? null));
      if (!held || (mount?.mods ?? spare).includes(held)) return;
      if (mount && mod) send({ type: 'refit', mod, to: null });
      send({ type: 'refit', mod: held, to: mount?.weapon ?? null });
    };
    const label = t('descent.build.slot', {
      holder: mount ? weaponName(mount.weapon) : t('descent.build.spares'),
      content: mod ? modName(mod) : t('descent.build.empty'),
    });
    const disabled = !canRefit || (held ? Boolean(mount?.misfits[held]) : !mod);
    return <Slot key={place} {...{ mod, label, held, disabled }} onUse={use} onRelease={release} />;
  };

  const hasMods = spare.length > 0 || rack.some(({ mods }) => mods.length > 0);
  const advice = hasMods ? t('descent.build.pickUp') : t('descent.build.noMods');
  return (
    <>
      <ul className={styles.rack}>
        {rack.map((mount) => {
          const misfit = held && mount.misfits[held];
          return (
            <li key={mount.weapon}>
              <Icon name={mount.weapon} size={3.6} />
              <Tooltip content={t(`weapons.${mount.weapon}.description`)}>
                <p tabIndex={0}>
                  <strong>{weaponName(mount.weapon)}</strong>
                  {misfit ? <span className={styles.misfit}>{misfit}</span> : <WeaponFacts {...mount} />}
                </p>
              </Tooltip>
              <span className={styles.sockets}>
                {Array.from({ length: mount.sockets }, (_, place) => slot(mount, mount.mods[place], place))}
              </span>
            </li>
          );
        })}
      </ul>
      <h3 className="caption">{t('descent.build.spares')}</h3>
      <div className={styles.spares}>{[...spare, undefined].map((mod, place) => slot(null, mod, place))}</div>
      <p role="status" className={styles.advice}>
        {held
          ? t('descent.build.putDown', { name: modName(held), text: modText(held) })
          : canRefit
            ? advice
            : t('refusal.refitInFight')}
      </p>
    </>
  );
}
