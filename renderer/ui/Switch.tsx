import { t } from '@shared/messages';
import { Pressable } from './Button';
import styles from './controls.module.css';

interface SwitchProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, checked, onChange }: SwitchProps) {
  return (
    <Pressable
      role="switch"
      aria-label={label}
      aria-checked={checked}
      className={styles.switch}
      onClick={() => onChange(!checked)}
    >
      <span className={styles.track} />
      <span>{t(checked ? 'ui.on' : 'ui.off')}</span>
    </Pressable>
  );
}
