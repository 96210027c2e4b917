import { useDevice } from '@renderer/input';
import { Button, formatMoney, formatNumber, formatPercent, Switch } from '@renderer/ui';
import { MAX_SEED_LENGTH } from '@shared/content/modes';
import { OPTION_CHOICES, OPTION_RANGES, OPTION_SWITCHES, type MatchOptions } from '@shared/content/versus';
import { t } from '@shared/messages';
import { isAmong } from '@shared/words/names';
import { useState } from 'react';
import { ArsenalDialog } from './ArsenalDialog';
import { Stepper } from './Stepper';
import { stepsOf } from './steps';
import { changeOptions } from './store';

type Stepped = keyof typeof OPTION_RANGES | keyof typeof OPTION_CHOICES;

const percent = (value: number): string => formatPercent(value / 100);
const random = (): string => t('screens.seed.random');

const STEPPERS: {
  [Name in Stepped]: { values: readonly MatchOptions[Name][]; textOf: (value: MatchOptions[Name]) => string };
} = {
  rounds: { values: stepsOf(OPTION_RANGES.rounds), textOf: formatNumber },
  money: { values: stepsOf(OPTION_RANGES.money), textOf: formatMoney },
  interest: { values: stepsOf(OPTION_RANGES.interest), textOf: percent },
  health: { values: stepsOf(OPTION_RANGES.health), textOf: formatNumber },
  wind: { values: stepsOf(OPTION_RANGES.wind), textOf: (value) => t('figures.eitherWay', { value }) },
  gravity: { values: stepsOf(OPTION_RANGES.gravity), textOf: percent },
  timer: {
    values: stepsOf(OPTION_RANGES.timer),
    textOf: (seconds) => t('versusScreens.rules.seconds', { seconds }),
  },
  arms: { values: OPTION_CHOICES.arms, textOf: (arms) => t(`versusScreens.rules.arms.${arms}`) },
  order: { values: OPTION_CHOICES.order, textOf: (order) => t(`versusScreens.rules.order.${order}`) },
  walls: {
    values: OPTION_CHOICES.walls,
    textOf: (id) => (id === 'random' ? random() : t(`walls.${id}.name`)),
  },
  landscape: {
    values: OPTION_CHOICES.landscape,
    textOf: (id) => (id === 'random' ? random() : t(`landscapes.${id}.name`)),
  },
  weather: {
    values: OPTION_CHOICES.weather,
    textOf: (id) => (id === 'none' ? t('ui.off') : id === 'random' ? random() : t(`weathers.${id}.name`)),
  },
};

export const optionName = (name: keyof MatchOptions): string => t(`versusScreens.options.${name}.name`);

function SteppedOption<Name extends Stepped>({ name, value }: { name: Name; value: MatchOptions[Name] }) {
  return (
    <Stepper<MatchOptions[Name]>
      {...STEPPERS[name]}
      label={optionName(name)}
      value={value}
      onChange={(chosen) => changeOptions({ [name]: chosen })}
    />
  );
}

function Arsenal({ options }: { options: MatchOptions }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button size="small" onClick={() => setOpen(true)}>
        {t('versusScreens.rules.withheld', { count: options.withheld.length })}
      </Button>
      {isOpen && <ArsenalDialog options={options} onClose={() => setOpen(false)} />}
    </>
  );
}

function SeedField({ seed }: { seed: string }) {
  const onGamepad = useDevice(({ device }) => device === 'gamepad');
  return (
    <input
      aria-label={optionName('seed')}
      value={seed}
      maxLength={MAX_SEED_LENGTH}
      placeholder={onGamepad ? t('versusScreens.rules.seedOnGamepad') : random()}
      spellCheck={false}
      onChange={({ target }) => changeOptions({ seed: target.value })}
    />
  );
}

/** Whatever sets one option. None of them can leave its range. */
export function OptionControl({ name, options }: { name: keyof MatchOptions; options: MatchOptions }) {
  if (name === 'seed') return <SeedField seed={options.seed} />;
  if (name === 'withheld') return <Arsenal options={options} />;
  if (!isAmong(OPTION_SWITCHES, name)) return <SteppedOption name={name} value={options[name]} />;
  return (
    <Switch
      label={optionName(name)}
      checked={options[name]}
      onChange={(on) => changeOptions({ [name]: on })}
    />
  );
}
