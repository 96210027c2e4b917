import { Prompt, useDevice } from '@renderer/input';
import { reroll } from '@renderer/input/turn';
import { classes, formatPercent, Pressable, Tooltip } from '@renderer/ui';
import {
  DICE,
  FACES,
  MOST_BLACK_DICE,
  NERVE,
  SUCCESS,
  SWIRLS,
  type Die,
  type DieKind,
} from '@shared/content/madness';
import type { RollView } from '@shared/view';
import type { CSSProperties } from 'react';
import { useNews } from '../news/news';
import { DieFaceIcon } from '../pieces/DieFaceIcon';
import { useCanPlay } from '../useBattle';
import styles from './Dice.module.css';

const MOST_GREEN_DICE = SWIRLS.filter(({ greenDie }) => greenDie).length;

function meaning({ face }: Die, isEnemyRoll: boolean): string {
  const { successes, tentacles, elders } = FACES[face];
  const effects = [
    !isEnemyRoll && successes > 0 && `+${formatPercent(SUCCESS.damage)} damage.`,
    tentacles > 0 && '+1 madness.',
    !isEnemyRoll && elders > 0 && 'Choose this shell’s tint.',
  ];
  return (
    effects.filter(Boolean).join(' ') || (isEnemyRoll ? 'Only the enemy’s tentacles count.' : 'No effect.')
  );
}

/** Two other faces flash past before the true one settles. */
function Tumble({ die, place, throws }: { die: Die; place: number; throws: number }) {
  const faces = DICE[die.kind];
  const passing = [1, 4].map((turn) => faces[(place * 2 + throws + turn) % faces.length] ?? die.face);
  return (
    <span
      className={classes(styles.throw, throws > 0 && styles.tumbling)}
      style={{ '--place': place } as CSSProperties}
    >
      <DieFaceIcon {...die} />
      {passing.map((face, turn) => (
        <DieFaceIcon key={turn} kind={die.kind} face={face} className={styles.passing} />
      ))}
    </span>
  );
}

interface RolledDiceProps {
  dice: Die[];
  /** Null once the roll has been committed. */
  open: RollView | null;
  isEnemyRoll: boolean;
}

export function RolledDice({ dice, open, isEnemyRoll }: RolledDiceProps) {
  const throws = useNews((news) => news.lastRoll?.throws);
  const canReroll = useCanPlay() && open?.canReroll === true;
  const device = useDevice((state) => state.device);
  const buttons = dice.map((die, place) => {
    const name = `${die.kind === 'black' ? 'Black' : 'Green'} die: ${FACES[die.face].name}`;
    const tip = (
      <>
        <p>{meaning(die, isEnemyRoll)}</p>
        {open && (
          <p>{canReroll ? `Press to reroll it for ${NERVE.rerollCost} Nerve.` : 'A reroll takes Nerve.'}</p>
        )}
      </>
    );
    return (
      <Tooltip key={place} title={name} content={tip}>
        <Pressable
          aria-label={name}
          disabled={!canReroll}
          className={styles.die}
          onClick={() => reroll(place)}
        >
          <Tumble key={throws?.[place]} die={die} place={place} throws={throws?.[place] ?? 0} />
          {canReroll && open.worstDie === place && device !== 'mouse' && (
            <span className={styles.rerollKey}>
              <Prompt action="reroll" />
            </span>
          )}
        </Pressable>
      </Tooltip>
    );
  });
  if (isEnemyRoll) return buttons;
  const row = (kind: DieKind, places: number) => {
    const rolled = buttons.filter((_, place) => dice[place]?.kind === kind);
    return Array.from(
      { length: places },
      (_, nth) => rolled[nth] ?? <span key={kind + String(nth)} className={styles.socket} data-kind={kind} />,
    );
  };
  return (
    <>
      {row('black', MOST_BLACK_DICE)}
      {row('green', MOST_GREEN_DICE)}
    </>
  );
}
