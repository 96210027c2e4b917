import { join } from 'node:path';
import { PROJECT_ROOT } from '../../support/electron';

/** An honest replay, which release 1 exported. */
export const REPLAY = join(PROJECT_ROOT, 'main/formats/testing/release-1/replays/gale.scorchreplay');
