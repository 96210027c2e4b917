import { Art, RelicChip } from '@renderer/descent';
import { request } from '@renderer/game/connection';
import { Track } from '@renderer/hud';
import { Button, formatMoney, formatNumber, Icon, Meter, Tooltip } from '@renderer/ui';
import { DESCENT } from '@shared/content/descent/tuning';
import { TRACK } from '@shared/content/madness';
import { t } from '@shared/messages';
import type { PlayerView } from '@shared/view';
import { wareName } from '@shared/words/wares';
import { useState, type ReactNode } from 'react';
import { BuildButton } from '../build/BuildButton';
import { Mount } from '../parts/Mount';
import { usePrizeText } from '../parts/prizes';
import { useDescent } from '../parts/useDescent';
import styles from './StatusBar.module.css';

/** By how much a figure has just changed, floating away from it. */
function Change({ of: value }: { of: number }) {
  const [last, setLast] = useState({ value, by: 0 });
  if (last.value !== value) setLast({ value, by: value - last.value });
  if (last.by === 0) return null;
  return (
    <span key={value} aria-hidden className={styles.change}>
      {t(last.by > 0 ? 'descent.status.up' : 'descent.status.down', { amount: Math.abs(last.by) })}
    </span>
  );
}

interface GaugeProps {
  name: 'hull' | 'madness' | 'money' | 'nerve';
  value: number;
  text: string;
  picture?: ReactNode;
  children?: ReactNode;
}

function Gauge({ name, value, text, picture, children }: GaugeProps) {
  const label = t(`descent.status.${name}.name`);
  return (
    <Tooltip title={label} content={t(`descent.status.${name}.tip`, TRACK)} side="below">
      <div role="group" tabIndex={0} aria-label={label} className={styles.gauge} data-gauge={name}>
        {picture}
        <p>
          <span className="caption">{label}</span> <strong>{text}</strong>
          <Change of={value} />
        </p>
        {children}
      </div>
    </Tooltip>
  );
}

function Belt({ items }: Pick<PlayerView, 'items'>) {
  const prizeText = usePrizeText();
  const held = items.flatMap((slot) => Array.from({ length: slot.count }, () => slot));
  return (
    <ul aria-label={t('descent.status.belt')} className={styles.belt}>
      {Array.from({ length: Math.max(DESCENT.beltSize, held.length) }, (_, place) => {
        const slot = held[place];
        return (
          <li key={place}>
            {slot && (
              <Tooltip
                title={wareName(slot.item)}
                content={prizeText({ kind: 'item', id: slot.item })}
                side="below"
              >
                <span role="img" tabIndex={0} aria-label={wareName(slot.item)}>
                  <Icon name={slot.item} size={2.4} />
                </span>
              </Tooltip>
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** All that carries over, above every scene. */
export function StatusBar() {
  const { player, descent } = useDescent();
  const { hull, maxHull, scene, relics, rack } = descent;
  const { madness, money, nerve } = player;
  return (
    <section aria-label={t('descent.status.label')} className={styles.status}>
      <div className={styles.gauges}>
        <Gauge
          name="hull"
          value={hull}
          text={t('figures.outOf', { value: hull, goal: maxHull })}
          picture={<Art of="nodes" id="hull" size={2.6} />}
        >
          <Meter label={t('descent.status.hull.name')} value={hull} max={maxHull} color="var(--green)" />
        </Gauge>
        <Gauge name="madness" value={madness} text={formatNumber(madness)}>
          <Track
            slot={madness}
            swirlsPaid={player.swirlsPaid}
            forecast={scene?.kind === 'throw' ? scene.forecast : null}
          />
        </Gauge>
        <Gauge name="money" value={money} text={formatMoney(money)} />
        <Gauge name="nerve" value={nerve} text={formatNumber(nerve)} />
        <Belt items={player.items} />
        <BuildButton size="small" />
        <Button
          size="small"
          glyph="pause"
          aria-label={t('screens.shop.pause')}
          onClick={() => void request('pause', true)}
        />
      </div>
      <div className={styles.holdings}>
        <ul aria-label={t('descent.build.relics')} className={styles.relics}>
          {relics.map(({ id, tally }) => (
            <li key={id}>
              <RelicChip id={id} tally={tally} size={2.4} side="below" />
            </li>
          ))}
        </ul>
        <ul aria-label={t('descent.build.rack')} className={styles.rack}>
          {rack.map((mount) => (
            <li key={mount.weapon}>
              <Mount {...mount} />
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
