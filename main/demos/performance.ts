// Acts a scene out by the rules' own commands and ticks. Each `yield` is one frame.
import { aimingArc, turretPivot, type Aim } from '@shared/ballistics';
import type { Command } from '@shared/commands';
import { hullCentre, MAX_POWER } from '@shared/content/field';
import type { DieFace } from '@shared/content/madness';
import { TICKS_PER_FRAME } from '@shared/demonstration';
import { distance, type Point } from '@shared/math';
import { firingOf, gunnerOf, targetOf } from '../sim/ai/gunner';
import { PLAIN_SHELL, solveAim } from '../sim/ai/solver';
import { bodyOf } from '../sim/artillery/battlefield';
import { plainCharge } from '../sim/artillery/charge';
import { figuresOf } from '../sim/artillery/figures';
import { fire } from '../sim/artillery/resolve';
import type { Actor } from '../sim/model/play';
import { proceed } from '../sim/run/agenda';
import { obey } from '../sim/run/commands';
import { tickBattle } from '../sim/run/tick';
import { isSolid, surfaceAt } from '../sim/terrain/terrain';
import { playerView } from '../sim/view/playerView';
import { OWN_TINT, type Act, type Firing, type Scene } from './scene';
import { FOE } from './staging';

/** What a frame shows that the battle does not hold. */
export interface Props {
  arc: Point[];
  dice: DieFace[];
}

type Frames = Generator<Props, void>;

/** In frames. */
const PAUSE = { opening: 8, aiming: 6, reading: 24, afterShot: 12, closing: 30 };
const ELEVATION = 45;
/** How far a beam goes on past its mark. */
const BEAM_OVERSHOOT = 30;

function command(actor: Actor, given: Command): void {
  const objection = obey(actor, given);
  if (objection) throw new Error(`A demonstration's ${given.type} was refused: ${objection.id}`);
}

/** Straight to the player's next turn, but for any mine that is due. */
function skipExchange({ battle }: Actor): void {
  battle.agenda = [{ do: 'mines' }, { do: 'turn', seat: 0 }];
}

/** With no dice, unless some are already down. */
function beReadyToAim({ state }: Actor): void {
  if (state.phase.kind !== 'aim') state.phase = { kind: 'aim', seat: 0, dice: [] };
}

/** As if there were no wind and no well, so that a scene can show what those do. */
function aimFor(
  { rules, battle }: Actor,
  from: Point,
  mark: Point,
  { weapon, at, elevation = ELEVATION }: Firing,
): Aim {
  const target = at === undefined ? mark : { x: at, y: surfaceAt(battle.terrain, at) };
  const { flight } = rules.weapons[weapon];
  if (flight.kind === 'beam') {
    const pivot = turretPivot(from);
    const angle = (Math.atan2(pivot.y - target.y, target.x - pivot.x) * 180) / Math.PI;
    return {
      angle: Math.max(rules.tuning.angles.min, angle),
      power: (MAX_POWER * (distance(pivot, target) + BEAM_OVERSHOOT)) / flight.range,
    };
  }
  const figures = figuresOf(rules.weapons[weapon], plainCharge(rules.tuning));
  return solveAim(from, target, elevation, figures, { wind: 0, walls: rules.walls.open, objects: [] });
}

const aimAtFoe = (actor: Actor, firing: Firing): Aim =>
  aimFor(actor, actor.tank, hullCentre(bodyOf(actor.battle, FOE)), firing);

function arcOf(actor: Actor): Point[] {
  const { rules, battle, tank } = actor;
  const sky = { wind: battle.wind, walls: rules.walls[battle.walls], objects: battle.objects };
  const { arcTicks } = playerView(actor, () => null);
  return aimingArc(tank, tank.aim, PLAIN_SHELL, sky, arcTicks, (point) => isSolid(battle.terrain, point));
}

function* hold(props: Props, frames: number): Frames {
  for (let frame = 0; frame < frames; frame++) yield props;
}

function* playShot(actor: Actor, { showsDread }: Firing, props: Props): Frames {
  const isFlying = (): boolean => actor.state.phase.kind === 'shot';
  skipExchange(actor);
  while (isFlying()) {
    yield props;
    for (let tick = 0; tick < TICKS_PER_FRAME && isFlying(); tick++) tickBattle(actor);
  }
  const dread = showsDread && actor.events.find((event) => event.type === 'diceRolled');
  if (dread) props.dice = dread.dice.map(({ face }) => face);
  yield* hold(props, dread ? PAUSE.reading : PAUSE.afterShot);
  props.dice = [];
}

function* playerFires(actor: Actor, firing: Firing, props: Props): Frames {
  const { rules, kit, bout, tank } = actor;
  const { weapon, tint } = firing;
  if (rules.weapons[weapon].use !== 'range') beReadyToAim(actor);
  kit.tints = [bout.turn.tintSwitched ? OWN_TINT : (tint ?? OWN_TINT)];
  tank.aim = aimAtFoe(actor, firing);
  yield* hold(props, PAUSE.aiming);
  props.arc = [];
  command(actor, { type: 'fire', weapon, tint, ...tank.aim });
  yield* playShot(actor, firing, props);
}

/** It picks its own target, but makes no error. */
function* enemyFires(actor: Actor, firing: Firing, props: Props): Frames {
  const { rules, state, battle, events } = actor;
  const gunner = gunnerOf(actor, FOE);
  if (!gunner) throw new Error('A demonstration has no enemy left to fire.');
  const aim = (gunner.tank.aim = aimFor(actor, gunner.tank, targetOf(gunner), firing));
  yield* hold(props, PAUSE.aiming);
  state.phase = { kind: 'shot', shot: fire(rules, battle, firingOf(gunner, firing.weapon, aim), events) };
  yield* playShot(actor, firing, props);
}

function* performAct(actor: Actor, act: Act, props: Props): Frames {
  const { state } = actor;
  switch (act.do) {
    case 'fire':
      return yield* playerFires(actor, act, props);
    case 'enemyFire':
      return yield* enemyFires(actor, act, props);
    case 'drive':
      for (let step = 0; step < act.steps; step++) {
        command(actor, { type: 'drive', direction: 1 });
        yield props;
      }
      return;
    case 'roll':
      state.phase = { kind: 'aim', seat: 0, dice: act.faces.map((face) => ({ kind: 'black', face })) };
      break;
    case 'sight':
      actor.tank.aim = aimAtFoe(actor, { do: 'fire', weapon: actor.rules.sidearm });
      props.arc = arcOf(actor);
      break;
    case 'use':
      beReadyToAim(actor);
      command(actor, { type: 'useItem', item: act.item });
      if (props.arc.length > 0) props.arc = arcOf(actor);
  }
  if (state.phase.kind === 'aim') props.dice = state.phase.dice.map(({ face }) => face);
  yield* hold(props, PAUSE.reading);
}

export function* perform(actor: Actor, { acts }: Scene): Frames {
  const props: Props = { arc: [], dice: [] };
  skipExchange(actor);
  proceed(actor);
  yield* hold(props, PAUSE.opening);
  for (const act of acts) yield* performAct(actor, act, props);
  yield* hold(props, PAUSE.closing);
}
