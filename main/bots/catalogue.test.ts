import { NEWEST_RULES } from '@shared/content/modes';
import { expect, test } from 'vitest';
import { table } from './report';
import { runTrial } from './trial';

const RUNS = [
  ['novice', 'gunner', 'first light'],
  ['regular', 'occultist', 'tentacle'],
  ['regular', 'warden', 'bedrock'],
  ['expert', 'seismologist', 'fault line'],
];

function describeRun([bot, commander, seed]) {
  const { result, hash } = runTrial({ bot, commander }, seed);
  const rounds = table(
    ['Round', 'Tier', 'Shots', 'Dealt', 'Taken', 'Seals', 'Ruptures', 'Money', 'Madness'],
    result.rounds.map((r) => [
      r.round,
      r.difficulty,
      r.shots,
      r.damageDealt,
      r.damageTaken,
      r.cracksSealed,
      r.cracksRuptured,
      r.moneyEarned,
      r.madness,
    ]),
  );
  const ending = `Ended by ${result.cause}, having fired ${result.stats.weaponsUsed.join(', ')}. Hash ${hash}.`;
  return `## "${seed}": ${bot} as ${commander}\n\n${rounds}\n\n${ending}\n`;
}

// A difference here is a change of rules or of bots. If it is meant, see "Changing the rules" in docs/balance.md.
test('the catalogued seeds play out as they did', async () => {
  const catalogue = [`# Seed catalogue, rules version ${NEWEST_RULES}\n`, ...RUNS.map(describeRun)].join(
    '\n',
  );
  await expect(catalogue).toMatchFileSnapshot('seed-catalogue.md');
});
