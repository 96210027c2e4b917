// How the Descent's achievements read their figures.
import { FEATS } from '@shared/content/achievements';
import type { DESCENT_ACHIEVEMENTS } from '@shared/content/achievements/descent';
import { BOSS_IDS, FOE_IDS, RIVAL_IDS } from '@shared/content/descent/bestiary';
import { BUILD_IDS, RELICS } from '@shared/content/descent/relics';
import type { EndingId } from '@shared/content/descent/tuning';
import { FACES } from '@shared/content/madness';
import type { DescentResult, FightRecord } from '@shared/descentRun';
import type { DescentView } from '@shared/descentView';
import { sum } from '@shared/math';
import type { RunView } from '@shared/view';
import { idsMet } from './chronicle';
import { best, bestShot, isFoe, total, type Measure } from './measure';

const onWinning = (read: (result: DescentResult, view: RunView) => number | boolean): Measure =>
  best('runEnded', ({ result: { descent } }, view) => !!descent?.ending && read(descent, view));

const ending = (id: EndingId): Measure => onWinning((result) => result.ending === id);
const depthWon = onWinning((_, { setup }) => setup.descent?.depth ?? 0);

const bossBeaten = (read: (fight: FightRecord, view: RunView) => boolean): Measure =>
  best('fightEnded', ({ fight }, view) => fight.kind === 'boss' && fight.won && read(fight, view));

const beatenOf = (ids: readonly string[]): Measure =>
  best('fightEnded', (_event, _view, { descent }) => ids.filter((id) => descent.beaten.includes(id)).length);

const metOf =
  (kind: string): Measure =>
  (_value, _event, _view, progress) =>
    idsMet(progress, kind).length;

const ofBuild = (read: (descent: DescentView) => number): Measure =>
  best('chose', (_, { descent }) => (descent ? read(descent) : 0));

export const DESCENT_MEASURES: Record<keyof typeof DESCENT_ACHIEVEMENTS, Measure> = {
  'the-way-down': bossBeaten(({ act }) => act === 1),
  'under-the-roof': bossBeaten(({ act }) => act === 2),
  'rock-bottom': onWinning(() => true),
  'first-light': ending('dawn'),
  'night-watch': ending('vigil'),
  'welcome-home': ending('communion'),
  'halfway-house': depthWon,
  'no-further': depthWon,
  'full-crew': best('runEnded', (_event, _view, { descent }) => Object.keys(descent.depths).length),
  commuter: total('runEnded', ({ result }) => result.cause === 'won'),
  'field-guide': beatenOf(FOE_IDS),
  'rogues-gallery': beatenOf(RIVAL_IDS),
  'giant-killer': beatenOf(BOSS_IDS),
  'well-travelled': metOf('event'),
  antiquarian: metOf('relic'),

  magpie: ofBuild(({ relics }) => relics.length),
  'one-track-mind': ofBuild(({ relics }) =>
    Math.max(...BUILD_IDS.map((build) => relics.filter(({ id }) => RELICS[id].build === build).length)),
  ),
  'fully-loaded': bestShot(
    ({ killed, weapon }, { descent }) =>
      killed && (descent?.rack.find((mount) => mount.weapon === weapon)?.mods.length ?? 0),
  ),
  overkill: bestShot(({ damage }) => damage),
  'clean-sweep': bestShot(({ destroyed }, view) => destroyed.filter((id) => isFoe(id, view)).length),
  'not-a-scratch': bossBeaten(({ hullLost }) => hullLost === 0),
  'short-work': bossBeaten(({ exchanges }) => exchanges <= FEATS.blitzExchanges),
  'after-you': best('tankDestroyed', ({ tank, cause }, view) => cause === 'madness' && isFoe(tank, view)),
  showboat: total('featDone', () => true),
  'extra-credit': total('fightEnded', ({ fight }) => fight.goalMet),
  'lucky-devil': total(
    'chose',
    ({ topic }, { descent }) =>
      topic === 'throw' && descent?.scene?.kind === 'aftermath' && !!descent.scene.won,
  ),
  lapidary: ofBuild(({ dice }) =>
    Math.max(...dice.map(({ faces }) => sum(faces.map((face) => FACES[face].successes)))),
  ),
  'running-on-fumes': bossBeaten(({ hull }) => hull <= FEATS.fumesHull),
  'travelling-light': onWinning(({ relics }) => relics.length <= FEATS.asceticRelics),
  'never-blinked': onWinning(({ fights }) => fights.every(({ rolls, blackRolls }) => blackRolls === rolls)),
};
