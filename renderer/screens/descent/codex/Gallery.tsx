import { Art } from '@renderer/descent';
import { classes, Glyph, Panel } from '@renderer/ui';
import { t } from '@shared/messages';
import { useState, type CSSProperties } from 'react';
import { Tile } from '../../parts/Tile';
import styles from './codex.module.css';
import type { Entry } from './entries';

const nameOf = ({ isMet, name }: Entry): string => (isMet ? name : t('descent.codex.unknown'));

/** What has not been met shows as its shadow; a scene has none, and shows as a question. */
function Likeness({ entry: { art, id, isMet } }: { entry: Entry }) {
  if (art === 'events' && isMet) return <Art of={art} id={id} className={styles.scene} />;
  const className = classes(styles.likeness, !isMet && styles.shadow);
  return art === 'events' ? (
    <Art of="nodes" id="event" className={className} />
  ) : (
    <Art of={art} id={id} className={className} />
  );
}

export function Gallery({ entries, columns }: { entries: Entry[]; columns: number }) {
  const [openId, setOpen] = useState((entries.find(({ isMet }) => isMet) ?? entries[0])?.id);
  const open = entries.find(({ id }) => id === openId);
  const isRoomy = entries.length <= 15;
  return (
    <div className={styles.gallery}>
      <div className={styles.tiles} style={{ '--columns': columns } as CSSProperties}>
        {entries.map((entry) => (
          <Tile
            key={entry.id}
            upright
            aria-label={nameOf(entry)}
            chosen={entry === open}
            onClick={() => setOpen(entry.id)}
            onFocus={() => setOpen(entry.id)}
          >
            <Likeness entry={entry} />
            {isRoomy && nameOf(entry)}
            {entry.isLocked && <Glyph name="lock" />}
          </Tile>
        ))}
      </div>
      {open && (
        <Panel className={styles.feature} aria-live="polite" style={{ '--tone': open.tone } as CSSProperties}>
          <Likeness entry={open} />
          <h2 className="chrome">{nameOf(open)}</h2>
          <p className="caption">{open.caption}</p>
          <p>{open.isMet ? open.text : open.clue}</p>
          {open.isMet &&
            open.notes.map(({ heading, text }) => (
              <p key={heading} className={styles.note}>
                <strong>{heading}</strong> {text}
              </p>
            ))}
        </Panel>
      )}
    </div>
  );
}
