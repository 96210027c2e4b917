import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

/** These mock nothing and keep no state, so they share one loading of the rules, and its compiled code. */
const RULES = 'main/{sim,bots,demos,formats,progress,replay}/**/*.test.ts';
const ADDING_RULESETS = [
  'main/sim/melee.test.ts',
  'main/sim/run/choice.test.ts',
  'main/sim/artillery/{sides,volley}.test.ts',
];

export default defineConfig({
  resolve: {
    alias: { '@shared': resolve('shared'), '@main': resolve('main'), '@renderer': resolve('renderer') },
  },
  test: {
    projects: [
      { extends: true, test: { name: 'rules', include: [RULES], exclude: ADDING_RULESETS, isolate: false } },
      { extends: true, test: { name: 'own rules', include: ADDING_RULESETS } },
      {
        extends: true,
        test: {
          name: 'rest',
          include: ['{main,renderer,shared,scripts}/**/*.test.{ts,tsx}'],
          exclude: [RULES],
        },
      },
    ],
    // The default leaves one core idle, which on two is half of them.
    maxWorkers: '100%',
    // Only a hang should time out: speed is the benchmark's business.
    testTimeout: 300_000,
  },
});
