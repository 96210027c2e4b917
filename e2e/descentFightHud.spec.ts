import { viewOf } from '@main/sim';
import { onTheMap, skirmish } from '@main/sim/testing/descent';
import { PUSH_CHANNEL } from '@shared/channels';
import { BESTIARY, BOSS_IDS, RIVAL_IDS } from '@shared/content/descent/bestiary';
import { RELIC_IDS, RELICS } from '@shared/content/descent/relics';
import { FIELD_WIDTH, sizeOf, SKYLINE } from '@shared/content/field';
import { relicTally } from '@shared/words/relics';
import { overlaps } from '@renderer/game/room';
import { findOverflow } from './screens/testing/overflow';
import { speakPseudo } from './screens/testing/pseudo';
import { advance, expect, findShot, nextDecision, perform, test } from './support';
import { graveFindings } from './support/axe';

const SMALLEST = { size: { width: 1024, height: 576 }, settings: { textSize: 'largest', hints: false } };

/** As much as a build ever has to show. */
const LADEN = {
  relics: [
    'fourth-die',
    ...RELIC_IDS.filter((id) => !RELICS[id].gives && RELICS[id].rarity === 'common'),
  ].slice(0, 20),
  rack: { 'heavy-roller': ['splitter', 'prism', 'hex'], missile: ['gyro'], napalm: [], 'air-strike': [] },
  madness: 19,
  money: 2450,
};

const actOf = (enemy) =>
  1 + Object.values(BESTIARY).findIndex((act) => Object.values(act).flat(2).includes(enemy));

/** On the ground that the game itself lays for it. */
const meeting = (enemies, fight) =>
  onTheMap({ ...LADEN, act: actOf(enemies[0]) })
    .meet(enemies, fight)
    .wait();

/** Sends a view as the main process does, so that one launch can show many fights. */
async function show(game, { state }) {
  const view = viewOf(state);
  await game.app.evaluate(
    ({ BrowserWindow }, { channel, json }) =>
      BrowserWindow.getAllWindows()[0].webContents.send(channel, {
        type: 'snapshot',
        changes: JSON.parse(json),
      }),
    { channel: PUSH_CHANNEL, json: JSON.stringify({ view }) },
  );
  await game.waitFor((shown) => JSON.stringify(shown) === JSON.stringify(view));
  return view;
}

/** The parts of the HUD in the sky, in field units. */
const measureSky = (page) =>
  page.getByRole('region', { name: /^B[aá]ttl/ }).evaluate(async (sky, fieldWidth) => {
    await new Promise(requestAnimationFrame);
    await Promise.all(sky.getAnimations({ subtree: true }).map(({ finished }) => finished));
    const field = document.querySelector('[data-field]').getBoundingClientRect();
    const unit = field.width / fieldWidth;
    return [...sky.querySelectorAll('button, [tabindex], p, li')].map((part) => {
      // A line's backing fades out well beyond its words.
      const words = new Range();
      words.selectNodeContents(part);
      const { x, y, width, height } = (part.matches('p') ? words : part).getBoundingClientRect();
      const name = part.ariaLabel ?? part.textContent;
      return {
        name,
        x: (x - field.x) / unit,
        y: (y - field.y) / unit,
        width: width / unit,
        height: height / unit,
      };
    });
  }, FIELD_WIDTH);

async function faultsIn({ page }, { battle }) {
  const hulls = battle.tanks.map((tank) => {
    const { halfWidth, height } = sizeOf(tank);
    return {
      form: tank.form ?? 'tank',
      x: tank.x - halfWidth,
      y: tank.y - height,
      width: 2 * halfWidth,
      height,
    };
  });
  const covered = (await measureSky(page)).flatMap((part) => [
    ...(part.y + part.height > SKYLINE ? [`${part.name} covers the ground`] : []),
    ...hulls.filter((hull) => overlaps(part, hull)).map(({ form }) => `${part.name} covers the ${form}`),
  ]);
  return [...covered, ...(await page.evaluate(findOverflow))];
}

test('the HUD of every kind of fight fits at the largest text, covers no tank, and passes axe', async ({
  launch,
}) => {
  const crowd = meeting(['cultist', 'mirror', 'spotter'], { aim: 'beacon', goal: 'all-black' });
  const game = await launch({ run: crowd.state, ...SMALLEST });
  const fights = {
    crowd,
    rolled: crowd.fork().roll('success', 'tentacle', 'elder', 'success-tentacle'),
    ...Object.fromEntries(RIVAL_IDS.map((id) => [id, meeting([id], { kind: 'rival' })])),
    ...Object.fromEntries(BOSS_IDS.map((id) => [id, meeting([id], { kind: 'boss' })])),
  };
  for (const [name, fight] of Object.entries(fights)) {
    expect.soft(await faultsIn(game, await show(game, fight)), name).toEqual([]);
    if (['crowd', RIVAL_IDS[0], BOSS_IDS[0]].includes(name))
      expect.soft(await graveFindings(game.page), name).toEqual([]);
  }

  await speakPseudo(game);
  for (const [name, fight] of Object.entries(fights))
    expect.soft(await faultsIn(game, await show(game, fight)), `${name}: pseudo-language`).toEqual([]);
});

test('the keys alone pick a target, roll a fourth die, read a relic and turn a Prism', async ({ launch }) => {
  const fight = skirmish({
    enemies: ['lobber', 'mortar'],
    relics: ['fourth-die', 'starting-pistol'],
    rack: { missile: ['prism'] },
  });
  const game = await launch({ run: fight.state, settings: { gameSpeed: 3 } });
  const { page } = game;
  const [lobber] = fight.view.battle.tanks[1].foe.deeds;
  await expect(page.getByRole('group', { name: 'Lobber' })).toContainText(
    `Fires at you: up to ${lobber.damage}`,
  );
  await expect(page.getByRole('note', { name: 'Hint' })).toContainText('Enemies show what they will do');

  const target = page.getByRole('button', { name: /^Aim at/ }).and(page.locator('[aria-current="true"]'));
  const first = await target.getAttribute('aria-label');
  await game.press('KeyX');
  await expect(target).not.toHaveAccessibleName(first);

  const roll = { type: 'roll', black: 4 };
  await perform(game, roll);
  await expect(game.button(/^Black die/)).toHaveCount(4);
  advance(fight.state, roll);
  const hit = findShot(fight.state, (events) => events.some(({ type }) => type === 'relicActed'), 'missile');
  await perform(game, { ...hit, tint: 'lime' });
  const pistol = page.getByRole('img', { name: 'Starting Pistol' });
  await expect
    .poll(async () => (await game.events('fired'))[0])
    .toMatchObject({ weapon: 'missile', tint: 'lime' });
  await expect(page.getByRole('log', { name: 'Battle report' })).toContainText('Starting Pistol acts.');

  await nextDecision(game);
  await expect(async () => {
    await game.press('Tab');
    await expect(pistol).toBeFocused({ timeout: 100 });
  }).toPass({ intervals: [0] });
  const { tally } = (await game.view()).descent.relics.find(({ id }) => id === 'starting-pistol');
  await expect(pistol).toHaveAccessibleDescription(new RegExp(relicTally('starting-pistol', tally)));
});
