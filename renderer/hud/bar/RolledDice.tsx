import { reroll } from '@renderer/input/turn';
import { classes, formatPercent, Pressable, Tooltip } from '@renderer/ui';
import { DICE, FACES, NERVE, SUCCESS, type Die } from '@shared/content/madness';
import type { RollView } from '@shared/view';
import type { CSSProperties } from 'react';
import { useNews } from '../news/news';
import { DieFaceIcon } from '../pieces/DieFaceIcon';
import { useCanPlay } from '../useBattle';
import styles from './Dice.module.css';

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
  return dice.map((die, place) => {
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
          data-worst={canReroll && open.worstDie === place}
          className={styles.die}
          onClick={() => reroll(place)}
        >
          <Tumble key={throws?.[place]} die={die} place={place} throws={throws?.[place] ?? 0} />
        </Pressable>
      </Tooltip>
    );
  });
}
