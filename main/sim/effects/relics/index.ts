import { RELIC_IDS } from '@shared/content/descent/relics';
import type { Effect } from '../../model/effect';

export const RELIC_EFFECTS: Record<string, Effect> = Object.fromEntries(RELIC_IDS.map((id) => [id, {}]));
