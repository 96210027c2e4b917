// What each event of the rules sounds like.
import type { Tint } from '@shared/content/cracks';
import type { Ground, Payload } from '@shared/content/weapons/parts';
import { WEAPONS } from '@shared/content/weapons';
import type { EventOf, GameEvent } from '@shared/events';
import { clamp, lerp } from '@shared/math';
import type { RunView } from '@shared/view';
import { BATTLE, CRACK } from './battle';
import { CONDITION_LIFTS, CONDITION_SOUNDS, GUARD_SOUNDS } from './conditions';
import { DESCENT_SCORING, entranceOf, TRIUMPH } from './descent/scoring';
import { FIELD, HAZARD_SOUNDS, PLACING_SOUNDS, WEATHER_SOUNDS } from './field';
import { ITEM_SOUNDS } from './items';
import { FACE_SOUNDS, MADNESS } from './madness';
import { callOf, MATCH_SCORING } from './match';
import { RUN } from './run';
import type { Play, Sound } from './sound';
import { WEAPON_SOUNDS } from './weapons';

/** Each tint has its own note, so that colour is not the only sign of it. */
const TINT_SEMITONES: Record<Tint, number> = { cyan: 0, rose: -5, amber: -2, lime: 3 };
/** The semitones of a rising A minor pentatonic scale. */
const LADDER = [0, 3, 5, 7, 10, 12, 15];
const DICE_SETTLE = { first: 0.32, each: 0.07 };
const SPLITS: Partial<Record<Payload['kind'], Sound>> = {
  fire: BATTLE.ignite,
  airStrike: BATTLE.flyPast,
  geyser: BATTLE.spout,
};
const TOUCHDOWNS: Partial<Record<Ground['kind'], Sound>> = {
  dig: BATTLE.bite,
  burrow: BATTLE.bite,
  bounce: BATTLE.clink,
  conduct: BATTLE.spark,
};
/** Seconds by which a result follows the sound of its cause, so that both are heard. */
const AFTERWARDS = 0.35;

/** A gain that grows with `amount`, up to 1 at `full`. */
const weight = (amount: number, full: number): number => lerp(0.5, 1, clamp(amount / full, 0, 1));
const tankX = (view: RunView, tank: number): number | undefined => view.battle?.tanks[tank]?.x;

function diceRolled({ roller, dice, rerolled }: EventOf<'diceRolled'>): Play[] {
  const semitones = roller === 'enemy' ? -5 : 0;
  const thrown = dice.filter((_, index) => rerolled === null || index === rerolled);
  return [
    { sound: rerolled === null ? MADNESS.tumble : MADNESS.flick, semitones },
    ...thrown.map(({ face }, index) => ({
      // Only the enemy's tentacles count.
      sound: FACE_SOUNDS[roller === 'player' ? face : face.includes('tentacle') ? 'tentacle' : 'blank'],
      semitones: LADDER[index],
      delay: DICE_SETTLE.first + index * DICE_SETTLE.each,
    })),
  ];
}

function madnessChanged(
  { seat, from, to, cause, stoppedAtSwirl }: EventOf<'madnessChanged'>,
  view: RunView,
): Play[] {
  const rival = view.descent?.fight?.rival;
  // Another's mind is heard from afar.
  if (rival?.seat === seat && to > from)
    return [{ sound: MADNESS.creep, x: tankX(view, rival.tank), gain: 0.6, semitones: to / 2 + 4 }];
  if (to < from) return [{ sound: MADNESS.relief }];
  const plays: Play[] = [{ sound: MADNESS.creep, semitones: to / 2 - 3 }];
  if (cause === 'whisper') plays.push({ sound: MADNESS.whisper });
  if (stoppedAtSwirl) plays.push({ sound: MADNESS.swirl, delay: 0.2 });
  return plays;
}

function damaged({ tank, amount, absorbed, at: { x } }: EventOf<'damaged'>, view: RunView): Play[] {
  const hull = tank === view.player.tank ? BATTLE.playerHit : BATTLE.enemyHit;
  const plays: Play[] = [];
  if (amount > 0) plays.push({ sound: hull, x, gain: weight(amount, 30) });
  if (absorbed > 0) plays.push({ sound: BATTLE.shieldHit, x, gain: weight(absorbed, 30) });
  return plays;
}

/** Its type asks for every event. */
export const SCORING: {
  [Type in GameEvent['type']]: (event: EventOf<Type>, view: RunView) => Play | Play[];
} = {
  bought: () => ({ sound: RUN.bought }),
  refunded: () => ({ sound: RUN.refunded }),
  // In a Descent, what is chosen has a sound of its own.
  chose: (_, { descent }) => (descent ? [] : { sound: RUN.bought }),
  ...MATCH_SCORING,
  ...DESCENT_SCORING,
  rivalRolled: ({ seat, dice }) =>
    diceRolled({ type: 'diceRolled', seat, roller: 'enemy', dice, rerolled: null }),
  roundStarted: (_, view) => ({ sound: entranceOf(view) ?? RUN.roundStarted }),
  turnStarted: (event, view) =>
    callOf(event, view) ?? {
      sound: event.tank === view.player.tank ? BATTLE.yourTurn : BATTLE.enemyTurn,
      x: tankX(view, event.tank),
    },
  windShifted: ({ to }) => ({ sound: BATTLE.gust, gain: weight(Math.abs(to), 8), semitones: Math.abs(to) }),
  diceRolled,
  dieLoaded: () => ({ sound: FACE_SOUNDS.success, delay: AFTERWARDS }),
  drove: ({ tank }, view) => ({ sound: BATTLE.treads, x: tankX(view, tank) }),
  itemUsed: ({ item }, view) => ({ sound: ITEM_SOUNDS[item], x: tankX(view, view.player.tank) }),
  teleported: ({ means, from, to }) => [
    { sound: means === 'jump' ? BATTLE.jets : BATTLE.vanish, x: from.x },
    { sound: means === 'jump' ? BATTLE.tankLands : BATTLE.appear, x: to.x, delay: 0.25 },
  ],
  crackDownUsed: () => ({ sound: RUN.crackDown }),
  nukeAimed: ({ at }) => ({ sound: BATTLE.nukeAlarm, x: at.x }),
  fired: ({ weapon, power, successes, at: { x } }) => [
    { sound: WEAPON_SOUNDS[weapon].fire, x, gain: weight(power, 70) },
    ...LADDER.slice(0, successes).map((semitones, index) => ({
      sound: BATTLE.charge,
      x,
      semitones,
      delay: index * 0.045,
    })),
  ],
  split: ({ weapon, at }) => ({ sound: SPLITS[WEAPONS[weapon].payload.kind] ?? BATTLE.split, x: at.x }),
  touchedDown: ({ weapon, at }) => ({
    sound: TOUCHDOWNS[WEAPONS[weapon].ground.kind] ?? BATTLE.bump,
    x: at.x,
  }),
  portalPassed: ({ from, to }) => [
    { sound: FIELD.portalIn, x: from.x },
    { sound: FIELD.portalOut, x: to.x, delay: 0.1 },
  ],
  shellTinted: ({ tint, at }) => ({ sound: FIELD.crystal, x: at.x, semitones: TINT_SEMITONES[tint] }),
  shellStopped: ({ by, at }) => ({ sound: GUARD_SOUNDS[by], x: at.x }),
  conditionChanged: ({ tank, condition, on }, view) => ({
    sound: on ? CONDITION_SOUNDS[condition] : CONDITION_LIFTS,
    x: tankX(view, tank),
    delay: AFTERWARDS,
  }),
  knocked: ({ tank }, view) => ({ sound: BATTLE.skid, x: tankX(view, tank) }),
  decoyPlaced: ({ at }) => ({ sound: FIELD.decoyStands, x: at.x, delay: AFTERWARDS }),
  objectPlaced: ({ object }) => ({ sound: PLACING_SOUNDS[object.kind], x: object.x }),
  crateClaimed: ({ at }) => ({ sound: FIELD.crate, x: at.x }),
  dyed: ({ color, at }) => ({ sound: FIELD.dyed, x: at.x, semitones: TINT_SEMITONES[color] }),
  groundMoved: ({ from, to }) => ({
    sound: FIELD.groundMoved,
    x: lerp(from, to, 0.5),
    gain: weight(to - from, 300),
  }),
  weatherStruck: ({ weather }) => ({ sound: WEATHER_SOUNDS[weather] }),
  wallTouched: ({ at }) => ({ sound: BATTLE.ricochet, x: at.x }),
  shellLost: ({ at }) => ({ sound: BATTLE.shellLost, x: at.x }),
  blast: ({ hazard, weapon, at }) => ({
    sound: hazard ? HAZARD_SOUNDS[hazard] : WEAPON_SOUNDS[weapon].blast,
    x: at.x,
  }),
  beamed: ({ from, to }) => ({ sound: BATTLE.beamHum, x: lerp(from.x, to.x, 0.5) }),
  sealed: ({ color, cellIds, at }) => ({
    sound: CRACK.sealed,
    x: at.x,
    semitones: TINT_SEMITONES[color],
    gain: weight(cellIds.length, 6),
  }),
  ruptured: ({ cells, chained, at }) => ({
    sound: CRACK.ruptured,
    x: at.x,
    semitones: chained ? 4 : 0,
    gain: weight(cells, 12),
  }),
  cellBurst: ({ at }) => ({ sound: CRACK.cellBurst, x: at.x }),
  crackRooted: ({ color, at }) => ({ sound: CRACK.rooted, x: at.x, semitones: TINT_SEMITONES[color] }),
  cracksGrew: ({ cells }) => ({ sound: CRACK.grew, gain: weight(cells, 4) }),
  overloaded: () => ({ sound: CRACK.overloaded }),
  dirtFell: ({ volume }) => ({ sound: BATTLE.dirtSlides, gain: weight(volume, 5000) }),
  dirtLanded: ({ volume }) => ({ sound: BATTLE.dirtLands, gain: weight(volume, 5000) }),
  tankLanded: ({ tank, drop, parachute }, view) => ({
    sound: parachute ? BATTLE.tankFloats : BATTLE.tankLands,
    x: tankX(view, tank),
    gain: weight(drop, 80),
  }),
  damaged,
  healed: ({ tank }, view) => ({ sound: BATTLE.healed, x: tankX(view, tank) }),
  shielded: ({ tank }, view) => ({ sound: BATTLE.shielded, x: tankX(view, tank) }),
  tankDestroyed: ({ cause, at }) => ({
    sound: cause === 'madness' ? MADNESS.lost : BATTLE.destroyed,
    x: at.x,
  }),
  shotResolved: ({ report: { owner, damage, cracksSealed } }, view) =>
    owner === view.player.tank
      ? { sound: damage + cracksSealed > 0 ? BATTLE.shotHit : BATTLE.shotMissed }
      : [],
  madnessChanged,
  nerveGained: () => ({ sound: MADNESS.nerve }),
  levelUpOffered: () => ({ sound: MADNESS.levelUp }),
  powerGained: () => ({ sound: MADNESS.power }),
  moneyEarned: ({ reason }) => ({ sound: reason === 'victory' ? RUN.jackpot : RUN.coins, delay: 0.15 }),
  roundWon: () => ({ sound: RUN.roundWon }),
  runEnded: ({ result }) => ({
    sound:
      result.cause === 'won'
        ? TRIUMPH
        : result.cause === 'graduated' || result.match?.winners.length
          ? RUN.roundWon
          : RUN.runLost,
  }),
};

export function playsFor(event: GameEvent, view: RunView): Play[] {
  const score = SCORING[event.type] as (event: GameEvent, view: RunView) => Play | Play[];
  return [score(event, view)].flat();
}
