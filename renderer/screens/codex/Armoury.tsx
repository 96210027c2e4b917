import { Demo } from '@renderer/demo';
import { Icon, Panel } from '@renderer/ui';
import type { Fact } from '@shared/codex/article';
import type { WareId } from '@shared/commands';
import { t } from '@shared/messages';
import { SHELF_OF, SHELVES } from '@shared/shelves';
import { wareName } from '@shared/words/wares';
import { useState, type CSSProperties } from 'react';
import { SHELF_TONES } from '../parts/shelfTones';
import { Tile } from '../parts/Tile';
import styles from './Armoury.module.css';
import { Facts } from './Facts';

interface ArmouryProps<Id> {
  label: string;
  wares: readonly Id[];
  /** How many tiles stand side by side. */
  columns: number;
  describe: (id: Id) => string;
  factsOf: (id: Id) => Fact[];
}

/** Every ware of a kind, on the shop's shelves, and the chosen one at work. */
export function Armoury<Id extends WareId>({ label, wares, columns, describe, factsOf }: ArmouryProps<Id>) {
  const [open, setOpen] = useState(wares[0]);
  const shelves = SHELVES.map((shelf) => ({ shelf, stock: wares.filter((id) => SHELF_OF[id] === shelf) }));
  return (
    <div className={styles.armoury} style={{ '--columns': columns } as CSSProperties}>
      <nav aria-label={label}>
        {shelves
          .filter(({ stock }) => stock.length > 0)
          .map(({ shelf, stock }) => (
            <div key={shelf} className={styles.shelf}>
              <h2 className="caption" style={{ color: SHELF_TONES[shelf] }}>
                {t(`screens.shop.shelves.${shelf}.name`)}
              </h2>
              <div>
                {stock.map((id) => (
                  <Tile
                    key={id}
                    upright
                    chosen={id === open}
                    onClick={() => setOpen(id)}
                    onFocus={() => setOpen(id)}
                  >
                    <Icon name={id} size={32 / columns} />
                    {wareName(id)}
                  </Tile>
                ))}
              </div>
            </div>
          ))}
      </nav>
      {open && (
        <Panel className={styles.feature} aria-live="polite">
          <h2 className="chrome">{wareName(open)}</h2>
          <Demo ware={open} />
          <p>{describe(open)}</p>
          <Facts facts={factsOf(open)} />
        </Panel>
      )}
    </div>
  );
}
