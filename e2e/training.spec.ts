import { emptyProgress } from '@main/progress';
import { obeyCoach } from '@main/sim/modes/training/testing/pupil';
import { LESSON_IDS } from '@shared/content/lessons';
import { t } from '@shared/messages';
import { battleScene, expect, findShot, nextDecision, perform, playUntil, test, type Game } from './support';
import { Rehearsal, searchSeeds } from './support/rehearsal';

const ROLL_HINT = 'More dice, more force. Each success adds 30% damage; each tentacle, 1 madness.';

const hintOf = ({ page }: Game) => page.getByRole('note', { name: 'Hint' });

test('a new player is offered Training, fails the test with nothing bought, and then graduates', async ({
  launch,
}) => {
  const game = await launch({ settings: { gameSpeed: 3 }, progress: emptyProgress() });
  const { page } = game;
  const offer = page.getByRole('region', { name: 'First time here' });
  await expect(offer.getByRole('button', { name: 'Teach me' })).toBeFocused();
  await game.press('Enter');
  await game.waitFor(({ setup }) => setup.mode === 'training');
  const coach = page.getByRole('region', { name: 'Coach' });
  const isOver = ({ phase }) => phase.kind === 'roundComplete';

  for (const [index, id] of LESSON_IDS.entries()) {
    await game.waitFor(({ round }) => round.number === index + 1);
    await nextDecision(game);
    await expect(coach).toContainText(t(`coach.lessons.${id}.name`));
    if (id === 'exam') {
      await perform(game, { type: 'startRound' });
      await playUntil(game, obeyCoach, isOver);
      await expect(page.getByRole('heading', { name: 'Knocked out' })).toBeVisible();
      await game.button('Try Again').click();
      await expect(coach).toContainText(t('coach.steps.buyMissile'));
    }
    await playUntil(game, obeyCoach, isOver);
    await expect(page.getByRole('heading', { name: `Lesson ${index + 1} complete` })).toBeVisible();
    await game.press('Enter');
  }

  await expect(page.getByRole('heading', { name: 'Training complete' })).toBeVisible();
  await expect(game.button('The Descent')).toBeFocused();
  const { profile } = await game.snapshot();
  expect(Object.values(profile.progress.achievements).filter(({ value }) => value > 0)).toEqual([]);
  expect(profile.lifetime.totalRuns).toBe(0);

  await game.button('Start Run').click();
  await game.waitForPhase('shop');
  await perform(game, { type: 'startRound' });
  await nextDecision(game);
  await expect(hintOf(game)).toContainText(ROLL_HINT);
});

test('Training can be skipped, and is not offered again', async ({ launch, relaunch }) => {
  const first = await launch();
  await first.button('Skip').click();
  await expect(first.button('Teach me')).toBeHidden();
  await expect(first.button('The Descent')).toBeFocused();
  await expect(first.page.getByText('Play first')).toBeVisible();

  const second = await relaunch(first);
  await expect(second.button('Training')).toBeVisible();
  await expect(second.button('Teach me')).toBeHidden();
});

test('a hint shows once if hints are on, and the Codex opens from pause', async ({ launch, relaunch }) => {
  const muted = await launch({ run: battleScene(), settings: { hints: false } });
  await expect(muted.page.getByRole('slider', { name: 'Angle' })).toBeVisible();
  await expect(hintOf(muted)).toBeHidden();

  const first = await relaunch(muted, { settings: { hints: true }, resume: true });
  await expect(hintOf(first)).toContainText(ROLL_HINT);
  await expect.poll(async () => (await first.snapshot()).profile.progress.hintsSeen).toEqual(['roll']);

  await first.press('Escape');
  await first.button('Codex').click();
  await first.button('Sealing').click();
  await expect(first.page.getByText('The tint seeps straight down')).toBeVisible();
  await first.button('Back').click();
  await first.button('Main Menu').click();
  await first.resume();
  await expect(first.page.getByRole('slider', { name: 'Angle' })).toBeVisible();
  await expect(hintOf(first)).toBeHidden();
});

test('the hint for the enemy’s roll takes the place of one about the last shot', async ({ launch }) => {
  const { run, shot } = searchSeeds((seed) => {
    const run = battleScene({ seed, round: 9, dice: ['success'] });
    const shot = findShot(run, (events) => events.some(({ type }) => type === 'ruptured'));
    const rehearsal = new Rehearsal(run);
    rehearsal.give(shot);
    return rehearsal.state.phase.kind === 'enemyRoll' ? { run, shot } : null;
  });
  const game = await launch({ run, settings: { hints: true, gameSpeed: 3 } });
  await perform(game, shot);
  await nextDecision(game);
  await expect(hintOf(game)).toContainText(t('hints.dread'));
  const hintsSeen = async () => (await game.snapshot()).profile.progress.hintsSeen;
  await expect.poll(hintsSeen).toEqual([expect.any(String), expect.stringMatching(/rupture|seal/), 'dread']);
});
