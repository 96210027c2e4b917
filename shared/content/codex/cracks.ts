import { CLOCK, CRACKS, GRID, RUPTURE, SEAL, TINT_NAMES, TINTS, WHISPER_REACH } from '../cracks';
import { roundRules } from '../rounds';
import { list, seconds, type Article } from './article';

const RANK_PER_ROUND = roundRules(2).rank - roundRules(1).rank;

export const CRACK_ARTICLES = {
  cracks: {
    title: 'Cracks',
    emblem: 'fault-seed',
    rules: {
      Tints: `A crack is a chain of cells, ${GRID.cellSize} units apart, of one tint. The tints are ${list(TINTS.map((tint) => TINT_NAMES[tint]))}. Cracks of a tint that touch become one. There are at most ${CRACKS.limit}.`,
      Roots: `A round opens with ${CRACKS.openingRoots} roots, one near the enemy, and gains one every ${seconds(CRACKS.rootEveryMs)} of its clock. None starts within ${CRACKS.rootClearance} of you.`,
      Rank: `The first roots spread to about as many cells as the round’s rank, ${CRACKS.mostOpeningCells} at most. Rank is ${roundRules(1).rank} in round 1 and rises by ${RANK_PER_ROUND} a round. Below ${CRACKS.growthRank}, in Training, nothing grows.`,
      Growth: `Every ${CRACKS.growthIntervalMs.min / 1000} to ${seconds(CRACKS.growthIntervalMs.max)} each cell may spread to a neighbour. The chance is 10% plus the pressure, less Slow Cracks, and half that for a tip.`,
    },
  },
  seal: {
    title: 'Sealing',
    emblem: 'sealant',
    rules: {
      Tint: 'Each of your shells carries a tint. You see this one and the next two.',
      Seal: 'The tint seeps straight down from the crater. A crack of that tint with any cell in or below the blast is sealed whole, however deep.',
      Reward: `A round’s first ${SEAL.rewardsPerRound} seals of ${SEAL.rewardCells} cells or more each heal ${SEAL.madnessHealed} madness and give ${SEAL.nerveGained} Nerve.`,
      Safety: 'A shell that seals does not hurt you, so you can seal the ground at your own feet.',
    },
  },
  rupture: {
    title: 'Rupture',
    emblem: 'quake',
    rules: {
      Rupture:
        'A blast that touches a crack of another tint sets it off, and the burst races along its whole length.',
      Damage: `Each cell blows a hole and deals ${RUPTURE.cellDamage} damage to any tank within ${RUPTURE.reach}, more with your successes. One shot’s ruptures deal at most ${RUPTURE.mostDamage} to a tank.`,
      Chains:
        'A crack that loses the ground from any of its cells ruptures in turn. So a crack always goes whole, and never splits.',
    },
  },
  pressure: {
    title: 'Whisper and overload',
    emblem: 'resonance',
    rules: {
      Whisper: `A crack within ${WHISPER_REACH} of you at both the start and the end of your turn costs 1 madness, however many there are. It is marked first: seal it, or drive away.`,
      Pressure: `It is the share used of the round’s ${seconds(CLOCK.roundMs)} clock. Each exchange of shots costs ${seconds(CLOCK.exchangeMs)}, however long you think, except in the Real Time challenge.`,
      Overload:
        'At 100% pressure, each of your turns ends with 1 madness and the largest crack rupturing. No round lasts for ever.',
    },
  },
} satisfies Record<string, Article>;
