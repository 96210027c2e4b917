import { SWIRLS, type Die } from '@shared/content/madness';
import type { PhaseView, RollOdds, RollView, ShopOffer } from '@shared/view';
import { figuresOf } from '../artillery/figures';
import { countSymbols, worstDie } from '../madness/dice';
import { oddsOf } from '../madness/odds';
import type { RollWorth } from '../model/effect';
import { actorOf, kitOf, modeOf, type Run } from '../model/play';
import { isIn } from '../model/ruleset';
import { stockOf } from '../model/seat';
import type { PhaseOf } from '../model/state';
import { chargeOf, scalesOf, valueRoll } from '../model/worth';
import { refuseOption } from '../run/choice';
import { canReroll } from '../run/dread';
import { canChooseTint } from '../run/firing';
import { powerChoices } from '../run/levelUp';
import { currentRoll, fewestBlackDice, handOf, mostBlackDice } from '../run/rolling';
import { packOf, refusePrice, waresOnSale } from '../run/shop';
import { forecast, type Word } from './playerView';
import { suggestWares } from './suggestions';

function rollView(run: Run, dice: readonly Die[], roller: 'player' | 'enemy', worth: RollWorth): RollView {
  const { successes, tentacles, elders } = worth;
  return {
    dice: dice.map((die) => ({ ...die })),
    successes,
    tentacles,
    elders,
    ...scalesOf(run, worth),
    canReroll: canReroll(actorOf(run, run.state.focus)),
    worstDie: worstDie(dice, roller),
  };
}

function rollOdds(run: Run, seat: number, black: number): RollOdds {
  const { madness } = kitOf(run.state, seat);
  const hand = handOf(run, seat, black);
  const odds = {
    black,
    green: hand.filter(({ kind }) => kind === 'green').length,
    successes: 0,
    risk: 0,
    fatalRisk: 0,
  };
  for (const { shown, chance } of oddsOf(hand)) {
    const { successes, tentacles } = valueRoll(run, seat, shown);
    odds.successes += chance * successes;
    if (tentacles === 0) continue;
    odds.risk += chance;
    if (forecast(madness, tentacles).fatal) odds.fatalRisk += chance;
  }
  return odds;
}

function offersView(run: Run, { seat, basket }: PhaseOf<'shop'>, word: Word): ShopOffer[] {
  const { rules, state } = run;
  const kit = kitOf(state, seat);
  const charge = chargeOf(run, currentRoll(run));
  return waresOnSale(run, seat).map((ware) => {
    const { price, pack } = packOf(rules, ware);
    return {
      ware,
      price,
      pack,
      figures: isIn(rules.weapons, ware) ? figuresOf(rules.weapons[ware], charge) : null,
      amount: isIn(rules.items, ware) ? rules.items[ware].amount : null,
      owned: stockOf(kit, ware),
      bought: basket[ware] ?? 0,
      refusal: word(refusePrice(kit, price)),
    };
  });
}

export function phaseView(run: Run, word: Word): PhaseView {
  const { state } = run;
  const { phase } = state;
  const kit = kitOf(state, state.focus);
  switch (phase.kind) {
    case 'shop':
      return {
        kind: 'shop',
        offers: offersView(run, phase, word),
        sidearm: figuresOf(run.rules.weapons[run.rules.sidearm], chargeOf(run, currentRoll(run))),
        preview: phase.preview,
        suggestions: suggestWares(run, phase).map(({ ware, reason }) => ({
          ware,
          reason: word(reason) ?? '',
        })),
      };
    case 'choice':
      return {
        kind: 'choice',
        topic: phase.topic,
        options: phase.options.map((option) => ({
          id: option.id,
          price: option.price,
          refusal: word(refuseOption(run, phase.seat, option)),
        })),
      };
    case 'roll': {
      const fewestBlack = fewestBlackDice(run, phase.seat);
      const mostBlack = mostBlackDice(run, phase.seat);
      const odds = Array.from({ length: mostBlack - fewestBlack + 1 }, (_, more) =>
        rollOdds(run, phase.seat, fewestBlack + more),
      );
      return { kind: 'roll', fewestBlack, mostBlack, lastBlack: kit.lastBlack, odds };
    }
    case 'aim':
      return {
        kind: 'aim',
        roll: rollView(run, phase.dice, 'player', currentRoll(run)),
        canChooseTint: canChooseTint(run),
      };
    case 'thinking':
    case 'deeds':
      return { kind: 'thinking', tank: phase.tank };
    case 'shot':
      return { kind: 'shot', owner: phase.shot.owner, ...(phase.volley && { isVolley: true }) };
    case 'plant':
      return { kind: 'plant', tint: phase.tint, sites: phase.sites };
    case 'enemyRoll': {
      const tentacles = countSymbols(phase.dice, 'tentacles');
      const roll = rollView(run, phase.dice, 'enemy', {
        successes: 0,
        tentacles,
        elders: 0,
        turned: 0,
        bonus: 0,
      });
      return { kind: 'enemyRoll', roll, forecast: forecast(kit.madness, tentacles) };
    }
    case 'levelUp': {
      const swirl = SWIRLS[kit.swirlsPaid];
      return {
        kind: 'levelUp',
        slot: swirl?.slot ?? kit.madness,
        greenDie: swirl?.greenDie ?? false,
        choices: powerChoices(run, phase.seat),
      };
    }
    case 'roundComplete':
      return {
        kind: 'roundComplete',
        summary: { ...actorOf(run, phase.seat).bout.summary },
        next: modeOf(run).brief(run, state.round + 1),
      };
    case 'gameOver':
      return { kind: 'gameOver', result: structuredClone(phase.result) };
    default:
      return { kind: phase.kind };
  }
}
