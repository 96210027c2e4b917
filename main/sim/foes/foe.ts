// One enemy as its rules pass it around, and what they ask of it most.
import { FOE_RULES, FOES, type FoeRow } from '@shared/content/descent/foes';
import { FORMS, type FoeFormId, type Pose, type StageId } from '@shared/content/descent/forms';
import { hullCentre } from '@shared/content/field';
import type { Deed } from '@shared/foeView';
import type { Point } from '@shared/math';
import { isAlive, nearestFoe } from '../artillery/sides';
import type { Body } from '../model/battle';
import type { Mind } from '../model/foe';
import { actorOf, type Actor, type Play } from '../model/play';

export interface Foe {
  play: Play;
  id: number;
  body: Body;
  mind: Mind;
  row: FoeRow;
}

export interface Behaviour {
  /** Once the field is set. */
  begin?: (foe: Foe) => void;
  /** As an exchange begins: what it will do when the player has fired. */
  plan: (foe: Foe) => (Deed | null)[];
  /** Between any two steps, with every guard lowered: raises those that hold, and takes note of what has changed. */
  watch?: (foe: Foe) => void;
  /** Once, when it is destroyed. */
  fall?: (foe: Foe) => void;
}

/** With wrecks. */
export const allFoesOf = (play: Play): Foe[] =>
  play.battle.bodies.flatMap((body, id) =>
    body.mind ? [{ play, id, body, mind: body.mind, row: FOES[body.mind.kind] }] : [],
  );

export const foesOf = (play: Play): Foe[] => allFoesOf(play).filter(({ body }) => isAlive(body));

export const alliesOf = ({ play, id }: Foe): Foe[] => foesOf(play).filter((other) => other.id !== id);

export const partsOf = ({ play, id }: Foe): Foe[] => foesOf(play).filter(({ body }) => body.master === id);

export const masterOf = ({ play, body }: Foe): Foe | undefined =>
  foesOf(play).find(({ id }) => id === body.master);

/** Only one seat ever faces them. */
export const playerOf = (play: Play): Actor => actorOf(play, 0);

export const isStage = ({ play }: Foe, stage: StageId): boolean => play.battle.fray?.boss?.stage === stage;

/** On its first turn, and then once in `every`. */
export const isDue = ({ mind }: Foe, every: number): boolean => mind.turns % every === 0;

/** The beacon every other turn. Otherwise the nearest tank, which may be a decoy. */
export function quarryOf({ play: { battle }, id, body, mind }: Foe): number {
  const beacon = battle.bodies.findIndex((other) => other.form === 'beacon' && isAlive(other));
  if (beacon >= 0 && (mind.turns + id) % 2 === 1) return beacon;
  const tanks = battle.bodies.filter(({ form }) => form !== 'beacon');
  return Math.max(0, battle.bodies.indexOf(nearestFoe(tanks, body) ?? body));
}

export const forceOf = ({ play, mind }: Foe): number =>
  mind.force * (1 + FOE_RULES.fury * (play.battle.fray?.fury ?? 0));

export function harden({ guard }: Mind, against: keyof Mind['guard'], share: number): void {
  guard[against] = 1 - (1 - guard[against]) * (1 - share);
}

export function strikePose({ play, id, body, mind }: Foe, pose: Pose): void {
  if (mind.pose === pose) return;
  mind.pose = pose;
  play.events.push({ type: 'poseChanged', tank: id, pose, at: hullCentre(body) });
}

export const noGuard = (): Mind['guard'] => ({ blocked: 0, ruptureBlocked: 0, topBlocked: 0 });

/** What makes a fresh body an enemy of this kind. */
export function enlisted(kind: FoeFormId, { x, y }: Point, hull: number, force: number): Partial<Body> {
  const mind: Mind = {
    kind,
    force,
    deeds: [],
    turns: 0,
    plannedWith: hull,
    pose: 'plain',
    guard: noGuard(),
    ward: null,
    openness: 0,
    isMourned: false,
    echo: null,
    post: { x, y },
    tint: null,
    cellId: null,
    ally: null,
    timer: 0,
  };
  return { y, form: kind, frame: FORMS[kind], healing: Math.round(hull * FOE_RULES.healing), mind };
}
