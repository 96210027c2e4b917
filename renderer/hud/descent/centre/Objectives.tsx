import { Art } from '@renderer/descent';
import { formatMoney, Glyph } from '@renderer/ui';
import { t } from '@shared/messages';
import { goalText } from '@shared/words/descent';
import type { ReactNode } from 'react';
import { Readout } from '../../Readout';
import { useDescent } from '../useDescent';
import { aimProgress, describeGoal } from '../../words/descent/objectives';
import styles from './Objectives.module.css';

interface ObjectiveProps {
  name: string;
  tip: string;
  /** One of the map's drawings, which gives way to a tick or a cross. */
  art: string;
  standing: 'open' | 'met' | 'failed';
  children: ReactNode;
}

function Objective({ art, standing, children, ...readout }: ObjectiveProps) {
  return (
    <Readout {...readout} data-standing={standing} className={styles.objective}>
      {standing === 'open' ? (
        <Art of="nodes" id={art} size={1.5} />
      ) : (
        <Glyph name={standing === 'met' ? 'check' : 'close'} />
      )}
      {children}
    </Readout>
  );
}

function Aim() {
  const aim = useDescent((_, battle) => battle.aim);
  const progress = useDescent((_, battle) => battle.aim && aimProgress(battle.aim, battle));
  if (!aim) return null;
  const name = t(`aims.${aim.id}.name`);
  return (
    <Objective name={name} tip={t(`aims.${aim.id}.description`)} art={aim.id} standing={aim.standing}>
      <span>{name}</span>
      <b>{progress}</b>
    </Objective>
  );
}

function Goal() {
  const goal = useDescent(({ fight }) => fight?.goal);
  if (!goal) return null;
  const { id, pays, standing } = goal;
  return (
    <Objective name={t('hud.descent.goal.name')} tip={describeGoal(goal)} art="goal" standing={standing}>
      <span>{goalText(id)}</span>
      <b>{standing === 'open' ? formatMoney(pays) : t(`hud.descent.standing.${standing}`)}</b>
    </Objective>
  );
}

function Weakness() {
  const id = useDescent((_, { boss }) => boss?.id);
  if (!id) return null;
  return (
    <Objective name={t('hud.descent.weakness')} tip={t(`foes.${id}.description`)} art="boss" standing="open">
      <span>{t(`foes.${id}.weakness`)}</span>
    </Objective>
  );
}

export function Objectives() {
  return (
    <div className={styles.objectives}>
      <Weakness />
      <Aim />
      <Goal />
    </div>
  );
}
