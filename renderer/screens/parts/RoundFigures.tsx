import { useGame } from '@renderer/game/store';
import { formatNumber } from '@renderer/ui';
import { hasCallsign } from '@shared/content/callsigns';
import { listOf, t } from '@shared/messages';
import type { RoundBrief } from '@shared/view';
import { enemyName } from '@shared/words/callsigns';
import { tierName, weaponName } from '@shared/words/names';
import { Figure, Figures } from './Figures';
import { tierColor } from './looks';

/** What a coming round holds. */
export function RoundFigures({ round }: { round: RoundBrief }) {
  const isNamed = useGame(({ view }) => !view || hasCallsign(view.setup));
  const weapons = listOf(round.enemyWeapons.map(weaponName));
  return (
    <Figures>
      <Figure label={t('screens.round.next')}>{formatNumber(round.number)}</Figure>
      {isNamed && <Figure label={t('screens.round.enemy')}>{enemyName(round)}</Figure>}
      <Figure
        label={t('screens.facts.enemySkill')}
        color={tierColor(round.tier)}
        tip={t('screens.round.arsenal', { weapons })}
      >
        {tierName(round.tier)}
      </Figure>
      <Figure label={t('screens.round.enemyHealth')}>{formatNumber(round.enemyHealth)}</Figure>
      <Figure label={t('screens.round.wind')}>{t('figures.eitherWay', { value: round.windRange })}</Figure>
      <Figure
        label={t('screens.round.walls')}
        color={round.walls === 'open' ? undefined : 'var(--cyan)'}
        tip={t(`walls.${round.walls}.description`)}
      >
        {t(`walls.${round.walls}.name`)}
      </Figure>
    </Figures>
  );
}
