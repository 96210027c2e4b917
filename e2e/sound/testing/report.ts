// Prints the figures in docs/sound.md.
import { createBot, playStep, standardSetup } from '@main/bots';
import { createRun, viewOf } from '@main/sim';
import { TICKS_PER_SECOND } from '@shared/content/field';
import { WEAPON_IDS } from '@shared/content/weapons';
import { moodOf } from '@renderer/audio/music/mood';
import { THEMES } from '@renderer/audio/music/themes';
import { openStudio } from './openStudio';
import {
  blast,
  EFFECTS,
  fired,
  FULL_VOLUME,
  fuse,
  music,
  once,
  PILE_UP,
  START,
  WORST_MOMENT,
} from '@renderer/audio/testing/scripts';

const THINKING_SECONDS = 0.6;

/** The opening of a bot run, as the engine would be told of it. */
function botRun(seconds) {
  const state = createRun(standardSetup('1'));
  const bot = createBot('regular', '1');
  const script = [];
  for (let at = START; at < seconds && state.phase.kind !== 'gameOver';) {
    const { tick } = state;
    for (const event of playStep(state, bot)) script.push({ at, event });
    const view = viewOf(state);
    script.push({ at, mood: moodOf(view), shells: view.battle?.shells ?? [] });
    at += state.tick > tick ? 1 / TICKS_PER_SECOND : THINKING_SECONDS;
  }
  return script;
}

const SETS = {
  'Events and interface': Object.values(EFFECTS),
  Firing: WEAPON_IDS.map((weapon) => once(fired(weapon))),
  Blasts: WEAPON_IDS.map((weapon) => once(blast(weapon))),
};

const SCENES = [
  ...Object.keys(THEMES).map((theme) => [`Theme: ${theme}`, 30, music(theme)]),
  ['Theme: redSun, overload, full madness', 30, music('redSun', 1, 1)],
  ['Bot run', 60, botRun(60)],
  ['Fuse of 200 cells', 2.5, fuse(200)],
  ['Worst moment, full volume', 3, WORST_MOMENT, FULL_VOLUME],
  ['Pile-up, full volume', 3, PILE_UP, FULL_VOLUME],
];

const rounded = (value) => Number(value.toFixed(1));

async function report(studio) {
  for (const [name, scripts] of Object.entries(SETS)) {
    const levels = [];
    for (const script of scripts) levels.push(rounded((await studio.record(1.25, script)).loudest));
    console.log(`${name}: loudest 50 ms from ${Math.min(...levels)} to ${Math.max(...levels)} dB`);
  }

  const rows = {};
  for (const [name, seconds, script, volumes] of SCENES) {
    const options = volumes ? { volumes } : {};
    const { average, peak, sources } = await studio.record(seconds, script, options);
    const before = await studio.processorSeconds();
    await studio.record(seconds, script, { ...options, bare: true });
    const share = ((await studio.processorSeconds()) - before) / seconds;
    rows[name] = {
      average: rounded(average),
      peak: rounded(peak),
      sources: sources.atOnce,
      '% of a core': rounded(100 * share),
    };
  }
  console.table(rows);
}

openStudio().then((studio) => report(studio).finally(studio.close));
