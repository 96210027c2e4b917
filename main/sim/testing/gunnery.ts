// What a weapon is worth to a player who aims it as well as it can be aimed, give or take their error.
import { sum } from '@shared/math';

const STRIDE = 20;
const ELEVATIONS = [30, 65];
/** From well short of the enemy to well past it. */
const OFFSETS = Array.from({ length: 19 }, (_, step) => (step - 11) * STRIDE);

export const mean = (values) => sum(values) / values.length;

function aimOff(game, weapon, elevation, offset) {
  const { tank, enemy } = game;
  if (weapon === 'boomerang') return game.aimWith(weapon, enemy.x + offset, elevation);
  if (weapon !== 'beam') return game.aimAt({ x: enemy.x + offset, y: enemy.y + 14 }, { elevation });
  const rise = Math.atan2(tank.y - enemy.y + offset, enemy.x - tank.x);
  return { angle: Math.abs((rise * 180) / Math.PI), power: 100 };
}

/** By elevation and offset: damage dealt less damage taken, averaged over the winds that may really blow. */
export function damageTable(game, weapon, winds = [0]) {
  const charge = { ...game.view.player.charge, tint: game.player.tints[0] };
  const net = (aim, wind) => {
    const { report } = game.predict(weapon, aim, { charge, wind });
    return report.damage - report.selfDamage;
  };
  return ELEVATIONS.map((elevation) =>
    OFFSETS.map((offset) => mean(winds.map((wind) => net(aimOff(game, weapon, elevation, offset), wind)))),
  );
}

/** The mean damage around the best point of aim, when shots fall anywhere within ±`error` of it. */
export function bestExpected(table, error) {
  const span = (2 * error) / STRIDE + 1;
  return Math.max(
    ...table.flatMap((row) => row.slice(span - 1).map((_, from) => mean(row.slice(from, from + span)))),
  );
}
