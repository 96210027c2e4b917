import { advance, battleScene, expect, findShot, test } from '../support';

test('a level-up shows now and next, and a stray Space chooses nothing', async ({ launch }) => {
  const run = battleScene({ madness: 4, powers: { plating: 1 }, dice: ['tentacle'] });
  advance(
    run,
    findShot(run, (_, after) => after.phase.kind === 'levelUp'),
  );
  const game = await launch({ run });
  const plating = game.button(/^Plating/);
  await expect(plating).toContainText('You take 10% less damage');
  await expect(plating).toContainText('You take 20% less damage');

  for (const key of ['Space', 'Space', 'Enter']) await game.page.keyboard.press(key);
  await plating.click();
  await game.waitFor(({ phase }) => phase.kind !== 'levelUp');
  expect(await game.events('powerGained')).toMatchObject([{ power: 'plating', level: 2 }]);
});
