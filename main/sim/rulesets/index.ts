import type { Ruleset } from '../model/ruleset';
import { NEWEST } from './newest';
import { rulesetOne } from './one';

export const RULESETS = new Map([rulesetOne(NEWEST), NEWEST].map((rules) => [rules.id, rules]));

export const hasRuleset = (id: number): boolean => RULESETS.has(id);

export function rulesetOf(id: number): Ruleset {
  const rules = RULESETS.get(id);
  if (!rules) throw new RangeError(`There is no ruleset ${id}.`);
  return rules;
}
