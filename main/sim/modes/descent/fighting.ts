// How a Descent's fight goes on, and when it is over.
import { advanceAim, reviewAim } from '../../foes/aims';
import { noteWeapon, planDeeds, reviewFoes } from '../../foes/review';
import { beginWork, layGuns } from '../../foes/turn';
import type { Step } from '../../model/battle';
import type { Mode } from '../../model/mode';
import type { Play } from '../../model/play';
import { PLAYER } from '../duel';
import { lastTeamStanding } from '../outcomes';

/** Each says whether it has begun a phase. */
const STEPS: Record<string, (play: Play) => boolean> = {
  guns: layGuns,
  work: beginWork,
  aim(play) {
    advanceAim(play);
    return false;
  },
};

export const FIGHTING = {
  exchange(play) {
    planDeeds(play);
    return [
      ...play.battle.terms.order.map((seat): Step => ({ do: 'turn', seat })),
      { do: 'own', deed: 'guns' },
      { do: 'volley' },
      { do: 'own', deed: 'work' },
      { do: 'mines' },
      { do: 'weather' },
      { do: 'growth' },
      { do: 'own', deed: 'aim' },
    ];
  },
  takeStep: (play, { deed }) => STEPS[deed]?.(play) ?? false,
  landed(play, { fired }, { seat, weapon }) {
    if (fired && seat === PLAYER) noteWeapon(play, weapon);
  },
  review(play) {
    if (!play.battle.fray) return;
    reviewFoes(play);
    reviewAim(play);
    play.battle.sealedCellIds = [];
  },
  outcome: (play) =>
    play.battle.fray?.aim?.standing === 'failed' ? { winner: null } : lastTeamStanding(play),
} satisfies Partial<Mode>;
