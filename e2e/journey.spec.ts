import { standardSetup } from '@main/bots';
import { createRun } from '@main/sim';
import { kitOf } from '@main/sim/model/play';
import { MOST_BLACK_DICE } from '@shared/content/madness';
import { goodHit, Rehearsal, searchSeeds } from './support/rehearsal';
import { expect, findShot, nextDecision, perform, test } from './support';

const MILESTONES = ['bought', 'sealed', 'ruptured', 'powerGained', 'roundWon', 'runEnded'];
const MOST_SHOTS = 12;

const causes = (type) => (events) => events.some((event) => event.type === type);
const bestWeapon = (state) => (kitOf(state, 0).stock.missile ? 'missile' : 'basic');

/** Seals, ruptures and wins the first round, then shells itself to death in the second. */
function rehearse(seed) {
  const plan = new Rehearsal(createRun(standardSetup(seed)));
  plan.give({ type: 'buy', ware: 'missile' }, { type: 'startRound' });
  plan.fight(MOST_BLACK_DICE, (state) => {
    const canSeal = state.battle.crackCells.some(({ color }) => color === kitOf(state, 0).tints[0]);
    if (!plan.hasSeen('sealed') && canSeal) return findShot(state, causes('sealed'));
    return goodHit(state, bestWeapon(state));
  });
  if (!plan.hasSeen('roundWon')) return null;
  plan.give({ type: 'continue' }, { type: 'startRound' });
  plan.fight(MOST_BLACK_DICE, (state) =>
    plan.hasSeen('ruptured')
      ? { type: 'fire', weapon: bestWeapon(state), angle: 90, power: 10 }
      : findShot(state, causes('ruptured')),
  );
  const shots = plan.commands.filter(({ type }) => type === 'fire').length;
  return shots <= MOST_SHOTS && MILESTONES.every((type) => plan.hasSeen(type)) ? { seed, plan } : null;
}

test('a whole run is played from the menu, and its score is there after a restart', async ({
  launch,
  relaunch,
}) => {
  const { seed, plan } = searchSeeds(rehearse);
  const game = await launch({
    seed,
    framesPerSecond: undefined,
    settings: { gameSpeed: 3, reducedMotion: 'off' },
  });
  await game.button('New Run').click();
  await game.button('Start Run').click();
  await game.waitForPhase('shop');

  for (const command of plan.commands) {
    await nextDecision(game);
    await perform(game, command);
  }

  const { result } = plan.state.phase;
  expect((await nextDecision(game)).phase).toEqual({ kind: 'gameOver', result });
  for (const type of MILESTONES) expect(await game.events(type), type).not.toEqual([]);
  await expect(game.button('Main Menu')).toBeVisible();

  const restarted = await relaunch(game);
  await expect(restarted.page.getByText('Best Run: 2 rounds')).toBeVisible();
  await restarted.button('High Scores').click();
  const cells = restarted.page.getByRole('row').nth(1).getByRole('cell');
  await expect(cells.nth(2)).toHaveText('2');
  await expect(cells.nth(3)).toHaveText(String(result.stats.totalDamageDealt));
});
