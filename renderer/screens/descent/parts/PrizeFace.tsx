import { Demo } from '@renderer/demo';
import { modName } from '@renderer/descent';
import { classes } from '@renderer/ui';
import type { Prize } from '@shared/content/descent/boons';
import { RELICS } from '@shared/content/descent/relics';
import type { DescentView, OfferView } from '@shared/descentView';
import { listOf, t } from '@shared/messages';
import { weaponName } from '@shared/words/names';
import styles from './cards.module.css';
import { PrizeArt } from './PrizeArt';
import { prizeKind, prizeName, usePrizeText } from './prizes';
import { useDescent } from './useDescent';
import { WeaponFacts } from './WeaponFacts';

interface PrizeFaceProps {
  prize: Prize;
  weapon?: OfferView['weapon'];
}

/** Between a new mod and the weapons held, or a new weapon and the mods. Those with the same reason share a line. */
export function misfitsOf({ rack, spare }: DescentView, { prize, weapon }: PrizeFaceProps): string[] {
  const clashes =
    prize.kind === 'mod'
      ? rack.map((mount) => ({ name: weaponName(mount.weapon), why: mount.misfits[prize.id] }))
      : [...rack.flatMap(({ mods }) => mods), ...spare].map((mod) => ({
          name: modName(mod),
          why: weapon?.misfits[mod],
        }));
  return [...new Set(clashes.flatMap(({ why }) => why ?? []))].map((why) => {
    const names = clashes.filter((clash) => clash.why === why).map(({ name }) => name);
    return t('descent.misfit', { names: listOf(names, 'disjunction'), why });
  });
}

/** What a large card shows of a prize. */
export function PrizeFace({ prize, weapon }: PrizeFaceProps) {
  const { descent } = useDescent();
  const prizeText = usePrizeText();
  const build = prize.kind === 'relic' ? RELICS[prize.id].build : null;
  const misfits = misfitsOf(descent, { prize, weapon });
  return (
    <>
      <span className={classes('caption', styles.kind)}>{prizeKind(prize)}</span>
      <span className={styles.picture}>
        {prize.kind === 'weapon' && <Demo ware={prize.id} className={styles.film} />}
        <PrizeArt prize={prize} size={prize.kind === 'weapon' ? 4.8 : 10} />
      </span>
      <span className={classes('display', styles.name)}>{prizeName(prize)}</span>
      <span className={styles.text}>{prizeText(prize)}</span>
      {misfits.length > 0 && <span className={styles.misfit}>{misfits.join(' ')}</span>}
      {weapon && <WeaponFacts {...weapon} />}
      {prize.kind === 'mod' && misfits.length === 0 && (
        <span className={styles.facts}>{t('descent.fitsAll')}</span>
      )}
      {build && <span className={styles.facts}>{t(`descent.builds.${build}`)}</span>}
    </>
  );
}
