import { rulesetOf, viewOf } from '..';
import { predictShot } from '../artillery/predict';

/** What a `fire` command would do, by the charge and armour that the view shows. */
export function predictFromView(state, { weapon, angle, power, tint }) {
  const { player, battle } = viewOf(state);
  const rules = rulesetOf(state.setup.rules);
  const charge = {
    ...player.charge,
    tint: rules.weapons[weapon].use === 'range' ? null : (tint ?? battle.tints[0]),
  };
  const armour = battle.tanks.map((tank) => tank.armour);
  return predictShot(rules, state.battle, {
    owner: player.tank,
    weapon,
    aim: { angle, power },
    charge,
    armour,
  });
}
