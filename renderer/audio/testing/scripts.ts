// Things for the studio to record.
import { CONDITIONS } from '@shared/content/conditions';
import { BOSS_IDS } from '@shared/content/descent/bestiary';
import { NODE_KINDS } from '@shared/content/descent/route';
import { ITEM_IDS } from '@shared/content/items';
import { DIE_FACES, TRACK } from '@shared/content/madness';
import { HAZARDS, WEAPON_IDS } from '@shared/content/weapons';
import { WEATHERS } from '@shared/content/weather';
import { DEED_SOUNDS, POSE_SOUNDS } from '../effects/descent/foes';
import { CUE_SOUNDS, NOTICE_SOUNDS } from '../effects/interface';

const at = { x: 800, y: 500 };
/** As much of a view as the effects read. */
export const VIEW = {
  phase: { kind: 'shot' },
  player: { tank: 0, seat: 0 },
  battle: { tanks: [{ x: 200 }, { x: 1400 }] },
};
export const FULL_VOLUME = { masterVolume: 1, musicVolume: 1, effectsVolume: 1 };

export const fired = (weapon, successes = 0) => ({ type: 'fired', weapon, power: 70, successes, at });
/** Of a weapon or a hazard. */
export const blast = (id, x = at.x) => ({
  type: 'blast',
  ...(id in HAZARDS ? { weapon: 'basic', hazard: id } : { weapon: id, hazard: null }),
  at: { ...at, x },
});
export const itemUsed = (item) => ({ type: 'itemUsed', item });
/** The limiter takes a moment to open when a context starts, so every script waits for it. */
export const START = 0.3;
export const once = (event) => [{ at: START, event }];
export const music = (theme, pressure = 0, madness = 0) => [{ at: 0, mood: { theme, pressure, madness } }];

const madness = { seat: 0, from: 3, to: 4, cause: 'roll', stoppedAtSwirl: false };
const report = { owner: 0, damage: 0, cracksSealed: 0 };

/** For each type of event, the fields that the sound reads, once for each way that it can sound. */
const EVENTS = {
  bought: [{}],
  refunded: [{}],
  chose: [{}],
  roundStarted: [{}],
  turnStarted: [{ tank: 0 }, { tank: 1 }],
  windShifted: [{ to: 3 }],
  diceRolled: [
    ...DIE_FACES.map((face) => ({ roller: 'player', dice: [{ face }], rerolled: null })),
    { roller: 'enemy', dice: [{ face: 'blank' }, { face: 'tentacle' }], rerolled: 1 },
  ],
  dieLoaded: [{}],
  drove: [{ tank: 0 }],
  itemUsed: ITEM_IDS.map(itemUsed),
  teleported: ['teleport', 'jump'].map((means) => ({ means, from: at, to: at })),
  crackDownUsed: [{}],
  nukeAimed: [{ at }],
  fired: [fired('basic', 4)],
  split: ['mirv', 'napalm', 'air-strike', 'geyser'].map((weapon) => ({ weapon, at })),
  touchedDown: ['roller', 'digger', 'grenade', 'conductor'].map((weapon) => ({ weapon, at })),
  portalPassed: [{ from: at, to: at }],
  shellTinted: [{ tint: 'lime', at }],
  shellStopped: ['deflecting', 'defended'].map((by) => ({ by, at })),
  conditionChanged: [
    ...CONDITIONS.map((condition) => ({ tank: 0, condition, on: true })),
    { tank: 0, condition: 'jammed', on: false },
  ],
  knocked: [{ tank: 1 }],
  decoyPlaced: [{ at }],
  objectPlaced: ['mine', 'well', 'crate'].map((kind) => ({ object: { kind, ...at } })),
  crateClaimed: [{ at }],
  dyed: [{ color: 'amber', at }],
  groundMoved: [{ from: 700, to: 900 }],
  weatherStruck: WEATHERS.map((weather) => ({ weather })),
  wallTouched: [{ at }],
  shellLost: [{ at }],
  blast: ['basic', ...Object.keys(HAZARDS)].map((id) => blast(id)),
  beamed: [{ from: at, to: at }],
  sealed: [{ color: 'cyan', cellIds: ['a', 'b', 'c', 'd'], at }],
  ruptured: [{ cells: 10, chained: false, at }],
  cellBurst: [{ at }],
  crackRooted: [{ color: 'rose', at }],
  cracksGrew: [{ cells: 2 }],
  overloaded: [{}],
  dirtFell: [{ volume: 2000 }],
  dirtLanded: [{ volume: 2000 }],
  tankLanded: [true, false].map((parachute) => ({ tank: 0, drop: 60, parachute })),
  damaged: [
    { tank: 0, amount: 20, absorbed: 0, at },
    { tank: 1, amount: 20, absorbed: 0, at },
    { tank: 0, amount: 0, absorbed: 20, at },
  ],
  healed: [{ tank: 0 }],
  shielded: [{ tank: 0 }],
  tankDestroyed: ['shell', 'madness'].map((cause) => ({ cause, at })),
  shotResolved: [{ report }, { report: { ...report, damage: 20 } }],
  madnessChanged: [
    madness,
    { ...madness, cause: 'whisper' },
    { ...madness, to: TRACK.lastSlot, stoppedAtSwirl: true },
    { ...madness, to: 2, cause: 'seal' },
  ],
  nerveGained: [{}],
  levelUpOffered: [{}],
  powerGained: [{}],
  moneyEarned: [{ reason: 'hit' }, { reason: 'victory' }],
  shotHeld: [{}],
  turnTimedOut: [{}],
  scored: [{ amount: 100 }, { amount: -20 }],
  suddenDeath: [{}],
  roundScored: [{}],
  nodeEntered: NODE_KINDS.map((kind) => ({ kind })),
  fightEnded: [{}],
  boonGiven: [
    ...['relic', 'mod', 'weapon', 'item', 'socket', 'recut', 'scar', 'lose', 'ambush'].map((kind) => ({
      kind,
    })),
    ...['money', 'hull'].flatMap((kind) => [5, -5].map((amount) => ({ kind, amount }))),
  ].map((boon) => ({ boon })),
  refitted: [{ to: 'basic' }, { to: null }],
  featDone: [{}],
  relicActed: [0, 1].map((seat) => ({ seat, relic: 'anvil' })),
  deedDone: Object.keys(DEED_SOUNDS).map((kind) => ({ deed: { kind }, at })),
  deedFoiled: [{ at }],
  poseChanged: Object.keys(POSE_SOUNDS).map((pose) => ({ pose, at })),
  stageBegan: [{ boss: 'rig' }],
  aimSettled: [{ met: true }, { met: false }],
  rivalRolled: [{ dice: [{ face: 'tentacle' }] }],
  roundWon: [{}],
  runEnded: ['shell', 'won'].map((cause) => ({ result: { cause } })),
};
export const EVENT_TYPES = Object.keys(EVENTS);

/** Two seconds of a shell, from the top of the sky to the ground. */
export const flight = (motion) => [
  ...Array.from({ length: 60 }, (_, step) => ({
    at: START + step / 30,
    shells: [{ weapon: 'basic', motion, x: 200 + step * 20, y: step * 12 }],
  })),
  { at: START + 2, shells: [] },
];

/** Scripts by name: every event and every sound of the interface. */
export const EFFECTS = Object.fromEntries([
  ...Object.entries(EVENTS).flatMap(([type, variants]) =>
    variants.map((fields, index) => [`${type} ${index + 1}`, once({ ...fields, type })]),
  ),
  ...[...Object.keys(CUE_SOUNDS), ...Object.keys(NOTICE_SOUNDS), 'refusal'].map((cue) => [
    cue,
    [{ at: START, cue }],
  ]),
  ...[...BOSS_IDS.map((id) => ({ battle: { boss: { id } } })), { descent: { fight: { kind: 'rival' } } }].map(
    (view, index) => [`entrance ${index + 1}`, [{ at: START, event: { type: 'roundStarted' }, view }]],
  ),
  ...['flying', 'rolling', 'digging', 'flowing'].map((motion) => [motion, flight(motion)]),
]);

/** Cells bursting across the field for two seconds. */
export const fuse = (cells) =>
  Array.from({ length: cells }, (_, cell) => ({
    at: START + (2 * cell) / cells,
    event: { type: 'cellBurst', at: { x: (1600 * cell) / cells } },
  }));

/** The heaviest moment that a game can bring. */
export const WORST_MOMENT = [
  ...music('redSun', 1, 1),
  ...once(blast('nuke')),
  ...once({ type: 'ruptured', cells: 200, chained: false, at }),
  ...fuse(200),
  { at: 1, event: { type: 'tankDestroyed', cause: 'shell', at } },
];

/** More than any game can bring: that, with every blast three times over, and then every effect at once. */
export const PILE_UP = [
  ...WORST_MOMENT,
  ...[0.5, 0.6, 0.7].flatMap((time) => WEAPON_IDS.map((weapon) => ({ at: time, event: blast(weapon, 0) }))),
  ...Object.values(EFFECTS).map(([line]) => ({ ...line, at: 1.5 })),
];
