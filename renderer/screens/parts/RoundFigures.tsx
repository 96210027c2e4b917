import { formatNumber } from '@renderer/ui';
import { WALLS } from '@shared/content/field';
import { TIERS } from '@shared/content/rounds';
import { WEAPONS } from '@shared/content/weapons';
import type { RoundBrief } from '@shared/view';
import { Figure, Figures } from './Figures';
import { TIER_COLORS } from './labels';

/** What a coming round holds. */
export function RoundFigures({ round }: { round: RoundBrief }) {
  const arsenal = round.enemyWeapons.map((weapon) => WEAPONS[weapon].name).join(', ');
  return (
    <Figures>
      <Figure label="Next round">{formatNumber(round.number)}</Figure>
      <Figure label="Difficulty" color={TIER_COLORS[round.tier]} tip={`The enemy carries: ${arsenal}.`}>
        {TIERS[round.tier].name}
      </Figure>
      <Figure label="Enemy health">{formatNumber(round.enemyHealth)}</Figure>
      <Figure label="Wind">±{formatNumber(round.windRange)}</Figure>
      <Figure
        label="Walls"
        color={round.walls === 'open' ? undefined : 'var(--cyan)'}
        tip={WALLS[round.walls].description}
      >
        {WALLS[round.walls].name}
      </Figure>
    </Figures>
  );
}
