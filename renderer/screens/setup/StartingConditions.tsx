import { formatMoney, formatNumber } from '@renderer/ui';
import { PLAYER_HEALTH } from '@shared/content/field';
import type { StartingBonus } from '@shared/content/rewards';
import { roundRules, STARTING_MONEY, TIERS } from '@shared/content/rounds';
import { Figure, Figures } from '../parts/Figures';
import { TIER_COLORS } from '../parts/labels';

export function StartingConditions({ bonus }: { bonus?: StartingBonus }) {
  const { tier } = roundRules(1);
  return (
    <Figures>
      <Figure label="Money" color="var(--gold)">
        {formatMoney(STARTING_MONEY + (bonus?.money ?? 0))}
      </Figure>
      <Figure label="Health">{formatNumber(PLAYER_HEALTH)}</Figure>
      <Figure label="Difficulty" color={TIER_COLORS[tier]}>
        {TIERS[tier].name}
      </Figure>
      <Figure label="Lives">{formatNumber(1)}</Figure>
      {bonus && bonus.missiles > 0 && <Figure label="Missiles">{formatNumber(bonus.missiles)}</Figure>}
    </Figures>
  );
}
