// What a fight leaves behind: its record, the hull, and for a winner the pay and the prizes.
import type { Boon } from '@shared/content/descent/boons';
import { DESCENT } from '@shared/content/descent/tuning';
import { TRACK } from '@shared/content/madness';
import type { FightRecord } from '@shared/descentRun';
import type { Spoils } from '@shared/descentView';
import { sum } from '@shared/math';
import type { Descent } from '../../model/descent';
import { ask, raiseOnRoad } from '../../model/effect';
import { actorOf } from '../../model/play';
import { PLAYER } from '../duel';
import { give } from './boons';
import { drawPrizes } from './prizes';
import { standingOf } from './style';
import { streamHere, type Traveller } from './traveller';

type Fighting = NonNullable<Descent['fight']>;

const NOTHING: Spoils = { pay: 0, goal: null, feats: [], repaired: 0, settled: 0 };

export function recordFight(traveller: Traveller, fight: Fighting): FightRecord {
  const { descent, events } = traveller;
  const { kind, enemies, goal, rolls, blackRolls } = fight;
  const actor = actorOf(traveller, PLAYER);
  const { battle, tank, kit } = actor;
  const won = battle.outcome?.winner === tank.team && tank.lostTo === null;
  const mended = Math.max(0, DESCENT.healing - (tank.healing ?? 0));
  const record = {
    act: descent.act,
    kind,
    enemies,
    exchanges: battle.exchange,
    hullLost: Math.max(0, descent.hull + mended - tank.health),
    won,
    goalMet: won && goal !== null && standingOf(actor, fight, goal) === 'met',
    hull: tank.health,
    madness: kit.madness,
    rolls,
    blackRolls,
  };
  descent.fights.push(record);
  descent.hull = tank.health;
  events.push({ type: 'fightEnded', fight: { ...record } });
  return record;
}

const featPay = ({ feats }: Fighting): Spoils['feats'] => feats.map((id) => ({ id, pay: DESCENT.pay.feat }));

function spoilsOf(traveller: Traveller, fight: Fighting, goalMet: boolean): Spoils {
  const { descent, kit } = traveller;
  const { kind, goal } = fight;
  const spoils = ask(traveller, PLAYER, 'spoils', {
    pay: DESCENT.pay[kind],
    goal: goal && goalMet ? { id: goal, pay: DESCENT.pay.goal } : null,
    feats: featPay(fight),
    repaired: kind === 'boss' ? Math.round(descent.maxHull * DESCENT.bossRepair) : 0,
    settled: DESCENT.settling,
  });
  return {
    ...spoils,
    repaired: Math.min(spoils.repaired, descent.maxHull - descent.hull),
    settled: Math.min(spoils.settled, kit.madness - TRACK.firstSlot),
  };
}

function payOut(traveller: Traveller, spoils: Spoils): void {
  const money = spoils.pay + (spoils.goal?.pay ?? 0) + sum(spoils.feats.map(({ pay }) => pay));
  traveller.kit.stats.moneyEarned += money;
  const boons: Extract<Boon, { amount: number }>[] = [
    { kind: 'money', amount: money },
    { kind: 'hull', amount: spoils.repaired },
    { kind: 'madness', amount: -spoils.settled },
  ];
  give(
    traveller,
    boons.filter(({ amount }) => amount !== 0),
  );
}

export function shareSpoils(traveller: Traveller, fight: Fighting, { won, goalMet }: FightRecord): void {
  const { descent } = traveller;
  const { kind: from, reward } = fight;
  if (!won) {
    // Each feat's pay was shown as it was done.
    const spoils = { ...NOTHING, feats: featPay(fight) };
    payOut(traveller, spoils);
    descent.scenes.unshift({ kind: 'reward', from, won, prizes: [], spoils });
    return;
  }
  const spoils = spoilsOf(traveller, fight, goalMet);
  raiseOnRoad(traveller, PLAYER, 'won', spoils);
  payOut(traveller, spoils);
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
