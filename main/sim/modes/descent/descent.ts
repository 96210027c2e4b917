// The Descent: scenes and fights in turn, down three maps, until the last boss or the player is gone.
import { DEPTH_IDS } from '@shared/content/descent/depths';
import { STARTING_RELICS } from '@shared/content/descent/relics';
import { ACT_IDS } from '@shared/content/descent/route';
import { DESCENT, STARTING_WEAPONS } from '@shared/content/descent/tuning';
import { DICE, MOST_DICE, type DieKind } from '@shared/content/madness';
import type { Boon } from '@shared/content/descent/boons';
import { isMad } from '../../madness/track';
import { grant, raiseOnRoad } from '../../model/effect';
import type { Mode, Stop } from '../../model/mode';
import { actorOf, kitOf, seatOf, seededStream, type Run } from '../../model/play';
import { closeRound } from '../../run/ending';
import { onePlayer, PLAYER } from '../duel';
import { give } from './boons';
import { encounterOf, fightBrief } from './encounters';
import { FIGHTING } from './fighting';
import { drawMap } from './map';
import { descentResult } from './result';
import { offersOf, ruleOf, sceneShown } from './scenes';
import { nodeHere } from './scenes/road';
import { recordFight, shareSpoils } from './spoils';
import { travellerOf, type Traveller } from './traveller';
import { descentView } from './view';

function beginAct({ state, descent }: Traveller, act: number): void {
  descent.act = act;
  descent.map = drawMap(act, seededStream(state.setup, 'map', act));
  descent.scenes.push({ kind: 'arrival' });
}

function setOut(run: Run): void {
  const { rules, state } = run;
  const kit = kitOf(state, PLAYER);
  const plainDice = (kind: DieKind) => Array.from({ length: MOST_DICE }, () => [...DICE[kind]]);
  kit.money = DESCENT.money;
  kit.nerve = rules.tuning.nerve.perRound;
  kit.rig = {
    rack: [{ weapon: rules.sidearm, sockets: 1, mods: [] }],
    spare: [],
    faces: { black: plainDice('black'), green: plainDice('green') },
  };
  state.descent = {
    act: 1,
    map: [],
    route: [],
    hull: DESCENT.hull,
    maxHull: DESCENT.hull,
    relics: [],
    scenes: [],
    eventsSeen: [],
    fight: null,
    fights: [],
  };
  const traveller = travellerOf(run);
  const { depth, gentle, relics } = traveller.setup;
  const depths = DEPTH_IDS.slice(0, depth);
  for (const id of ['descent', ...depths, ...(gentle ? ['gentle'] : [])])
    grant(rules, seatOf(state, PLAYER), id);
  beginAct(traveller, 1);
  give(traveller, [
    { kind: 'weapon', id: STARTING_WEAPONS[kit.commander] },
    ...[...new Set([STARTING_RELICS[kit.commander], ...relics])].map((id): Boon => ({ kind: 'relic', id })),
    ...(depths.includes('scarred-die') ? [{ kind: 'scar' } as const] : []),
  ]);
}

function takeOffer(traveller: Traveller, id: string): void {
  const scene = sceneShown(traveller);
  if (!scene) return;
  const taken = offersOf(traveller, scene).find((offer) => offer.id === id);
  traveller.descent.scenes.shift();
  ruleOf(scene).take?.(traveller, scene, id);
  if (!taken) return;
  raiseOnRoad(traveller, PLAYER, 'chose', taken);
  give(traveller, taken.boons);
}

const isInLastFight = ({ descent: { fight, act } }: Traveller): boolean =>
  fight?.kind === 'boss' && act === ACT_IDS.length;

/** Null if the Descent goes on. */
function leaveFight(traveller: Traveller): Stop | null {
  const { descent } = traveller;
  const { fight } = descent;
  if (!fight) return null;
  const actor = actorOf(traveller, PLAYER);
  const record = recordFight(traveller, fight);
  const isLast = isInLastFight(traveller);
  descent.fight = null;
  if (actor.tank.lostTo) return { kind: 'ending', cause: actor.tank.lostTo };
  if (isLast) return { kind: 'ending', cause: 'won' };
  closeRound(actor);
  shareSpoils(traveller, fight, record);
  return null;
}

function nextStop(traveller: Traveller): Stop {
  const { descent, kit } = traveller;
  const { scenes, fights } = descent;
  const round = fights.length + 1;
  if (isMad(kit.madness)) return { kind: 'ending', cause: 'madness' };
  if (scenes.length === 0 && nodeHere(traveller)?.kind === 'boss') beginAct(traveller, descent.act + 1);
  // An event's story is told to its end first.
  const isTelling = scenes[0]?.kind === 'aftermath';
  if (kit.swirlsPaid < kit.swirlsReached && !isTelling) scenes.unshift({ kind: 'power' });
  const scene = scenes[0] ?? { kind: 'map' };
  scenes[0] = scene;
  if (scene.kind === 'fight') {
    scenes.shift();
    descent.fight = {
      ...scene.fight,
      feats: [],
      rolls: 0,
      blackRolls: 0,
      fullRolls: 0,
      tentacles: 0,
      ruptureKills: 0,
    };
    return { kind: 'battle', round, encounter: encounterOf(traveller, round, scene.fight) };
  }
  const options = offersOf(traveller, scene).map(({ id, price }) => ({ id, price, stock: {}, effects: [] }));
  if (options.length > 0) return { kind: 'choice', round, seat: PLAYER, topic: scene.kind, options };
  scenes.shift();
  return nextStop(traveller);
}

export const THE_DESCENT: Mode = {
  seats: onePlayer,
  effects: () => [],
  brief: fightBrief,
  ...FIGHTING,
  judgesOnAbandon: (run) => isInLastFight(travellerOf(run)),
  next(run, after) {
    if (after.kind === 'start') setOut(run);
    const traveller = travellerOf(run);
    if (after.kind === 'choice') takeOffer(traveller, after.option);
    return leaveFight(traveller) ?? nextStop(traveller);
  },
  refuse(run, option) {
    const traveller = travellerOf(run);
    const scene = sceneShown(traveller);
    return (scene && offersOf(traveller, scene).find(({ id }) => id === option)?.refusal) ?? null;
  },
  view: (run, say) => ({ descent: descentView(travellerOf(run), say) }),
  result: (run, cause) => ({ descent: descentResult(travellerOf(run), cause) }),
};
