// What a match's options leave to be sold, drafted, dealt or found in a crate.
import type { WareId } from '@shared/commands';
import type { Item } from '@shared/content/items';
import type { MatchOptions } from '@shared/content/versus';
import type { Weapon, WeaponId } from '@shared/content/weapons';
import { dealtWeapons } from '@shared/matchSetup';
import { isIn, type Ruleset } from '../../model/ruleset';

/** The kinds of part and item that would be pointless, or free, in a match that lacks each thing. */
const NEEDS: Record<'dice' | 'cracks' | 'health' | 'dread', readonly string[]> = {
  dice: ['gamble', 'sedate', 'load', 'warded'],
  cracks: ['conduct', 'sealant', 'seed', 'quake', 'dye', 'taproot', 'geyser', 'tint', 'warded'],
  health: ['repair'],
  dread: ['lulled'],
};

const kindsOfWeapon = ({ flight, ground, payload }: Weapon): string[] => [
  flight.kind,
  ground.kind,
  payload.kind === 'inflict' ? payload.condition : payload.kind,
];

function isOfUse(ware: Weapon | Item, { dice, cracks, arms }: MatchOptions): boolean {
  const has = { dice, cracks, health: arms !== 'draft', dread: false };
  const kinds = 'does' in ware ? [ware.does] : kindsOfWeapon(ware);
  if (!dice && !('does' in ware) && (ware.curse > 0 || ware.scaling)) return false;
  return (Object.keys(NEEDS) as (keyof typeof NEEDS)[]).every(
    (thing) => has[thing] || !kinds.some((kind) => NEEDS[thing].includes(kind)),
  );
}

/** If only pointless ones are allowed, there are still those. */
export function weaponsToDeal(rules: Ruleset, options: MatchOptions): WeaponId[] {
  const allowed = dealtWeapons(options);
  const useful = allowed.filter((id) => isOfUse(rules.weapons[id], options));
  return useful.length > 0 ? useful : allowed;
}

export function waresIn(rules: Ruleset, options: MatchOptions): WareId[] {
  const dealt = options.arms === 'shop' ? null : weaponsToDeal(rules, options);
  return rules.pools.wares.filter((ware) => {
    if (!isIn(rules.weapons, ware)) return isOfUse(rules.items[ware], options);
    return (
      dealt?.includes(ware) ?? (!options.withheld.includes(ware) && isOfUse(rules.weapons[ware], options))
    );
  });
}
