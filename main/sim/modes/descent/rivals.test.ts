import { RIVAL_IDS } from '@shared/content/descent/bestiary';
import { RELICS } from '@shared/content/descent/relics';
import { RIVALS } from '@shared/content/descent/rivals';
import { TRACK } from '@shared/content/madness';
import { WEAPONS } from '@shared/content/weapons';
import { describe, expect, it } from 'vitest';
import { misfitOf } from '../../artillery/mods';
import { skirmish } from '../../testing/descent';
import { passTurn } from '../../testing/relics';
import { AWAY, crack, HOME, TOUGH } from '../../testing/scenes';

const facing = (id, options) => skirmish({ enemies: [id], kind: 'rival', nerve: 0, tank: TOUGH, ...options });
const shown = (game) => game.view.descent.fight.rival;
const kitOf = (game) => game.state.seats[1].kit;

function withDice(game, ...faces) {
  game.state.seats[1].pilot.dice = faces.map((face) => ({ kind: 'black', face }));
  return game;
}

/** The player misses, and the rival has its turn. */
function exchange(game) {
  game.player.madness = 1;
  game.miss().wait();
  while (game.phase !== 'roll') game.send('acceptRoll').wait();
  return game;
}

describe.each(RIVAL_IDS)('%s', (id) => {
  const { build, relics, weapon, mods, blackDice } = RIVALS[id];

  it('has relics of its build, mods that fit, and dice that show before the player acts', () => {
    expect(relics.map((relic) => RELICS[relic].build)).toEqual(relics.map(() => build));
    expect(mods.map((mod) => misfitOf(WEAPONS[weapon], mod))).toEqual(mods.map(() => null));
    expect(shown(facing(id)).dice.filter(({ kind }) => kind === 'black')).toHaveLength(blackDice);
  });
});

it('fires the shot that it has shown, and pays for its tentacles and its curse', () => {
  const game = withDice(facing('prophet'), 'success', 'tentacle');
  const { figures, forecast, madness } = shown(game);
  expect(forecast.certain).toBe(madness + 2);
  game.miss().runUntil(() => game.phase === 'shot');
  const { weapon, charge } = game.state.phase.shot;
  expect({ weapon, mods: charge.mods }).toEqual({ weapon: 'fever', mods: ['hex'] });
  const { damage, scaling } = WEAPONS.fever;
  expect(Math.round(2 * (damage + scaling.damage * madness) * charge.blastForce)).toBe(figures.damage);
  expect(shown(game)).toMatchObject({ madness: forecast.certain, dice: [] });
});

it('is pushed by a hit, further for each tentacle, and not by a miss', () => {
  const game = facing('ricochet');
  const { madness } = shown(game);
  expect(shown(game.fork().roll('tentacle').miss()).madness).toBe(madness);
  expect(shown(game.roll('tentacle')).ifHit).toBe(madness + 2);
  expect(shown(game.hit()).madness).toBe(madness + 2);
});

it('hears the whisper of a crack beside it', () => {
  const game = withDice(facing('ricochet', { cracks: [crack('rose', AWAY + 64)] }), 'blank');
  const { madness, forecast } = shown(game);
  expect([forecast.whisper, kitOf(exchange(game)).madness]).toEqual([true, madness + 1]);
});

it('gains a green die at a swirl, and no level-up holds the fight', () => {
  const game = facing('ricochet');
  kitOf(game).madness = 8;
  passTurn(game.hit());
  expect(shown(game).dice.map(({ kind }) => kind)).toEqual(['black', 'black', 'green']);
  expect(exchange(game).seen('levelUpOffered')).toEqual([]);
});

it('goes mad past the last slot, and loses', () => {
  const game = facing('lady-luck');
  kitOf(game).madness = TRACK.lastSlot;
  expect(game.hit().wait().scene).toMatchObject({ kind: 'reward', won: true });
  expect(game.seen('tankDestroyed')).toMatchObject([{ tank: 1, cause: 'madness' }]);
});

describe('shows its build:', () => {
  const duel = (id, exchanges = 3, options = {}) => {
    const game = facing(id, options);
    for (let done = 0; done < exchanges; done++) exchange(game);
    return game;
  };
  const tallies = (game) => Object.fromEntries(shown(game).relics.map(({ id, tally }) => [id, tally]));

  it('Lady Luck rerolls, and fires three of a kind twice', () => {
    const game = duel('lady-luck');
    expect(game.seen('rivalRolled').some(({ rerolls }) => rerolls > 0)).toBe(true);
    expect(shown(withDice(game, 'success', 'success', 'success')).figures.blasts).toBe(6);
  });

  it('Ricochet hits off a wall', () => {
    const game = duel('ricochet', 3, { walls: 'bounce' });
    const shots = game.seen('shotResolved').filter(({ report }) => report.seat === 1);
    expect(shots.map(({ report }) => report.wallsTouched)).toEqual([1, 1, 1]);
    expect(tallies(game).bumper).toBeGreaterThan(0);
  });

  it('the Glazier seals the cracks that it plants, for a shield', () => {
    expect(tallies(duel('glazier'))['stained-glass']).toBeGreaterThan(0);
  });

  it('only Ricochet’s shot is shown as growing in flight', () => {
    const grows = (id) => skirmish({ enemies: [id], kind: 'rival' }).view.descent.fight.rival.growsInFlight;
    expect(RIVAL_IDS.filter(grows)).toEqual(['ricochet']);
  });

  it('the Gravedigger drops the player', () => {
    expect(tallies(duel('gravedigger')).trapdoor).toBeGreaterThan(0);
  });

  it('the Wrecker ruptures a crack under the player, and opens the next', () => {
    const game = duel('wrecker', 2, { cracks: [crack('rose', HOME, { cells: 3 })] });
    expect([game.damageTo(game.tank, 'rupture') > 0, tallies(game).aftershock]).toEqual([true, 2]);
  });

  it('the Prophet is shielded by his madness', () => {
    const game = facing('prophet').hit();
    expect(game.enemy.shield).toBe(tallies(game).straitjacket);
    expect(game.enemy.shield).toBeGreaterThan(0);
  });
});
