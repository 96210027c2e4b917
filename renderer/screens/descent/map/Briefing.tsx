import { Art, foeName, foeText } from '@renderer/descent';
import { Panel } from '@renderer/ui';
import { BOSS_IDS } from '@shared/content/descent/bestiary';
import type { Fight, MapNode } from '@shared/content/descent/route';
import { t } from '@shared/messages';
import { goalText } from '@shared/words/descent';
import { isAmong } from '@shared/words/names';
import type { ReactNode } from 'react';
import styles from './map.module.css';

function Entry({ picture, name, children }: { picture: ReactNode; name: string; children: ReactNode }) {
  return (
    <div className={styles.entry}>
      {picture}
      <p>
        <strong>{name}</strong> {children}
      </p>
    </div>
  );
}

function Orders({ fight: { enemies, aim, goal, reward } }: { fight: Fight }) {
  const foes = [...new Set(enemies)];
  const line = (id: string, text: string) => (
    <li>
      <Art of="nodes" id={id} size={1.5} /> {text}
    </li>
  );
  return (
    <>
      <div className={styles.foes}>
        {foes.map((foe) => (
          <Entry
            key={foe}
            picture={<Art of="foes" id={foe} size={foes.length > 1 ? 5.1 / foes.length : 4} />}
            name={foeName(foe)}
          >
            {foeText(foe)} {isAmong(BOSS_IDS, foe) && <em>{t(`foes.${foe}.weakness`)}</em>}
          </Entry>
        ))}
      </div>
      <ul className={styles.orders}>
        {aim && line(aim, t(`aims.${aim}.description`))}
        {goal && line('goal', t('descent.map.goal', { goal: goalText(goal) }))}
        {line(reward, t(`descent.map.rewards.${reward}`))}
      </ul>
    </>
  );
}

/** The node under the pointer or the focus, in full. */
export function Briefing({ node: { kind, fight } }: { node: MapNode }) {
  return (
    <Panel aria-label={t('descent.map.briefing')} className={styles.briefing}>
      {fight ? (
        <Orders fight={fight} />
      ) : (
        <Entry picture={<Art of="nodes" id={kind} size={4} />} name={t(`descent.nodes.${kind}.name`)}>
          {t(`descent.nodes.${kind}.text`)}
        </Entry>
      )}
    </Panel>
  );
}
