import type { Settings } from '@shared/settings';
import type { Game, LaunchOptions } from '../../support';

export type Visit = (screen: string) => Promise<void>;

export interface Tour {
  prepare: (settings: Partial<Settings>) => LaunchOptions;
  walk: (game: Game, visit: Visit) => Promise<void>;
}
