// What the Descent's own events sound like.
import { RELIC_IDS } from '@shared/content/descent/relics';
import type { EventOf, GameEvent } from '@shared/events';
import type { RunView } from '@shared/view';
import { after, blip, brass, glass, notes, sine } from '../../synth/layer';
import { sound, type Play, type Sound } from '../sound';
import { BOSS_CALLS, DEED_SOUNDS, FOILED, POSE_SOUNDS, RIVAL_ENTERS } from './foes';
import { BOON_SOUNDS, NODE_SOUNDS, ROAD } from './road';

/** Each relic keeps one note of the A minor pentatonic scale, so that a build has a tune. */
const RELIC_NOTES = [-5, -2, 0, 3, 5, 7, 10];
/** Seconds between relics that act in one moment. */
const RELIC_STAGGER = 0.05;

const RELIC = sound([glass(1760, 0.45, 0.1), sine([440, 880], 0.1, 0.08)], { gap: 0.04 });
const FEAT = sound([notes('E5 G5 A5 C6 E6 A6', 0.05, (hz) => blip(hz, 0.22, 0.08))], { gap: 0.3 });
const AIM_MET = sound([notes('G4 C5 E5 G5', 0.1, (hz) => brass(hz, 0.5, 0.11))]);
const AIM_FAILED = sound([notes('E4 Bb3 A3', 0.2, (hz) => brass(hz, 0.5, 0.14))], { duck: 0.8 });

export const TRIUMPH = sound(
  [
    notes('G3 C4 E4 G4', 0.16, (hz) => brass(hz, 0.3, 0.15)),
    after(0.64, ...notes('C3 G4 C5 E5', 0, (hz) => brass(hz, 2.4, 0.11))),
  ],
  { duck: 2.6 },
);

/** Undefined for an ordinary fight. */
export function entranceOf({ battle, descent }: RunView): Sound | undefined {
  if (battle?.boss) return BOSS_CALLS[battle.boss.id];
  return descent?.fight?.kind === 'rival' ? RIVAL_ENTERS : undefined;
}

function boonGiven({ boon }: EventOf<'boonGiven'>): Play[] {
  const entry = BOON_SOUNDS[boon.kind];
  const given = Array.isArray(entry) ? entry['amount' in boon && boon.amount < 0 ? 1 : 0] : entry;
  return given ? [{ sound: given }] : [];
}

/** A rival's are an octave down. */
function relicActed({ seat, relic }: EventOf<'relicActed'>, { player }: RunView): Play {
  const place = RELIC_IDS.indexOf(relic) % RELIC_NOTES.length;
  const semitones = (RELIC_NOTES[place] ?? 0) - (seat === player.seat ? 0 : 12);
  return { sound: RELIC, semitones, delay: place * RELIC_STAGGER };
}

export const DESCENT_SCORING = {
  nodeEntered: ({ kind }) => ({ sound: NODE_SOUNDS[kind] }),
  fightEnded: (_, { phase }) => (phase.kind === 'gameOver' ? [] : { sound: ROAD.reloaded }),
  boonGiven,
  refitted: ({ to }) => ({ sound: to ? ROAD.fitted : ROAD.unfitted }),
  featDone: () => ({ sound: FEAT, delay: 0.25 }),
  relicActed,
  deedDone: ({ deed, at }) => (deed.kind === 'fire' ? [] : { sound: DEED_SOUNDS[deed.kind], x: at.x }),
  deedFoiled: ({ at }) => ({ sound: FOILED, x: at.x, delay: 0.2 }),
  poseChanged: ({ pose, at }) => ({ sound: POSE_SOUNDS[pose], x: at.x }),
  stageBegan: ({ boss }) => ({ sound: BOSS_CALLS[boss], semitones: 3 }),
  aimSettled: ({ met }) => ({ sound: met ? AIM_MET : AIM_FAILED }),
} satisfies { [Type in GameEvent['type']]?: (event: EventOf<Type>, view: RunView) => Play | Play[] };
