import { Art } from '@renderer/descent';
import { Icon } from '@renderer/ui';
import type { Prize } from '@shared/content/descent/boons';

/** `size` is in rem. */
export function PrizeArt({ prize: { kind, id }, size }: { prize: Prize; size: number }) {
  if (kind === 'weapon' || kind === 'item') return <Icon name={id} size={size} />;
  return <Art of={kind === 'relic' ? 'relics' : 'mods'} id={id} size={size} />;
}
