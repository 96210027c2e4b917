import { SKIN_COLORS } from '@renderer/theme/cosmetics';
import { FIELD_WIDTH, TANK } from '@shared/content/field';
import { battleScene, expect, findShot, nextDecision, perform, test, type Game } from './support';

/** How many pixels of the player's tank, as it is drawn on screen, have about this colour. */
async function countTankPixels(game: Game, color: string): Promise<number> {
  const { battle, player } = await game.view();
  const tank = battle.tanks[player.tank];
  const frame = await game.page.locator('#frame').boundingBox();
  const scale = frame.width / FIELD_WIDTH;
  const clip = {
    x: frame.x + (tank.x - TANK.halfWidth) * scale,
    y: frame.y + (tank.y - TANK.height) * scale,
    width: 2 * TANK.halfWidth * scale,
    height: TANK.height * scale,
  };
  const png = (await game.page.screenshot({ clip })).toString('base64');
  const pixels = await game.app.evaluate(
    ({ nativeImage }, data) => [...nativeImage.createFromDataURL(`data:image/png;base64,${data}`).toBitmap()],
    png,
  );
  const blueGreenRed = [...Buffer.from(color.slice(1), 'hex')].reverse();
  const isMatch = (at: number) =>
    blueGreenRed.every((level, channel) => Math.abs(pixels[at + channel] - level) < 24);
  return pixels.filter((_, at) => at % 4 === 0 && isMatch(at)).length;
}

test('an achievement survives a restart, and its reward shows in play', async ({ launch, relaunch }) => {
  const run = battleScene({ enemyHealth: 1, dice: ['success'] });
  const winningShot = findShot(
    run,
    (_, { phase, battle }) => phase.kind === 'finale' && battle.bodies[0].health > 0,
  );
  const first = await launch({ run, scale: 1, settings: { gameSpeed: 3 } });
  await expect.poll(() => countTankPixels(first, SKIN_COLORS.neon.trim)).toBeGreaterThan(20);
  const blueBefore = await countTankPixels(first, SKIN_COLORS.blue.trim);
  await perform(first, winningShot);
  await nextDecision(first);
  await expect(first.page.getByText('First Steps').first()).toBeVisible();

  const game = await relaunch(first, { scale: 1 });
  await game.button('Achievements').click();
  await expect(game.page.getByRole('article', { name: 'First Steps' })).toHaveAttribute(
    'data-earned',
    'true',
  );
  await game.button('Back').click();
  await game.button('Loadout').click();
  await expect(game.button('Chrome')).toBeDisabled();
  await game.button('Blue').click();
  await expect(game.button('Blue')).toHaveAttribute('aria-pressed', 'true');
  await game.button('Back').click();

  await game.resume();
  await perform(game, { type: 'continue' });
  await perform(game, { type: 'startRound' });
  await nextDecision(game);
  await expect.poll(() => countTankPixels(game, SKIN_COLORS.blue.trim)).toBeGreaterThan(blueBefore + 20);
});
