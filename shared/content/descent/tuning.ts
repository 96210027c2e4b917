// The Descent's own figures. Those in threes go by act.
import type { CommanderId } from '../commanders';
import type { DieFace } from '../madness';
import type { WeaponId } from '../weapons';

export const DESCENT = {
  hull: 100,
  money: 300,
  /** Beside the Basic Shot. */
  rackSize: 4,
  mostSockets: 3,
  beltSize: 3,
  powersOffered: 3,
  /** The most hull that can be mended in one fight. */
  healing: 15,
  /** The most that any hit rolls at the player, a rival's too. */
  dreadDice: 2,
  /** The slots by which the mind settles after a fight that is won. */
  settling: 1,
  offers: { fight: 3, rival: 2, boss: 3 },
  pay: { fight: 250, rival: 400, boss: 600, goal: 200, feat: 50, refusal: 100 },
  bossRepair: 0.5,
  camp: { repair: 0.3, calm: 3 },
  /** How often each rarity is drawn, and how much more for each relic held of the same build. */
  rarities: { common: 4, uncommon: 4, rare: 3, boss: 1 },
  leaning: 0.75,
  shop: {
    stock: { weapon: 2, mod: 2, item: 3, relic: 3 },
    prices: { weapon: 500, mod: 450, common: 800, uncommon: 1000, rare: 1300, boss: 1300 },
    /** Of an item's price in Survival. */
    itemShare: 0.3,
    saleShare: 0.4,
    rerollPrice: 100,
  },
  /** For each place reached, each fight won, and a win with each point of hull and free slot left. Each Depth adds a share. */
  score: { node: 10, fight: 20, rival: 40, boss: 100, win: 500, hull: 1, slot: 10, depth: 0.2 },
  /** The least madness for the second ending, and for the third. */
  endings: { vigil: 16, communion: 19 },
};

/** With any of these in the rack, offers lean towards the Sapper as they do for one of its relics. */
export const SAPPERS_TOOLS: readonly WeaponId[] = ['mole', 'digger', 'heavy-digger', 'shaft', 'landslide'];

export const STARTING_WEAPONS: Record<CommanderId, WeaponId> = {
  gunner: 'missile',
  occultist: 'omen',
  seismologist: 'mole',
  warden: 'siphon',
};

/** What rewards and shops draw from, with the shots that each has in a fight and the first act that offers it. */
export const RACK_WEAPONS: Partial<Record<WeaponId, { shots: number; act: number }>> = {
  missile: { shots: 3, act: 1 },
  'siege-shell': { shots: 2, act: 1 },
  seeker: { shots: 3, act: 1 },
  roller: { shots: 2, act: 1 },
  digger: { shots: 2, act: 1 },
  leapfrog: { shots: 2, act: 1 },
  cluster: { shots: 2, act: 1 },
  fan: { shots: 2, act: 1 },
  boomerang: { shots: 2, act: 1 },
  grenade: { shots: 2, act: 1 },
  mole: { shots: 2, act: 1 },
  napalm: { shots: 2, act: 1 },
  ram: { shots: 3, act: 1 },
  jammer: { shots: 3, act: 1 },
  siphon: { shots: 2, act: 1 },
  gambit: { shots: 3, act: 1 },
  omen: { shots: 3, act: 1 },
  fever: { shots: 2, act: 1 },
  lullaby: { shots: 3, act: 1 },
  conductor: { shots: 2, act: 1 },
  geyser: { shots: 2, act: 1 },
  'fault-seed': { shots: 3, act: 1 },
  quake: { shots: 2, act: 1 },
  shaft: { shots: 2, act: 1 },
  landslide: { shots: 2, act: 1 },
  'heavy-roller': { shots: 2, act: 2 },
  'heavy-digger': { shots: 2, act: 2 },
  mirv: { shots: 2, act: 2 },
  'air-strike': { shots: 2, act: 2 },
  beam: { shots: 2, act: 2 },
  'void-shell': { shots: 2, act: 2 },
  hydra: { shots: 2, act: 3 },
  'mini-nuke': { shots: 1, act: 2 },
};

/** What each face becomes when it is recut. */
export const RECUTS: Partial<Record<DieFace, DieFace>> = {
  blank: 'success',
  elder: 'success-elder',
  tentacle: 'success-tentacle',
  'success-tentacle': 'success',
};

export const ENDING_IDS = ['dawn', 'vigil', 'communion'] as const;
export type EndingId = (typeof ENDING_IDS)[number];
