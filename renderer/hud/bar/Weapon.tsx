import { useAim } from '@renderer/game/aim';
import { Prompt } from '@renderer/input';
import { cycleWeapon } from '@renderer/input/aiming';
import { wheelStep } from '@renderer/input/mouse';
import { togglePanel } from '@renderer/input/turn';
import { slotOf } from '@renderer/input/turnState';
import { classes, Glyph, Icon, Pressable, Tooltip } from '@renderer/ui';
import type { WeaponId } from '@shared/content/weapons';
import { t } from '@shared/messages';
import type { WeaponFigures } from '@shared/view';
import { modDescription } from '@shared/words/descent';
import { damageText } from '@shared/words/wares';
import { lazy, Suspense } from 'react';
import { useBattle, useCanAim } from '../useBattle';
import styles from './ControlBar.module.css';

const Mods = lazy(async () => ({ default: (await import('../descent/own/Mods')).Mods }));

export function ModMarks({ weapon }: { weapon: WeaponId }) {
  const mods = useBattle((view) => slotOf(view, weapon)?.mods ?? []);
  return <Suspense>{mods.length > 0 && <Mods mods={mods} />}</Suspense>;
}

/** With the present roll and every power counted. */
function Figures({ damage, blasts, radius, reach }: WeaponFigures) {
  return (
    <>
      {damage > 0 && (
        <p className="caption">
          {t('hud.weapon.figures', {
            damage: damageText({ blasts, damage }),
            radius: Math.round(radius),
          })}
        </p>
      )}
      {reach > radius && <p>{t('hud.weapon.reach', { reach: Math.round(reach) })}</p>}
    </>
  );
}

export function WeaponDetails({ weapon }: { weapon: WeaponId }) {
  const figures = useBattle((view) => slotOf(view, weapon)?.figures);
  return (
    <>
      <p>{t(`weapons.${weapon}.description`)}</p>
      {figures && <Figures {...figures} />}
    </>
  );
}

function ModTexts({ weapon }: { weapon: WeaponId }) {
  const mods = useBattle((view) => slotOf(view, weapon)?.mods ?? []);
  return mods.map((mod) => (
    <p key={mod}>{t('hud.descent.mod', { name: t(`mods.${mod}.name`), text: modDescription(mod) })}</p>
  ));
}

export function Weapon() {
  const weapon = useAim((aim) => aim.weapon);
  const ammo = useBattle((view) => slotOf(view, weapon)?.ammo);
  const canAim = useCanAim();
  const name = t(`weapons.${weapon}.name`);
  // A replay made under older rules does not know the ammunition.
  const counted = typeof ammo === 'number' ? t('hud.weapon.left', { count: ammo }) : '';
  const rounds = ammo === null ? t('hud.weapon.unlimited') : counted;
  return (
    <div
      className={classes(styles.section, styles.weapon)}
      data-coach="weapon"
      onWheel={(event) => {
        const step = wheelStep(event);
        if (step !== 0) cycleWeapon(step > 0 ? -1 : 1);
      }}
    >
      <div className={styles.heading}>
        <span className="caption">{t('hud.weapon.caption')}</span>
        <span className={styles.keys} aria-hidden>
          <Prompt action="previousWeapon" />
          <Prompt action="weapons" />
          <Prompt action="nextWeapon" />
        </span>
      </div>
      <Tooltip
        title={name}
        content={
          <>
            <WeaponDetails weapon={weapon} />
            <ModTexts weapon={weapon} />
          </>
        }
      >
        <Pressable
          aria-label={t('hud.weapon.name', { name, rounds })}
          aria-haspopup="dialog"
          disabled={!canAim}
          className={classes('cut', styles.tile, styles.loaded)}
          onClick={() => togglePanel('weapons')}
        >
          <Icon name={weapon} size={2.6} />
          <span>
            <b>{name}</b>
            <small className={styles.rounds}>
              {rounds}
              <ModMarks weapon={weapon} />
            </small>
          </span>
          <Glyph name="up" />
        </Pressable>
      </Tooltip>
    </div>
  );
}
