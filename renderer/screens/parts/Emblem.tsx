import { Glyph, Icon } from '@renderer/ui';

/** The icon of something that a stored run names, or a stand-in if this build does not know it. `size` is in rem. */
export function Emblem({ id, among, size }: { id: string; among: readonly string[]; size: number }) {
  if (among.includes(id)) return <Icon name={id} size={size} />;
  return (
    <span
      style={{
        display: 'grid',
        placeContent: 'center',
        width: `${size}rem`,
        height: `${size}rem`,
        fontSize: `${size * 0.7}rem`,
        color: 'var(--text-faint)',
      }}
    >
      <Glyph name="info" />
    </span>
  );
}
