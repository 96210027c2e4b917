import { useAim } from '@renderer/game/aim';
import { Prompt } from '@renderer/input';
import { chooseWeapon, cycleWeapon } from '@renderer/input/aiming';
import { wheelStep } from '@renderer/input/mouse';
import { togglePanel } from '@renderer/input/turn';
import { isSelectable, slotOf } from '@renderer/input/turnState';
import { classes, Glyph, Icon, Pressable, Tooltip } from '@renderer/ui';
import type { WeaponId } from '@shared/content/weapons';
import { t } from '@shared/messages';
import type { WeaponFigures } from '@shared/view';
import { damageText } from '@shared/words/wares';
import { useBattle, useCanAim } from '../useBattle';
import styles from './ControlBar.module.css';
import { Picker } from './Picker';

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

function WeaponTip({ weapon }: { weapon: WeaponId }) {
  const figures = useBattle((view) => slotOf(view, weapon)?.figures);
  return (
    <>
      <p>{t(`weapons.${weapon}.description`)}</p>
      {figures && <Figures {...figures} />}
    </>
  );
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
          <Prompt action="nextWeapon" />
        </span>
      </div>
      <Tooltip title={name} content={<WeaponTip weapon={weapon} />}>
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
            <small>{rounds}</small>
          </span>
          <Glyph name="up" />
        </Pressable>
      </Tooltip>
    </div>
  );
}

export function WeaponPicker() {
  const chosen = useAim((aim) => aim.weapon);
  const slots = useBattle(({ player }) => player.weapons);
  const selectable = useBattle((view) => view.player.weapons.filter((slot) => isSelectable(view, slot)));
  const options = slots.map((slot) => ({
    id: slot.weapon,
    name: t(`weapons.${slot.weapon}.name`),
    count: slot.ammo,
    tip: <WeaponTip weapon={slot.weapon} />,
    refusal: selectable.includes(slot) ? null : slot.refusal,
  }));
  return <Picker name={t('hud.weapon.picker')} options={options} chosen={chosen} onPick={chooseWeapon} />;
}
