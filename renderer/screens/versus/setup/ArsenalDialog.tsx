import { Button, Dialog, Glyph, Icon } from '@renderer/ui';
import type { MatchOptions } from '@shared/content/versus';
import { isUnlimited, WEAPON_IDS, WEAPONS, type WeaponId } from '@shared/content/weapons';
import { optionProblems } from '@shared/matchSetup';
import { say, t } from '@shared/messages';
import { SHELF_OF, SHELVES } from '@shared/shelves';
import { weaponName } from '@shared/words/names';
import { Tile } from '../../parts/Tile';
import styles from './ArsenalDialog.module.css';
import { changeOptions } from './store';

const SOLD = SHELVES.flatMap((shelf) =>
  WEAPON_IDS.filter((id) => SHELF_OF[id] === shelf && !isUnlimited(WEAPONS[id])),
);

const withhold = (withheld: WeaponId[]) => changeOptions({ withheld });

/** Which weapons are sold, drafted or dealt. */
export function ArsenalDialog({ options, onClose }: { options: MatchOptions; onClose: () => void }) {
  const { withheld } = options;
  const problem = optionProblems(options)['options.withheld'];
  const actions = (
    <>
      <p role="status" className={styles.problem}>
        {problem && say(problem)}
      </p>
      <Button onClick={() => withhold([])}>{t('versusScreens.rules.allowAll')}</Button>
      <Button onClick={() => withhold(SOLD)}>{t('versusScreens.rules.allowNone')}</Button>
      <Button variant="primary" onClick={onClose}>
        {t('versusScreens.done')}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t('versusScreens.options.withheld.name')}
      onClose={onClose}
      actions={actions}
      className={styles.dialog}
    >
      <div className={styles.weapons}>
        {SOLD.map((id) => {
          const isAllowed = !withheld.includes(id);
          return (
            <Tile
              key={id}
              chosen={isAllowed}
              onClick={() =>
                withhold(isAllowed ? [...withheld, id] : withheld.filter((other) => other !== id))
              }
            >
              <Icon name={id} size={2.8} />
              <span>{weaponName(id)}</span>
              <Glyph name={isAllowed ? 'check' : 'close'} />
            </Tile>
          );
        })}
      </div>
    </Dialog>
  );
}
