// What the enemies do outside their own turn: set themselves up, plan, and keep up with all that happens.
import { ARENAS } from '@shared/content/descent/bosses';
import { FOE_RULES } from '@shared/content/descent/foes';
import { STAGES, type FoeFormId, type StageId } from '@shared/content/descent/forms';
import type { WeaponId } from '@shared/content/weapons';
import { sum } from '@shared/math';
import { bodyOf } from '../artillery/battlefield';
import { destroyBody } from '../artillery/damage';
import { isAlive } from '../artillery/sides';
import type { Battle } from '../model/battle';
import { pressureOf, type Play } from '../model/play';
import { DEEP } from './bosses/deep';
import { FAULTLANDS } from './bosses/faultlands';
import { WASTES } from './bosses/wastes';
import { foil, revised } from './deeds';
import {
  allFoesOf,
  foesOf,
  harden,
  noGuard,
  partsOf,
  playerOf,
  strikePose,
  type Behaviour,
  type Foe,
} from './foe';
import { KINDS } from './kinds';

const BEHAVIOURS: Record<FoeFormId, Behaviour> = { ...KINDS, ...WASTES, ...FAULTLANDS, ...DEEP };

const behaviourOf = ({ mind }: Foe): Behaviour => BEHAVIOURS[mind.kind];

export function hullOf(battle: Battle, hearts: readonly number[]): { health: number; maxHealth: number } {
  const bodies = hearts.map((id) => bodyOf(battle, id));
  return {
    health: sum(bodies.map((body) => (isAlive(body) ? body.health : 0))),
    maxHealth: sum(bodies.map(({ maxHealth }) => maxHealth)),
  };
}

/** What else ends a stage, besides the loss of hull. */
const ENDED_EARLY: Partial<Record<StageId, (foes: Foe[]) => boolean>> = {
  broadside: (foes) => foes.every(({ body }) => body.master === undefined),
  harmony: (foes) => foes.length < ARENAS.choir.parts.length,
};

function advanceStage(play: Play): void {
  const boss = play.battle.fray?.boss;
  if (!boss) return;
  const stages: readonly StageId[] = STAGES[boss.id];
  const index = stages.indexOf(boss.stage);
  const next = stages[index + 1];
  const { health, maxHealth } = hullOf(play.battle, boss.hearts);
  if (!next || health === 0) return;
  if (health > maxHealth * (ARENAS[boss.id].stagesAt[index] ?? 0) && !ENDED_EARLY[boss.stage]?.(foesOf(play)))
    return;
  boss.stage = next;
  play.events.push({ type: 'stageBegan', boss: boss.id, stage: next });
  advanceStage(play);
}

export function flee(foe: Foe): void {
  strikePose(foe, 'fled');
  foe.body.lostTo = 'abandoned';
  Object.assign(foe.mind, { deeds: [], ward: null, isMourned: true });
}

function mourn(foe: Foe): void {
  const { play, body } = foe;
  Object.assign(foe.mind, { deeds: [], ward: null, isMourned: true });
  behaviourOf(foe).fall?.(foe);
  for (const { id } of partsOf(foe)) destroyBody(play.battle, id, body.lostTo ?? 'shell', play.events);
}

const unmourned = (play: Play): Foe[] =>
  allFoesOf(play).filter(({ body, mind }) => !isAlive(body) && !mind.isMourned);

/** One loss may bring on another, so it goes round until none does. */
export function reviewFoes(play: Play): void {
  do {
    unmourned(play).forEach(mourn);
    advanceStage(play);
    const foes = foesOf(play);
    for (const { body, mind } of foes) {
      Object.assign(mind, { guard: noGuard(), ward: null, openness: 0 });
      if (body.frame?.stance === 'hovering') harden(mind, 'ruptureBlocked', 1);
    }
    for (const foe of foes) behaviourOf(foe).watch?.(foe);
  } while (unmourned(play).length > 0);

  const foes = foesOf(play);
  if (foes.every(({ row }) => row.isUnarmed)) foes.forEach(flee);
  else for (const foe of foes) foe.mind.deeds = revised(foe, foe.mind.deeds, foil);
}

export function beginFoes(play: Play): void {
  for (const foe of foesOf(play)) behaviourOf(foe).begin?.(foe);
  reviewFoes(play);
}

export function planDeeds(play: Play): void {
  const { rules, battle } = play;
  const { tank } = playerOf(play);
  tank.fuel = Math.max(tank.fuel, Math.min(rules.tuning.drive.perRound, tank.fuel + FOE_RULES.refuel));
  if (battle.fray && pressureOf(play) >= 1) battle.fray.fury++;
  for (const foe of foesOf(play)) {
    const { body, mind } = foe;
    mind.deeds = [];
    mind.plannedWith = body.health + body.shield;
    mind.deeds = revised(
      foe,
      behaviourOf(foe)
        .plan(foe)
        .filter((deed) => deed !== null),
    );
  }
}

export function noteWeapon(play: Play, weapon: WeaponId): void {
  for (const { mind } of foesOf(play)) mind.echo = weapon;
}
