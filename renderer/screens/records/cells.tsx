// What the tables of high scores and of history have in common.
import { Glyph, Pressable, Tooltip, type GlyphName } from '@renderer/ui';
import { COMMANDER_IDS } from '@shared/content/commanders';
import { t } from '@shared/messages';
import type { RunRecord } from '@shared/records';
import { commanderName } from '@shared/words/names';
import type { ReactNode } from 'react';
import { Emblem } from '../parts/Emblem';
import { rulesMark } from '../parts/rulesMark';
import styles from './records.module.css';

function Mark({ glyph, label, tip }: { glyph: GlyphName; label: string; tip: string }) {
  return (
    <Tooltip title={label} content={tip}>
      <span role="img" aria-label={label} tabIndex={0} className={styles.mark}>
        <Glyph name={glyph} />
      </span>
    </Tooltip>
  );
}

export function CommanderCell({ run }: { run: RunRecord }) {
  const { commander, seed, rules } = run.result.setup;
  const otherRules = rulesMark(rules);
  return (
    <td>
      <span className={styles.pictured}>
        <Emblem id={commander} among={COMMANDER_IDS} size={2} />
        {commanderName(commander)}
        {run.fixedSeed && (
          <Mark glyph="pin" label={t('screens.seed.fixed')} tip={t('screens.seed.fixedTip', { seed })} />
        )}
        {otherRules && <Mark glyph="clock" label={otherRules} tip={t('screens.rules.tip')} />}
      </span>
    </td>
  );
}

export function NameCell({ run: { name } }: { run: RunRecord }) {
  return (
    <td>
      <bdi className={name ? styles.name : styles.nameless}>{name || t('records.nameless')}</bdi>
    </td>
  );
}

/** A row that opens its run: by a click anywhere, or by the button at its end. */
export function RunRow({ onOpen, children }: { onOpen: () => void; children: ReactNode }) {
  return (
    <tr className={styles.run} onClick={onOpen}>
      {children}
      <td className={styles.open}>
        <Pressable aria-label={t('screens.report.details')}>
          <Glyph name="right" />
        </Pressable>
      </td>
    </tr>
  );
}

export function DetailsHeading() {
  return (
    <th>
      <span className="visually-hidden">{t('screens.report.details')}</span>
    </th>
  );
}

export function EmptyTable({ glyph, children }: { glyph: GlyphName; children: ReactNode }) {
  return (
    <p className={styles.empty}>
      <Glyph name={glyph} />
      {children}
    </p>
  );
}
