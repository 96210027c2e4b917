import { useAim } from '@renderer/game/aim';
import { send } from '@renderer/game/connection';
import { chooseWeapon } from '@renderer/input/aiming';
import { isSelectable, useTurn } from '@renderer/input/turnState';
import { DESCENT } from '@shared/content/descent/tuning';
import { listOf, t } from '@shared/messages';
import { itemDescription } from '@shared/words/wares';
import { ModMarks, WeaponDetails } from '../bar/Weapon';
import { useBattle } from '../useBattle';
import { Picker } from './Picker';
import { RangePanel } from './RangePanel';

function WeaponPicker() {
  const chosen = useAim((aim) => aim.weapon);
  const slots = useBattle(({ player }) => player.weapons);
  const selectable = useBattle((view) => view.player.weapons.filter((slot) => isSelectable(view, slot)));
  const isRack = useBattle(({ descent }) => Boolean(descent));
  const options = slots.map((slot) => ({
    id: slot.weapon,
    name: t(`weapons.${slot.weapon}.name`),
    count: slot.ammo,
    marks: <ModMarks weapon={slot.weapon} />,
    details: (
      <>
        <WeaponDetails weapon={slot.weapon} />
        {slot.mods.length > 0 && (
          <p>{t('hud.descent.mods', { mods: listOf(slot.mods.map((mod) => t(`mods.${mod}.name`))) })}</p>
        )}
      </>
    ),
    refusal: selectable.includes(slot) ? null : slot.refusal,
  }));
  return (
    <Picker
      name={t('hud.weapon.picker')}
      columns={isRack ? DESCENT.rackSize + 1 : undefined}
      options={options}
      chosen={chosen}
      onPick={chooseWeapon}
    />
  );
}

function ItemPicker() {
  const items = useBattle(({ player }) => player.items);
  const options = items.map(({ item, count, amount, refusal }) => ({
    id: item,
    name: t(`items.${item}.name`),
    count,
    details: <p>{itemDescription(item, amount)}</p>,
    refusal,
  }));
  return (
    <Picker name={t('hud.items.name')} options={options} onPick={(item) => send({ type: 'useItem', item })} />
  );
}

/** Whichever is open. */
export function Panels() {
  const panel = useTurn((turn) => turn.panel);
  if (panel === 'weapons') return <WeaponPicker />;
  if (panel === 'items') return <ItemPicker />;
  return panel === 'arrange' && <RangePanel />;
}
