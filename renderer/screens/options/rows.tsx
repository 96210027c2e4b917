import { Choice, formatPercent, Slider, Switch } from '@renderer/ui';
import type { Settings } from '@shared/settings';
import type { ReactNode } from 'react';
import styles from './options.module.css';
import { useSetting } from './useSetting';

type SettingOf<Value> = {
  [Name in keyof Settings]: Settings[Name] extends Value ? Name : never;
}[keyof Settings];

interface RowProps {
  label: string;
  hint?: string;
}

export function Row({ label, hint, children }: RowProps & { children: ReactNode }) {
  return (
    <div className={styles.row}>
      <p>
        {label}
        {hint && <small>{hint}</small>}
      </p>
      {children}
    </div>
  );
}

export function SwitchRow({ name, ...row }: RowProps & { name: SettingOf<boolean> }) {
  const [checked, change] = useSetting(name);
  return (
    <Row {...row}>
      <Switch label={row.label} checked={checked} onChange={change} />
    </Row>
  );
}

export function ShareRow({ name, ...row }: RowProps & { name: SettingOf<number> }) {
  const [share, change] = useSetting(name);
  return (
    <Row {...row}>
      <Slider
        label={row.label}
        value={share}
        max={1}
        step={0.05}
        text={formatPercent(share)}
        onChange={change}
      />
    </Row>
  );
}

export function ChoiceRow<Name extends SettingOf<string | number>>({
  name,
  options,
  ...row
}: RowProps & { name: Name; options: readonly (readonly [Settings[Name], string])[] }) {
  const [chosen, change] = useSetting(name);
  return (
    <Row {...row}>
      <Choice
        label={row.label}
        options={options.map(([value, label]) => ({ value, label }))}
        value={chosen}
        onChange={change}
      />
    </Row>
  );
}
