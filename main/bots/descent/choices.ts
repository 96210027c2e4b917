// What a bot decides between fights.
import type { Command } from '@shared/commands';
import type { Boon } from '@shared/content/descent/boons';
import type { Trial } from '@shared/content/descent/events';
import type { MapNode } from '@shared/content/descent/route';
import { FACES } from '@shared/content/madness';
import type { OfferView, SceneView, SceneViewOf } from '@shared/descentView';
import { maxBy, sum } from '@shared/math';
import { oddsOf } from '../../sim/madness/odds';
import { randomBetween, type Stream } from '../../sim/random';
import { nextRefit } from './outfitting';
import { boonsWorth, offerWorth, slotCost, socketGain, type Wayfarer } from './stakes';

/** How far each kind of player misjudges an offer, in points of hull. */
const DOUBT = { whim: 25, habit: 10, judgement: 3, fewest: 3, most: 3 };
const DEATH = 500;
const TENTACLES_PER_DIE = 1 / 3;

/** Of the best road on from a node. */
function roadWorth(wayfarer: Wayfarer, node: MapNode): number {
  const { descent, view } = wayfarer;
  const soundness = descent.hull / descent.maxHull;
  const here = {
    fight: 16 * soundness - 8,
    rival: 50 * soundness - 28,
    event: 6,
    shop: view.player.money / 60,
    camp: 26 - 18 * soundness,
    boss: 0,
  }[node.kind];
  const onward = descent.map
    .filter(({ id }) => node.next.includes(id))
    .map((next) => roadWorth(wayfarer, next));
  return here + 0.8 * Math.max(0, ...onward);
}

const trialWorth = (wayfarer: Wayfarer, { win, lose }: Trial<Boon>, chance: number, black: number): number =>
  chance * boonsWorth(wayfarer, win) +
  (1 - chance) * boonsWorth(wayfarer, lose) -
  black * TENTACLES_PER_DIE * slotCost(wayfarer.view, wayfarer.descent);

/** Before the true odds are shown, it reckons with all of its dice. */
function foreseeTrial(wayfarer: Wayfarer, trial: Trial<Boon>): number {
  const { dice } = wayfarer.descent;
  const chance = sum(
    oddsOf(dice).map(({ shown, chance }) => (shown[trial.symbol] >= trial.needs ? chance : 0)),
  );
  return trialWorth(wayfarer, trial, chance, dice.filter(({ kind }) => kind === 'black').length);
}

function rerollWorth(wayfarer: Wayfarer, scene: SceneViewOf<'throw'>, index: number): number {
  const { trial, dice, wins, shown, forecast } = scene;
  const face = FACES[dice[index]?.face ?? 'blank'];
  const swing = boonsWorth(wayfarer, trial.win) - boonsWorth(wayfarer, trial.lose);
  const isNeeded = wins && shown - face[trial.symbol] < trial.needs;
  const wouldWin = !wins && face[trial.symbol] === 0 && shown + 1 >= trial.needs;
  const relief = face.tentacles * (forecast.fatal ? DEATH : slotCost(wayfarer.view, wayfarer.descent));
  return (relief + swing * (Number(wouldWin) - Number(isNeeded))) / 2;
}

export function likingFor({ persona, rules, view }: Wayfarer, power: string): number {
  const { special } = rules.commanders[view.setup.commander];
  const place = persona.powers.findIndex((liked) => (liked === 'special' ? special : liked) === power);
  return place < 0 ? 0 : 30 - 4 * place;
}

/** What an offer is worth beside its price and its boons. */
function hiddenWorth(wayfarer: Wayfarer, scene: SceneView, { id, price }: OfferView, place: number): number {
  const { descent, view } = wayfarer;
  switch (scene.kind) {
    case 'map':
      return sum(descent.map.filter((node) => node.id === id).map((node) => roadWorth(wayfarer, node)));
    case 'event': {
      const trial = scene.choices[id]?.trial;
      return trial ? foreseeTrial(wayfarer, trial) : 0;
    }
    case 'stake': {
      const { wins = 0, black = 0, fatalRisk = 0 } = scene.odds[place] ?? {};
      return trialWorth(wayfarer, scene.trial, wins, black) - DEATH * fatalRisk;
    }
    case 'throw':
      return id === 'accept' ? 0 : rerollWorth(wayfarer, scene, place - 1);
    case 'power':
      return likingFor(wayfarer, id);
    case 'socket':
      return socketGain(wayfarer, id);
    case 'recut': {
      const { die = 0, face = 0, to = 'blank' } = scene.cuts[id] ?? {};
      const from = FACES[descent.dice[die]?.faces[face] ?? 'blank'];
      // The first die of each kind is the one that is rolled most.
      const rank = die - descent.dice.findIndex(({ kind }) => kind === descent.dice[die]?.kind);
      return 10 * (FACES[to].successes - from.successes + from.tentacles - FACES[to].tentacles - rank);
    }
    case 'shop':
      // Money that it could not spend is worth another look at the shelves.
      return id === 'reroll' && view.player.money > 7 * price ? price / 20 : 0;
    default:
      return 0;
  }
}

/** These come round again, so doubt could never be done with them. */
const isRepeatable = ({ kind }: SceneView, { id }: OfferView): boolean =>
  kind === 'throw' || (kind === 'shop' && !id.startsWith('buy-'));

export function decideScene(wayfarer: Wayfarer, scene: SceneView, stream: Stream): Command {
  const { persona, descent } = wayfarer;
  const refit = scene.kind === 'map' && persona.dice !== 'whim' && nextRefit(wayfarer, descent);
  if (refit) return refit;
  const doubt = DOUBT[persona.dice];
  const worthOf = (offer: OfferView): number =>
    (scene.kind === 'throw' && offer.id === 'accept' ? 0 : offerWorth(wayfarer, offer)) +
    hiddenWorth(wayfarer, scene, offer, scene.offers.indexOf(offer)) +
    (isRepeatable(scene, offer) ? 0 : randomBetween(stream, -doubt, doubt));
  const open = scene.offers.filter(({ refusal }) => !refusal);
  const best = maxBy(open, worthOf);
  if (!best) throw new Error(`Nothing can be chosen in the ${scene.kind} scene.`);
  return { type: 'choose', option: best.id };
}
