// All that a player may know of a rival.
import type { RivalId } from './content/descent/bestiary';
import type { ModId } from './content/descent/mods';
import type { RelicId } from './content/descent/relics';
import type { Die } from './content/madness';
import type { WeaponId } from './content/weapons';
import type { Forecast, WeaponFigures } from './view';

/** A rival rolls as each exchange begins, so its dice are seen before the player's own turn. */
export interface RivalView {
  id: RivalId;
  seat: number;
  tank: number;
  madness: number;
  /** Empty once it has fired. */
  dice: Die[];
  /** These are after its relics, and `force` multiplies its shot's damage. */
  successes: number;
  tentacles: number;
  force: number;
  weapon: WeaponId;
  mods: readonly ModId[];
  /** Of its next shot, before the player's armour. */
  figures: WeaponFigures;
  /** Its relics add to that as the shell flies and bounces. */
  growsInFlight: boolean;
  relics: { id: RelicId; tally: number }[];
  /** Where its marker would be left by a hit with the dice that the player now shows. */
  ifHit: number;
  /** Of its own turn, from where its marker is now. */
  forecast: Forecast;
}
