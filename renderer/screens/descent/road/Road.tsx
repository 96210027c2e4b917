import { classes, Confirm } from '@renderer/ui';
import type { DescentView, SceneView } from '@shared/descentView';
import { t } from '@shared/messages';
import { useEffect } from 'react';
import { Aftermath } from '../event/Aftermath';
import { Choices } from '../event/Choices';
import { Stake } from '../event/Stake';
import { Throw } from '../event/Throw';
import { MapScene } from '../map/MapScene';
import { take, useFatalOffer } from '../parts/choosing';
import { DescentContext, type DescentRun } from '../parts/useDescent';
import { Shop } from '../shop/Shop';
import { Arrival } from './Arrival';
import { Camp } from './Camp';
import { LevelUp } from './LevelUp';
import { Recut } from './Recut';
import { Reward } from './Reward';
import styles from './road.module.css';
import { Room } from './Room';
import { Socket } from './Socket';
import { StatusBar } from './StatusBar';

function Stop({ scene }: { scene: SceneView }) {
  switch (scene.kind) {
    case 'arrival':
      return <Arrival scene={scene} />;
    case 'map':
      return <MapScene scene={scene} />;
    case 'reward':
      return <Reward scene={scene} />;
    case 'room':
      return <Room scene={scene} />;
    case 'shop':
      return <Shop scene={scene} />;
    case 'camp':
      return <Camp scene={scene} />;
    case 'socket':
      return <Socket scene={scene} />;
    case 'recut':
      return <Recut scene={scene} />;
    case 'power':
      return <LevelUp scene={scene} />;
    case 'event':
      return <Choices scene={scene} />;
    case 'stake':
      return <Stake scene={scene} />;
    case 'throw':
      return <Throw scene={scene} />;
    case 'aftermath':
      return <Aftermath scene={scene} />;
  }
}

/** Tells a scene from one of its own kind that follows at once, so that each is guarded as a new screen. */
function turnOf(scene: SceneView, { rack, dice }: DescentView): string | number | null {
  if (scene.kind === 'power') return scene.slot;
  if (scene.kind === 'room') return JSON.stringify(scene.prize);
  if (scene.kind === 'socket') return rack.map(({ sockets }) => sockets).join();
  return scene.kind === 'recut' ? JSON.stringify(dice) : null;
}

const close = () => useFatalOffer.setState({ offer: null });

function FatalQuestion() {
  const offer = useFatalOffer((state) => state.offer);
  // A pause drops the question, so that it cannot outlive its run.
  useEffect(() => close, []);
  if (!offer) return null;
  return (
    <Confirm
      title={t('descent.fatal.title')}
      action={t('descent.fatal.action')}
      onCancel={close}
      onConfirm={() => {
        close();
        take(offer);
      }}
    >
      <p>{t('descent.fatal.text')}</p>
    </Confirm>
  );
}

/** Everything between two fights. */
export function Road({ run, scene }: { run: DescentRun; scene: SceneView }) {
  return (
    <DescentContext value={run}>
      <div className={classes('wide', styles.road)} data-scene={scene.kind}>
        <StatusBar />
        <Stop key={turnOf(scene, run.descent)} scene={scene} />
        <FatalQuestion />
      </div>
    </DescentContext>
  );
}
