import { Choice, formatPercent, Slider, Switch } from '@renderer/ui';
import { t } from '@shared/messages';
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

/** A setting's row takes its label from the catalogue. */
interface SettingProps<Name> {
  name: Name;
  hint?: string;
}

const nameOf = (setting: SettingOf<boolean | string | number>): string => t(`options.${setting}.label`);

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

export function SwitchRow({ name, hint }: SettingProps<SettingOf<boolean>>) {
  const label = nameOf(name);
  const [checked, change] = useSetting(name);
  return (
    <Row label={label} hint={hint}>
      <Switch label={label} checked={checked} onChange={change} />
    </Row>
  );
}

export function ShareRow({ name, hint }: SettingProps<SettingOf<number>>) {
  const label = nameOf(name);
  const [share, change] = useSetting(name);
  return (
    <Row label={label} hint={hint}>
      <Slider label={label} value={share} max={1} step={0.05} text={formatPercent(share)} onChange={change} />
    </Row>
  );
}

export function ChoiceRow<Name extends SettingOf<string | number>>({
  name,
  options,
  labelOf,
  hint,
}: SettingProps<Name> & { options: readonly Settings[Name][]; labelOf: (value: Settings[Name]) => string }) {
  const label = nameOf(name);
  const [chosen, change] = useSetting(name);
  return (
    <Row label={label} hint={hint}>
      <Choice
        label={label}
        options={options.map((value) => ({ value, label: labelOf(value) }))}
        value={chosen}
        onChange={change}
      />
    </Row>
  );
}
