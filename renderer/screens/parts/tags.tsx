// What the tags in the catalogue's messages become.
import type { ReactNode } from 'react';

export const strong = (words: ReactNode) => <strong>{words}</strong>;

export const unseen = (words: ReactNode) => <span className="visually-hidden">{words}</span>;
