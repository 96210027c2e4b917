import { Glyph, Icon, type GlyphName } from '@renderer/ui';
import type { Deed } from '@shared/foeView';
import { t } from '@shared/messages';
import { Sign } from '../../pieces/symbols';
import { useBattle } from '../../useBattle';
import { describeDeed } from '../../words/descent/deeds';
import styles from './Deeds.module.css';

const GLYPHS: Record<Exclude<Deed['kind'], 'fire' | 'madden'>, GlyphName> = {
  move: 'arrow',
  ram: 'tank',
  plant: 'bolt',
  wall: 'chart',
  guard: 'lock',
  spot: 'target',
  heal: 'undo',
  burrow: 'down',
  surface: 'up',
  tunnel: 'up',
  hatch: 'bolt',
  breathe: 'wind',
  wait: 'clock',
};

function Picture({ deed }: { deed: Deed }) {
  if (deed.kind === 'fire') return <Icon name={deed.weapon} size={1.3} />;
  return deed.kind === 'madden' ? <Sign name="tentacle" /> : <Glyph name={GLYPHS[deed.kind]} />;
}

function toneOf(deed: Deed): string {
  if (deed.kind === 'fire') return deed.ring ? 'alarm' : 'harm';
  return deed.kind === 'ram' && deed.damage > 0 ? 'alarm' : deed.kind;
}

function Line({ deed, tank }: { deed: Deed; tank: number }) {
  const text = useBattle((view) => describeDeed(deed, tank, view));
  return (
    <span data-tone={toneOf(deed)} className={styles.deed}>
      <Picture deed={deed} />
      {text}
    </span>
  );
}

/** What an enemy will do once the player has fired; or how it left the fight. */
export function Deeds({ tank }: { tank: number }) {
  const foe = useBattle((_, { tanks }) => tanks[tank]?.foe);
  const isGone = useBattle((_, { tanks }) => !tanks[tank]?.health);
  if (!isGone) return foe?.deeds.map((deed, nth) => <Line key={nth} deed={deed} tank={tank} />);
  return (
    <span data-tone="wait" className={styles.deed}>
      {t(foe?.pose === 'fled' ? 'hud.descent.poses.fled' : 'hud.tank.wreck')}
    </span>
  );
}
