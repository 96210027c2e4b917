import { turretPivot } from '@shared/ballistics';
import { FIELD_WIDTH } from '@shared/content/field';
import { expect } from '../../support';

/** Drags to a point of the field, as the stage draws it, that lies at `angle` from the turret. */
export async function expectDragAims(game, angle) {
  const { page } = game;
  const canvas = await page.locator('canvas').first().locator('..').boundingBox();
  const pivot = turretPivot((await game.view()).battle.tanks[0]);
  const radians = (angle * Math.PI) / 180;
  const onScreen = (reach) => [
    canvas.x + ((pivot.x + reach * Math.cos(radians)) * canvas.width) / FIELD_WIDTH,
    canvas.y + ((pivot.y - reach * Math.sin(radians)) * canvas.width) / FIELD_WIDTH,
  ];
  await page.mouse.move(...onScreen(0));
  await page.mouse.down();
  await page.mouse.move(...onScreen(240), { steps: 2 });
  await page.mouse.up();
  const slider = page.getByRole('slider', { name: 'Angle' });
  await expect.poll(async () => Number(await slider.getAttribute('aria-valuenow'))).toBeCloseTo(angle, 0);
}
