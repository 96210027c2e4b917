// What a fight leaves behind: its record, the hull, and for a winner the pay and the prizes.
import type { Boon } from '@shared/content/descent/boons';
import { DESCENT } from '@shared/content/descent/tuning';
import { TRACK } from '@shared/content/madness';
import type { Spoils } from '@shared/descentView';
import { sum } from '@shared/math';
import type { Descent } from '../../model/descent';
import { ask } from '../../model/effect';
import { actorOf } from '../../model/play';
import { PLAYER } from '../duel';
import { give } from './boons';
import { drawPrizes } from './prizes';
import { standingOf } from './style';
import { streamHere, type Traveller } from './traveller';

type Fighting = NonNullable<Descent['fight']>;

const NOTHING: Spoils = { pay: 0, goal: null, feats: [], repaired: 0, settled: 0 };

/** Says whether it was won. */
export function recordFight(traveller: Traveller, { kind, enemies, rolls, blackRolls }: Fighting): boolean {
  const { descent } = traveller;
  const { battle, tank, kit } = actorOf(traveller, PLAYER);
  const won = battle.outcome?.winner === tank.team && tank.lostTo === null;
  const mended = Math.max(0, DESCENT.healing - (tank.healing ?? 0));
  descent.fights.push({
    act: descent.act,
    kind,
    enemies,
    exchanges: battle.exchange,
    hullLost: Math.max(0, descent.hull + mended - tank.health),
    won,
    madness: kit.madness,
    rolls,
    blackRolls,
  });
  descent.hull = tank.health;
  return won;
}

function spoilsOf(traveller: Traveller, fight: Fighting): Spoils {
  const { descent, kit } = traveller;
  const { kind, goal, feats } = fight;
  const isMet = goal && standingOf(actorOf(traveller, PLAYER), fight, goal) === 'met';
  const spoils = ask(traveller, PLAYER, 'spoils', {
    pay: DESCENT.pay[kind],
    goal: isMet ? { id: goal, pay: DESCENT.pay.goal } : null,
    feats: feats.map((id) => ({ id, pay: DESCENT.pay.feat })),
    repaired: kind === 'boss' ? Math.round(descent.maxHull * DESCENT.bossRepair) : 0,
    settled: DESCENT.settling,
  });
  return {
    ...spoils,
    repaired: Math.min(spoils.repaired, descent.maxHull - descent.hull),
    settled: Math.min(spoils.settled, kit.madness - TRACK.firstSlot),
  };
}

export function shareSpoils(traveller: Traveller, fight: Fighting, won: boolean): void {
  const { descent, kit } = traveller;
  const { kind: from, reward } = fight;
  if (!won) {
    descent.scenes.unshift({ kind: 'reward', from, won, prizes: [], spoils: NOTHING });
    return;
  }
  const spoils = spoilsOf(traveller, fight);
  const money = spoils.pay + (spoils.goal?.pay ?? 0) + sum(spoils.feats.map(({ pay }) => pay));
  kit.stats.moneyEarned += money;
  const boons: Extract<Boon, { amount: number }>[] = [
    { kind: 'money', amount: money },
    { kind: 'hull', amount: spoils.repaired },
    { kind: 'madness', amount: -spoils.settled },
  ];
  give(
    traveller,
    boons.filter(({ amount }) => amount !== 0),
  );
  const count = ask(
    traveller,
    PLAYER,
    'prizeCount',
    DESCENT.offers[reward === 'relic' && from === 'fight' ? 'rival' : from],
  );
  const prizes = drawPrizes(
    traveller,
    from === 'boss' ? 'boss' : reward,
    count,
    streamHere(traveller, 'reward'),
  );
  descent.scenes.unshift({ kind: 'reward', from, won, prizes, spoils });
}
