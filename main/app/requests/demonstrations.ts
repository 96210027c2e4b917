import { demonstrate } from '@main/demos';
import { Refusal } from '@main/refusal';
import { hasRuleset, rulesetOf } from '@main/sim';
import type { Demonstration } from '@shared/demonstration';
import { message } from '@shared/messages';
import type { Handlers } from '../gateway';

export function demonstrationRequests() {
  const filmed = new Map<string, Promise<Demonstration>>();
  return {
    demonstration({ ware, rules }) {
      if (!hasRuleset(rules)) throw new Refusal(message('refusal.unknown'));
      const ruleset = rulesetOf(rules);
      if (ware !== ruleset.sidearm && !ruleset.pools.wares.includes(ware))
        throw new Refusal(message('refusal.unknown'));
      const key = `${rules} ${ware}`;
      const film = filmed.get(key) ?? demonstrate(ruleset, ware);
      filmed.set(key, film);
      return film;
    },
  } satisfies Partial<Handlers>;
}
