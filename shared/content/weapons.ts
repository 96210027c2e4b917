import type { Flight, Ground, Payload } from './weaponParts';

export const WEAPON_IDS = [
  'basic',
  'tracer',
  'missile',
  'siege-shell',
  'seeker',
  'roller',
  'heavy-roller',
  'digger',
  'heavy-digger',
  'leapfrog',
  'cluster',
  'mirv',
  'hydra',
  'air-strike',
  'napalm',
  'beam',
  'dirt-ball',
  'rampart',
  'excavator',
  'sealant',
  'fault-seed',
  'quake',
  'void-shell',
  'mini-nuke',
  'nuke',
] as const;
export type WeaponId = (typeof WEAPON_IDS)[number];

export interface Weapon {
  name: string;
  description: string;
  family: 'shells' | 'ground' | 'swarm' | 'earthworks' | 'occult' | 'nuclear';
  /** A `range` weapon is fired instead of rolling, carries no tint, and counts as no shot. */
  use: 'attack' | 'seal' | 'cover' | 'range';
  /** Of one blast, at its centre. */
  damage: number;
  /** In an enemy's hands, where that is less. */
  enemyDamage?: number;
  radius: number;
  /** How many blasts one firing makes at most; the card's maximum is `blasts × damage`. */
  blasts: number;
  /** Of one pack. Free weapons never run out. */
  price: number;
  pack: number;
  flight: Flight;
  ground: Ground;
  payload: Payload;
  /** What the things that its payload throws do on meeting the ground. */
  childGround: Ground;
  /** The share of the wind that it feels. */
  windage: number;
  /** Madness that firing it costs. */
  curse: number;
}

type Row = Pick<Weapon, 'name' | 'description' | 'family' | 'damage' | 'radius' | 'price' | 'pack'> &
  Partial<Weapon>;
const weapon = (row: Row): Weapon => ({
  use: 'attack',
  blasts: 1,
  flight: { kind: 'arc' },
  ground: { kind: 'burst' },
  payload: { kind: 'blast' },
  childGround: { kind: 'burst' },
  windage: 1,
  curse: 0,
  ...row,
});

export const WEAPONS: Record<WeaponId, Weapon> = {
  basic: weapon({
    name: 'Basic Shot',
    family: 'shells',
    description: 'Free, and never runs out.',
    damage: 17,
    radius: 36,
    price: 0,
    pack: 0,
  }),
  tracer: weapon({
    name: 'Tracer',
    family: 'shells',
    description: 'Fired instead of rolling. Finds the range, risks no dice and touches no crack.',
    damage: 0,
    radius: 0,
    price: 100,
    pack: 3,
    use: 'range',
    payload: { kind: 'marker' },
  }),
  missile: weapon({
    name: 'Missile',
    family: 'shells',
    description: 'The most damage for the least money.',
    damage: 26,
    radius: 44,
    price: 750,
    pack: 3,
  }),
  'siege-shell': weapon({
    name: 'Siege Shell',
    family: 'shells',
    description: 'Too heavy for the wind to move. Hits hard, in a small circle.',
    damage: 32,
    radius: 32,
    price: 1400,
    pack: 3,
    windage: 0,
  }),
  seeker: weapon({
    name: 'Seeker',
    family: 'shells',
    description: 'On the way down, steers into an enemy that it nearly hits.',
    damage: 21,
    radius: 36,
    price: 1400,
    pack: 3,
    flight: { kind: 'seek', steering: 0.5, range: 260 },
  }),
  roller: weapon({
    name: 'Roller',
    family: 'ground',
    description: 'Rolls downhill. Bursts on a tank, at rest or after 3 seconds.',
    damage: 30,
    radius: 40,
    price: 1000,
    pack: 3,
    ground: { kind: 'roll', momentum: 0.25, mostTicks: 180 },
  }),
  'heavy-roller': weapon({
    name: 'Heavy Roller',
    family: 'ground',
    description: 'Keeps its speed on landing, and charges over flats and low rises.',
    damage: 44,
    radius: 54,
    price: 1800,
    pack: 2,
    ground: { kind: 'roll', momentum: 0.6, mostTicks: 180 },
  }),
  digger: weapon({
    name: 'Digger',
    family: 'ground',
    description: 'Tunnels on through the ground: the way to deep cracks.',
    damage: 28,
    radius: 36,
    price: 1000,
    pack: 3,
    ground: { kind: 'dig', depth: 110, bore: 8 },
  }),
  'heavy-digger': weapon({
    name: 'Heavy Digger',
    family: 'ground',
    description: 'Bores through a whole hill, and drops whatever stands above.',
    damage: 42,
    radius: 62,
    price: 1600,
    pack: 2,
    ground: { kind: 'dig', depth: 260, bore: 15 },
  }),
  leapfrog: weapon({
    name: 'Leapfrog',
    family: 'swarm',
    description: 'Bursts, hops on and bursts twice more. Forgives a shot that falls short.',
    damage: 20,
    radius: 38,
    blasts: 3,
    price: 1100,
    pack: 3,
    payload: { kind: 'hop', hops: 2, speed: 3.2 },
  }),
  cluster: weapon({
    name: 'Cluster Bomb',
    family: 'swarm',
    description: 'Bursts, then throws five bomblets around the crater.',
    damage: 7,
    radius: 34,
    blasts: 6,
    price: 1700,
    pack: 3,
    payload: { kind: 'bomblets', count: 5, scatter: 0.3 },
  }),
  mirv: weapon({
    name: 'MIRV',
    family: 'swarm',
    description: 'Splits in five at the top of its arc, in a tight group.',
    damage: 11,
    radius: 30,
    blasts: 5,
    price: 2200,
    pack: 2,
    flight: { kind: 'split', warheads: 5, spread: 0.25 },
  }),
  hydra: weapon({
    name: 'Hydra',
    family: 'swarm',
    description: 'Splits in nine and carpets a hillside, cracks and all.',
    damage: 11,
    radius: 44,
    blasts: 9,
    price: 2800,
    pack: 2,
    flight: { kind: 'split', warheads: 9, spread: 0.6 },
  }),
  'air-strike': weapon({
    name: 'Air Strike',
    family: 'swarm',
    description: 'A flare calls five bombs straight down, behind any cover.',
    damage: 16,
    radius: 40,
    blasts: 5,
    price: 2200,
    pack: 2,
    payload: { kind: 'airStrike', count: 5, spacing: 36 },
  }),
  napalm: weapon({
    name: 'Napalm',
    family: 'ground',
    description: 'Flows downhill and burns where it pools. Leaves the ground whole.',
    damage: 5,
    radius: 40,
    blasts: 10,
    price: 1600,
    pack: 2,
    payload: { kind: 'fire', count: 10 },
    childGround: { kind: 'flow', ticks: 70 },
  }),
  beam: weapon({
    name: 'Prism Beam',
    family: 'shells',
    description: 'A straight line through wind and rock. Power sets its length.',
    damage: 36,
    radius: 14,
    price: 1500,
    pack: 2,
    flight: { kind: 'beam', range: 1500 },
  }),
  'dirt-ball': weapon({
    name: 'Dirt Ball',
    family: 'earthworks',
    description: 'Buries a tank, which must spend its turn digging out.',
    damage: 0,
    radius: 76,
    price: 500,
    pack: 2,
    use: 'cover',
    payload: { kind: 'dirt' },
  }),
  rampart: weapon({
    name: 'Rampart',
    family: 'earthworks',
    description: 'Raises a tall wall that stops shells and rollers.',
    damage: 0,
    radius: 24,
    price: 400,
    pack: 2,
    use: 'cover',
    payload: { kind: 'wall', height: 190 },
  }),
  excavator: weapon({
    name: 'Excavator',
    family: 'earthworks',
    description: 'Clears a huge bowl of dirt. Its blast hurts no one, but the drop does.',
    damage: 0,
    radius: 110,
    price: 900,
    pack: 2,
  }),
  sealant: weapon({
    name: 'Sealant',
    family: 'occult',
    description: 'Seals every crack in or below a wide splash, whatever its tint.',
    damage: 0,
    radius: 130,
    price: 900,
    pack: 2,
    use: 'seal',
    payload: { kind: 'sealant' },
  }),
  'fault-seed': weapon({
    name: 'Fault Seed',
    family: 'occult',
    description: 'Plants a crack of its tint, ready for your next shell to rupture.',
    damage: 12,
    radius: 44,
    price: 600,
    pack: 2,
    payload: { kind: 'seed', cells: 10 },
  }),
  quake: weapon({
    name: 'Quake',
    family: 'occult',
    description: 'Ruptures every crack far around it, whatever its tint or depth.',
    damage: 12,
    radius: 30,
    price: 1200,
    pack: 2,
    payload: { kind: 'quake', reach: 240 },
  }),
  'void-shell': weapon({
    name: 'Void Shell',
    family: 'occult',
    description: 'Cursed: great force for little money, and 1 madness a shot.',
    damage: 44,
    radius: 50,
    price: 1000,
    pack: 2,
    curse: 1,
  }),
  'mini-nuke': weapon({
    name: 'Mini Nuke',
    family: 'nuclear',
    description: 'A blast so wide that near is near enough.',
    damage: 55,
    enemyDamage: 40,
    radius: 80,
    price: 4000,
    pack: 2,
  }),
  nuke: weapon({
    name: 'Nuke',
    family: 'nuclear',
    description: 'Ends a round in one shot. Stand well back.',
    damage: 140,
    enemyDamage: 70,
    radius: 150,
    price: 8000,
    pack: 1,
  }),
};

export const isNuclear = ({ family }: Pick<Weapon, 'family'>): boolean => family === 'nuclear';
export const isUnlimited = ({ price }: Pick<Weapon, 'price'>): boolean => price === 0;
