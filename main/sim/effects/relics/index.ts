import type { RelicId } from '@shared/content/descent/relics';
import type { Effect } from '../../model/effect';

export const RELIC_EFFECTS: Record<RelicId, Effect> = {
  'spare-plate': {},
};
