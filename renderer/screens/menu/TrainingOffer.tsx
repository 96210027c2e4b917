import { request } from '@renderer/game/connection';
import { Button, Icon, Panel } from '@renderer/ui';
import { focusFirst } from '@renderer/ui/focus';
import styles from './TrainingOffer.module.css';
import { useProgress } from '../parts/useProgress';

const train = () => void request('startRun', { run: { mode: 'training' }, replace: false });

function skip(): void {
  // The card is about to go, and would take the focus with it.
  focusFirst(document.body);
  void request('markTrainingOffered');
}

/** Shown beside the main menu until it is answered. It takes no focus and blocks nothing. */
export function TrainingOffer() {
  if (useProgress().trainingOffered) return null;
  return (
    <Panel aria-label="First time here" className={styles.offer}>
      <Icon name="gunner" size={5.5} />
      <h2 className="neon">New recruit?</h2>
      <p>Learn the gun, the dice and the cracks in five short lessons.</p>
      <div className={styles.answers}>
        <Button variant="primary" size="small" onClick={train}>
          Teach me
        </Button>
        <Button variant="ghost" size="small" onClick={skip}>
          Skip
        </Button>
      </div>
    </Panel>
  );
}
