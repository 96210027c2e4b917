import { useDevice } from '@renderer/input';
import { MAX_SEED_LENGTH } from '@shared/content/modes';
import { t } from '@shared/messages';

interface Props {
  seed: string;
  onChange: (seed: string) => void;
  onEnter: () => void;
}

export function SeedInput({ seed, onChange, onEnter }: Props) {
  const onGamepad = useDevice(({ device }) => device === 'gamepad');
  return (
    <input
      value={seed}
      maxLength={MAX_SEED_LENGTH}
      placeholder={onGamepad ? t('screens.seed.randomOnGamepad') : t('screens.seed.random')}
      spellCheck={false}
      onChange={({ target }) => onChange(target.value)}
      onKeyDown={({ key }) => {
        if (key === 'Enter') onEnter();
      }}
    />
  );
}
