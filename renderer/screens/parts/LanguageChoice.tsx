import { Choice } from '@renderer/ui';
import { t } from '@shared/messages';
import { LANGUAGE_NAMES, LANGUAGES } from '@shared/messages/languages';
import type { Settings } from '@shared/settings';
import styles from './LanguageChoice.module.css';

interface LanguageChoiceProps {
  value: Settings['language'];
  onChange: (language: Settings['language']) => void;
  offersSystem?: boolean;
}

/** Every language under its own name, so that whoever cannot read the screen can find theirs. */
export function LanguageChoice({ value, onChange, offersSystem }: LanguageChoiceProps) {
  const languages = LANGUAGES.map((language) => ({
    value: language,
    label: <span lang={language}>{LANGUAGE_NAMES[language]}</span>,
  }));
  const system = { value: 'system' as const, label: t('options.language.system') };
  return (
    <div className={styles.languages}>
      <Choice<Settings['language']>
        label={t('options.language.label')}
        options={offersSystem ? [...languages, system] : languages}
        value={value}
        onChange={onChange}
      />
      <p>{t('options.language.note')}</p>
    </div>
  );
}
