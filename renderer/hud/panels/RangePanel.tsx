import { request, send } from '@renderer/game/connection';
import { closePanel, togglePanel } from '@renderer/input/turn';
import { Button, Choice, formatNumber, Slider, Switch } from '@renderer/ui';
import type { CommandOf } from '@shared/commands';
import { WALL_MODES } from '@shared/content/field';
import { TRACK } from '@shared/content/madness';
import { WEATHERS } from '@shared/content/weather';
import { t } from '@shared/messages';
import type { ReactNode } from 'react';
import { useBattle } from '../useBattle';
import styles from './RangePanel.module.css';
import { Sheet } from './Sheet';

const CALM = 'none';

const arrange = (changes: Omit<CommandOf<'arrange'>, 'type'>): void => send({ type: 'arrange', ...changes });

function Setting({ name, note, children }: { name: string; note?: string; children: ReactNode }) {
  return (
    <div className={styles.setting}>
      <span className="caption" aria-hidden>
        {name}
      </span>
      {children}
      {note && <p>{note}</p>}
    </div>
  );
}

function Field() {
  const { walls, weather } = useBattle(({ round }) => round);
  const [wallsName, weatherName] = [t('hud.range.walls'), t('hud.range.weather')];
  return (
    <>
      <Setting name={wallsName} note={t(`walls.${walls}.description`)}>
        <Choice
          label={wallsName}
          options={WALL_MODES.map((value) => ({ value, label: t(`walls.${value}.name`) }))}
          value={walls}
          onChange={(chosen) => arrange({ walls: chosen })}
        />
      </Setting>
      <Setting name={weatherName} note={weather ? t(`weathers.${weather}.description`) : undefined}>
        <Choice
          label={weatherName}
          options={([CALM, ...WEATHERS] as const).map((value) => ({
            value,
            label: t(value === CALM ? 'hud.range.calm' : `weathers.${value}.name`),
          }))}
          value={weather ?? CALM}
          onChange={(chosen) => arrange({ weather: chosen === CALM ? null : chosen })}
        />
      </Setting>
    </>
  );
}

function Switches() {
  const hasObjects = useBattle(({ round }) => round.scenery.length > 0);
  const returnsFire = useBattle((_, { tanks }) => tanks.some(({ enemy }) => enemy && enemy !== 'dummy'));
  const [objectsName, fireName] = [t('hud.range.objects'), t('hud.range.returnFire')];
  return (
    <div className={styles.switches}>
      <Setting name={objectsName} note={t('hud.range.objectsNote')}>
        <Switch label={objectsName} checked={hasObjects} onChange={(objects) => arrange({ objects })} />
      </Setting>
      <Setting name={fireName} note={t('hud.range.returnFireNote')}>
        <Switch label={fireName} checked={returnsFire} onChange={(returnFire) => arrange({ returnFire })} />
      </Setting>
    </div>
  );
}

/** A slider keeps the sideways keys, so each has a row to itself. */
function Sliders() {
  const wind = useBattle((_, battle) => battle.wind);
  const windRange = useBattle(({ round }) => round.windRange);
  const madness = useBattle(({ player }) => player.madness);
  const [windName, madnessName] = [t('hud.wind.name'), t('hud.madness.name')];
  return (
    <>
      <Setting name={windName}>
        <Slider
          label={windName}
          min={-windRange}
          max={windRange}
          value={wind}
          text={t('hud.range.wind', { way: wind < 0 ? 'left' : 'right', speed: Math.abs(wind) })}
          onChange={(value) => arrange({ wind: value })}
        />
      </Setting>
      <Setting name={madnessName} note={t('hud.range.madnessNote')}>
        <Slider
          label={madnessName}
          min={TRACK.firstSlot}
          max={TRACK.lastSlot}
          value={madness}
          text={formatNumber(madness)}
          onChange={(value) => arrange({ madness: value })}
        />
      </Setting>
    </>
  );
}

/** Each change shows on the field at once. */
export function RangePanel() {
  return (
    <Sheet name={t('modes.range')} place="sky" className={styles.panel}>
      <div className={styles.actions}>
        <h2 className="display">{t('modes.range')}</h2>
        <Button size="small" glyph="target" onClick={() => togglePanel('weapons')}>
          {t('hud.range.weapons')}
        </Button>
        <Button size="small" glyph="bolt" onClick={() => togglePanel('items')}>
          {t('hud.range.items')}
        </Button>
        <Button
          size="small"
          glyph="undo"
          onClick={() => {
            closePanel();
            arrange({ restore: true });
          }}
        >
          {t('hud.range.restore')}
        </Button>
        <Button size="small" glyph="left" onClick={() => void request('leave')}>
          {t('hud.range.leave')}
        </Button>
      </div>
      <Field />
      <Switches />
      <Sliders />
    </Sheet>
  );
}
