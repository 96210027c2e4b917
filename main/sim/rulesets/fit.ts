// Stored ids are plain strings, so what comes from a file is held against its ruleset before it is played.
import { RELICS } from '@shared/content/descent/relics';
import { firstProblem, matchProblems } from '@shared/matchSetup';
import type { RunSetup } from '@shared/run';
import { isIn, type Ruleset } from '../model/ruleset';
import type { Seat } from '../model/seat';
import { shotsIn, type RunState } from '../model/state';
import { RULESETS } from '.';

export function isPlayable({ rules: id, mode, commander, challenge, descent, match }: RunSetup): boolean {
  const rules = RULESETS.get(id);
  return (
    !!rules &&
    isIn(rules.modes, mode) &&
    isIn(rules.commanders, commander) &&
    (mode === 'versus' ? !!match && id > 1 && !firstProblem(matchProblems(match)) : !match) &&
    (mode === 'descent') === (id > 1 && !!descent?.relics.every((relic) => isIn(RELICS, relic))) &&
    (!challenge || isIn(rules.effects, challenge))
  );
}

function seatFits(rules: Ruleset, { pilot, kit, effects }: Seat): boolean {
  if (!effects.every(({ id }) => isIn(rules.effects, id))) return false;
  if (pilot.kind === 'enemy')
    return (
      isIn(rules.enemies, pilot.id) &&
      [...pilot.weapons, pilot.brain.loaded].every((id) => isIn(rules.weapons, id))
    );
  return !!kit && isIn(rules.commanders, kit.commander);
}

export function fitsItsRuleset({ setup, phase, seats, focus, battle, match }: RunState): boolean {
  const rules = RULESETS.get(setup.rules);
  if (!rules || !isPlayable(setup) || !seats.every((seat) => seatFits(rules, seat))) return false;
  if (!seats[0]?.kit || !seats[focus]?.kit || ('seat' in phase && phase.seat !== focus)) return false;
  if (match?.cards.length !== setup.match?.seats.length || (match && match.cards.length !== seats.length))
    return false;
  if (!battle) return phase.kind === 'shop' || phase.kind === 'choice' || phase.kind === 'gameOver';
  return (
    isIn(rules.walls, battle.walls) &&
    [...shotsIn(phase), ...(battle.held ?? [])].every(
      ({ weapon, owner }) => isIn(rules.weapons, weapon) && (owner ?? 0) < battle.bodies.length,
    ) &&
    (phase.kind !== 'shot' || !phase.shot.hazard || isIn(rules.hazards, phase.shot.hazard)) &&
    battle.objects.every(
      (object) =>
        object.kind !== 'mine' || (isIn(rules.weapons, object.weapon) && object.owner < battle.bodies.length),
    ) &&
    battle.bouts.length === seats.length &&
    battle.bodies.every(({ seat }) => seat < seats.length) &&
    seats.every((_, seat) => battle.bodies.some((body) => body.seat === seat))
  );
}
