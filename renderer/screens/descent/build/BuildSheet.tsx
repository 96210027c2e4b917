import { DieFaceIcon } from '@renderer/hud';
import { Button, Dialog } from '@renderer/ui';
import { DEPTH_IDS } from '@shared/content/descent/depths';
import { listOf, t } from '@shared/messages';
import { depthDescription } from '@shared/words/descent';
import { PowerList } from '../../parts/PowerList';
import type { DescentRun } from '../parts/useDescent';
import styles from './build.module.css';
import { Rack } from './Rack';
import { RelicList } from './RelicList';

export function BuildSheet({ run, onClose }: { run: DescentRun; onClose: () => void }) {
  const { descent, player, tuning, phase, setup } = run;
  const depth = setup.descent?.depth ?? 0;
  const heading = (text: string) => <h3 className="caption">{text}</h3>;
  return (
    <Dialog
      title={t('descent.build.title')}
      onClose={onClose}
      actions={<Button onClick={onClose}>{t('screens.report.close')}</Button>}
      className={styles.sheet}
    >
      <div className={styles.columns}>
        <section>
          {heading(t('descent.build.rack'))}
          <Rack descent={descent} canRefit={phase.kind === 'choice'} />
        </section>
        <section>
          {heading(t('descent.build.relics'))}
          <RelicList relics={descent.relics} />
        </section>
        <section tabIndex={0} aria-label={t('descent.build.dice')} className={styles.scrolls}>
          {heading(t('descent.build.dice'))}
          {descent.dice.map(({ kind, faces }, die) => (
            <p
              key={die}
              role="img"
              aria-label={t(`hud.die.${kind}`, { face: listOf(faces.map((face) => t(`faces.${face}`))) })}
              className={styles.die}
            >
              {faces.map((face, place) => (
                <DieFaceIcon key={place} kind={kind} face={face} />
              ))}
            </p>
          ))}
          {Object.values(player.powers).some(Boolean) && heading(t('screens.powers.label'))}
          <PowerList powers={player.powers} tuning={tuning} />
          {depth > 0 && heading(t('descent.depth', { depth }))}
          {DEPTH_IDS.slice(0, depth).map((id) => (
            <p key={id} className={styles.rule}>
              {depthDescription(id)}
            </p>
          ))}
        </section>
      </div>
    </Dialog>
  );
}
