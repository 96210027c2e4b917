import { Art } from '@renderer/descent';
import type { ModId } from '@shared/content/descent/mods';

/** The pictures of what a weapon is fitted with. Their names are in its details. */
export function Mods({ mods }: { mods: readonly ModId[] }) {
  return mods.map((mod) => <Art key={mod} of="mods" id={mod} size={1.3} />);
}
