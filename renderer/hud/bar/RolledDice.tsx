import { Prompt, useDevice } from '@renderer/input';
import { reroll } from '@renderer/input/turn';
import { classes, Pressable, Tooltip } from '@renderer/ui';
import { DICE, FACES, MOST_BLACK_DICE, SWIRLS, type Die, type DieKind } from '@shared/content/madness';
import { t } from '@shared/messages';
import type { RollView } from '@shared/view';
import type { CSSProperties } from 'react';
import { useNews } from '../news/news';
import { DieFaceIcon } from '../pieces/DieFaceIcon';
import { useBattle, useCanPlay } from '../useBattle';
import styles from './Dice.module.css';

const MOST_GREEN_DICE = SWIRLS.filter(({ greenDie }) => greenDie).length;

function meaning({ face }: Die, isEnemyRoll: boolean, share: number): string {
  const { successes, tentacles, elders } = FACES[face];
  const effects = [
    !isEnemyRoll && successes > 0 && t('hud.die.success', { share }),
    tentacles > 0 && t('hud.die.tentacle'),
    !isEnemyRoll && elders > 0 && t('hud.die.elder'),
  ];
  return effects.filter(Boolean).join(' ') || t(isEnemyRoll ? 'hud.die.enemyNothing' : 'hud.die.nothing');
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
  const isOwn = useBattle(({ phase }) => 'roll' in phase);
  const canReroll = useCanPlay() && isOwn && open?.canReroll === true;
  const device = useDevice((state) => state.device);
  const { success, nerve } = useBattle(({ tuning }) => tuning);
  const buttons = dice.map((die, place) => {
    const name = t(`hud.die.${die.kind}`, { face: t(`faces.${die.face}`) });
    const tip = (
      <>
        <p>{meaning(die, isEnemyRoll, success.damage)}</p>
        {open && <p>{canReroll ? t('hud.die.reroll', { cost: nerve.rerollCost }) : t('hud.die.noReroll')}</p>}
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
      { length: Math.max(places, rolled.length) },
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
