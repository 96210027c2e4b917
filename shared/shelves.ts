// The arsenal sorted by use, as the shop and the Codex show it.
import type { WareId } from './commands';
import { ITEMS, type ItemId } from './content/items';

export const SHELVES = [
  'direct',
  'spread',
  'ground',
  'earth',
  'cracks',
  'tricks',
  'defence',
  'tools',
] as const;
export type Shelf = (typeof SHELVES)[number];

export const SHELF_OF: Record<WareId, Shelf> = {
  basic: 'direct',
  tracer: 'direct',
  missile: 'direct',
  'siege-shell': 'direct',
  seeker: 'direct',
  boomerang: 'direct',
  beam: 'direct',
  'void-shell': 'direct',
  'mini-nuke': 'direct',
  nuke: 'direct',

  fan: 'spread',
  leapfrog: 'spread',
  gambit: 'spread',
  cluster: 'spread',
  napalm: 'spread',
  mirv: 'spread',
  hydra: 'spread',
  'air-strike': 'spread',

  roller: 'ground',
  'heavy-roller': 'ground',
  digger: 'ground',
  'heavy-digger': 'ground',
  grenade: 'ground',
  mole: 'ground',
  mine: 'ground',

  'dirt-ball': 'earth',
  rampart: 'earth',
  excavator: 'earth',
  mudslide: 'earth',
  shaft: 'earth',
  landslide: 'earth',

  sealant: 'cracks',
  'fault-seed': 'cracks',
  quake: 'cracks',
  conductor: 'cracks',
  dye: 'cracks',
  taproot: 'cracks',
  geyser: 'cracks',

  omen: 'tricks',
  fever: 'tricks',
  lullaby: 'tricks',
  ram: 'tricks',
  jammer: 'tricks',
  siphon: 'tricks',
  'gravity-well': 'tricks',

  shield: 'defence',
  'heavy-shield': 'defence',
  parachute: 'defence',
  'repair-kit': 'defence',
  deflector: 'defence',
  'point-defence': 'defence',
  decoy: 'defence',
  anchor: 'defence',
  ward: 'defence',

  fuel: 'tools',
  teleport: 'tools',
  'jump-jets': 'tools',
  swap: 'tools',
  'tint-switch': 'tools',
  'wind-fan': 'tools',
  rangefinder: 'tools',
  'loaded-die': 'tools',
  sedative: 'tools',
};

export const isItem = (id: WareId): id is ItemId => Object.hasOwn(ITEMS, id);
