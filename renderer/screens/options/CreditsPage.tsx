import { useGame } from '@renderer/game/store';
import { Panel } from '@renderer/ui';
import styles from './options.module.css';

const INSPIRATIONS = {
  'Scorched Earth': 'The artillery duel, by Wendell Hicken, 1991.',
  'joshdaws/scorched-earth-clone': 'The browser game whose title we share, for its survival mode.',
  'Cthulhu: Death May Die': 'The dice and the madness track.',
  Goops: 'The cracks.',
};

function Credits({ entries }: { entries: Record<string, string> }) {
  return (
    <dl className={styles.credits}>
      {Object.entries(entries).map(([name, credit]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{credit}</dd>
        </div>
      ))}
    </dl>
  );
}

export function CreditsPage() {
  const version = useGame((game) => game.version);
  const making = {
    [`Version ${version}`]: 'Free software, under the MIT licence.',
    'Art and sound': 'Original, and made by code or drawn as SVG.',
    'Built with': 'Electron, React, PixiJS and SQLite.',
    Typefaces: 'Orbitron, Rajdhani and Mr Dafoe, under the SIL Open Font License.',
  };
  return (
    <>
      <Panel title="This game" className={styles.tall}>
        <Credits entries={making} />
      </Panel>
      <Panel title="Inspired by, with no affiliation" className={styles.tall}>
        <Credits entries={INSPIRATIONS} />
      </Panel>
    </>
  );
}
