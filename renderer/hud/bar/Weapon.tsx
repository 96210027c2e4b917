import { useAim } from '@renderer/game/aim';
import { Prompt } from '@renderer/input';
import { chooseWeapon, cycleWeapon } from '@renderer/input/aiming';
import { wheelStep } from '@renderer/input/mouse';
import { togglePanel } from '@renderer/input/turn';
import { isSelectable, slotOf } from '@renderer/input/turnState';
import { classes, Glyph, Icon, Pressable, Tooltip } from '@renderer/ui';
import { isUnlimited, WEAPONS, type WeaponId } from '@shared/content/weapons';
import { useBattle, useCanAim } from '../useBattle';
import styles from './ControlBar.module.css';
import { Picker } from './Picker';

function WeaponTip({ weapon }: { weapon: WeaponId }) {
  const { description, damage, blasts, radius } = WEAPONS[weapon];
  return (
    <>
      <p>{description}</p>
      {damage > 0 && (
        <p className="caption">
          Damage {blasts > 1 && `${blasts} × `}
          {damage} · Radius {radius}
        </p>
      )}
    </>
  );
}

export function Weapon() {
  const weapon = useAim((aim) => aim.weapon);
  const ammo = useBattle((view) => slotOf(view, weapon)?.ammo);
  const canAim = useCanAim();
  const { name } = WEAPONS[weapon];
  // A replay made under older rules does not know the ammunition.
  const counted = typeof ammo === 'number' ? `${ammo} left` : '';
  const rounds = isUnlimited(WEAPONS[weapon]) ? 'Unlimited' : counted;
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
        <span className="caption">Weapon</span>
        <span className={styles.keys} aria-hidden>
          <Prompt action="previousWeapon" />
          <Prompt action="nextWeapon" />
        </span>
      </div>
      <Tooltip title={name} content={<WeaponTip weapon={weapon} />}>
        <Pressable
          aria-label={`Weapon: ${name}, ${rounds}`}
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
    name: WEAPONS[slot.weapon].name,
    count: slot.ammo,
    tip: <WeaponTip weapon={slot.weapon} />,
    refusal: selectable.includes(slot) ? null : slot.refusal,
  }));
  return <Picker name="Weapons" options={options} chosen={chosen} onPick={chooseWeapon} />;
}
