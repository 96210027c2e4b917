import { request } from '@renderer/game/connection';
import { Glyph } from '@renderer/ui';
import { t } from '@shared/messages';
import { Tile } from '../parts/Tile';
import { useProgress } from '../parts/useProgress';
import styles from './LoadoutScreen.module.css';
import { WARDROBE, type Garment, type WornKind } from './wardrobe';

interface RackProps {
  kind: WornKind;

  upright?: boolean;
  /** A garment is pointed at or focused, or no longer is. */
  onTry: (garment: Garment | null) => void;
}

/** All that can be worn of one kind. */
export function Rack({ kind, upright, onTry }: RackProps) {
  const { loadout, achievements } = useProgress();
  const label = t(`screens.loadout.racks.${kind}`);
  return (
    <div role="group" aria-label={label} className={styles.rack} data-kind={kind}>
      <h2 className="caption">{label}</h2>
      {WARDROBE[kind].map((garment) => {
        const locked = garment.achievement !== undefined && !achievements[garment.achievement].earned;
        const worn = garment.change[kind] === loadout[kind];
        return (
          <Tile
            key={String(garment.change[kind])}
            upright={upright}
            chosen={worn}
            autoFocus={worn}
            disabled={locked}
            data-locked={locked}
            onClick={() => void request('changeLoadout', garment.change)}
            onMouseEnter={() => onTry(garment)}
            onFocus={() => onTry(garment)}
            onMouseLeave={() => onTry(null)}
            onBlur={() => onTry(null)}
          >
            {garment.swatch}
            <span className={styles.name}>
              {locked && <Glyph name="lock" />}
              {garment.name()}
            </span>
          </Tile>
        );
      })}
    </div>
  );
}
