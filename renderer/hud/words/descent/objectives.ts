// What a fight is, what wins it, and what else pays.
import { formatMoney } from '@renderer/ui/format';
import type { FightView } from '@shared/descentView';
import type { AimView } from '@shared/foeView';
import { t } from '@shared/messages';
import type { BattleView } from '@shared/view';
import { goalText } from '@shared/words/descent';

export function aimProgress(aim: AimView, { tanks }: BattleView): string {
  if (aim.standing !== 'open') return t(`hud.descent.standing.${aim.standing}`);
  switch (aim.id) {
    case 'hold-out':
      return t('hud.descent.aim.hold-out', { turns: aim.exchangesLeft });
    case 'seal':
      return t('hud.descent.aim.seal', { turns: aim.exchangesLeft, tint: t(`tints.${aim.tint}`) });
    case 'beacon': {
      const { health = 0, maxHealth = 0 } = tanks[aim.tank] ?? {};
      return t('hud.tank.figures', { health, maxHealth });
    }
  }
}

export const describeGoal = ({ id, pays }: NonNullable<FightView['goal']>): string =>
  t('hud.descent.goal.terms', { goal: goalText(id), money: formatMoney(pays) });
