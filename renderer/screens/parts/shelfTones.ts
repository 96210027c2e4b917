import type { Shelf } from '@shared/shelves';

export const SHELF_TONES: Record<Shelf, string> = {
  direct: 'var(--cyan)',
  spread: 'var(--pink)',
  ground: 'var(--orange)',
  earth: 'var(--gold)',
  cracks: 'var(--green)',
  tricks: 'var(--violet)',
  defence: '#7fa8ff',
  tools: '#9ff0e0',
};
