import { formatMoney, formatNumber } from '@renderer/ui';
import { PLAYER_HEALTH } from '@shared/content/field';
import type { StartingBonus } from '@shared/content/rewards';
import { roundRules, STARTING_MONEY } from '@shared/content/rounds';
import { t } from '@shared/messages';
import { tierName } from '@shared/words/names';
import { Figure, Figures } from '../parts/Figures';
import { tierColor } from '../parts/looks';

export function StartingConditions({ bonus }: { bonus?: StartingBonus }) {
  const { tier } = roundRules(1);
  return (
    <Figures>
      <Figure label={t('screens.facts.money')} color="var(--gold)">
        {formatMoney(STARTING_MONEY + (bonus?.money ?? 0))}
      </Figure>
      <Figure label={t('screens.setup.health')}>{formatNumber(PLAYER_HEALTH)}</Figure>
      <Figure label={t('screens.setup.firstEnemy')} color={tierColor(tier)}>
        {tierName(tier)}
      </Figure>
      <Figure label={t('screens.setup.lives')}>{formatNumber(1)}</Figure>
      {bonus && bonus.missiles > 0 && (
        <Figure label={t('screens.setup.missiles')}>{formatNumber(bonus.missiles)}</Figure>
      )}
    </Figures>
  );
}
