import { SWIRLS, TRACK } from '@shared/content/madness';
import type { Forecast } from '@shared/view';
import { memo, useId } from 'react';
import { SkullMark, SwirlMark } from './symbols';
import styles from './Track.module.css';
import { girth, RAIL_Y, slotX, spineY, swirlIndex, tentaclePath, TRACK_BOX } from './trackShape';

const SLOTS = Array.from({ length: TRACK.deathSlot }, (_, index) => index + TRACK.firstSlot);
const PLAIN_SLOTS = SLOTS.filter((slot) => slot < TRACK.deathSlot && swirlIndex(slot) < 0);

const at = (slot: number): string => `translate(${slotX(slot)} ${RAIL_Y})`;

interface TrackProps {
  /** May be a fraction, while the marker crawls. */
  slot: number;
  swirlsPaid: number;
  forecast?: Pick<Forecast, 'certain' | 'atWorst'> | null;
}

function Eye({ slot }: { slot: number }) {
  const pupil = 4.5 - (3 * slot) / TRACK.deathSlot;
  return (
    <g className={styles.eye} transform={at(slot)}>
      <circle className={styles.halo} r="21" />
      <path className={styles.lid} d="M-18 0Q0-22 18 0Q0 22-18 0Z" />
      <circle className={styles.iris} r="8.5" />
      <ellipse rx={pupil} ry="7" />
      <circle cx="3.4" cy="-3.6" r="1.7" fill="#fff" />
    </g>
  );
}

/** A solid ring is where the marker will go, and a broken one where it may. */
function ForecastRings({ from, certain, atWorst }: { from: number; certain: number; atWorst: number }) {
  return SLOTS.filter((slot) => slot > from && slot <= atWorst).map((slot) => (
    <g key={slot} transform={at(slot)} className={slot <= certain ? styles.certain : styles.possible}>
      {PLAIN_SLOTS.includes(slot) ? <circle r="9.5" /> : <circle r="19" fillOpacity="0" />}
      {slot === certain && <path d="M-5-26h10l-5 6Z" />}
    </g>
  ));
}

/** Memoised, since the track is drawn again on every frame of a crawl. It has no words. */
const Landmarks = memo(function Landmarks({
  swirlsPaid,
  isDoomed,
}: {
  swirlsPaid: number;
  isDoomed: boolean;
}) {
  return (
    <>
      {SWIRLS.map((swirl, index) => (
        <g key={swirl.slot} transform={at(swirl.slot)}>
          <SwirlMark isPaid={index < swirlsPaid} />
          {swirl.greenDie && (
            <g className={styles.greenDie} data-paid={index < swirlsPaid}>
              <rect x="-6.5" y="19.5" width="13" height="13" rx="3" />
              <path d={index < swirlsPaid ? 'M-3.2 26l2.4 2.6 4-5' : 'M-3 23v.1M0 26v.1M3 29v.1'} />
            </g>
          )}
        </g>
      ))}
      <g className={styles.skull} data-doomed={isDoomed} transform={at(TRACK.deathSlot)}>
        <SkullMark />
      </g>
    </>
  );
});

/** The madness track as a picture: a tentacle that reaches along it, with an eye at its tip. */
export function Track({ slot, swirlsPaid, forecast }: TrackProps) {
  const flesh = useId();
  const tipX = slotX(slot);
  const isDoomed = Math.max(slot, forecast?.atWorst ?? 0) >= TRACK.deathSlot;
  return (
    <svg className={styles.track} viewBox={`0 0 ${TRACK_BOX.width} ${TRACK_BOX.height}`} aria-hidden>
      <linearGradient id={flesh}>
        <stop stopColor="#4b1596" stopOpacity="0" />
        <stop offset={Math.min(0.5, 26 / tipX)} stopColor="#5b1bb0" />
        <stop offset="1" stopColor="#ee35b4" />
      </linearGradient>
      <path className={styles.rail} d={`M${tipX} ${RAIL_Y}H${slotX(TRACK.lastSlot)}`} />
      <path className={styles.tentacle} d={tentaclePath(tipX)} fill={`url(#${flesh})`} />
      {PLAIN_SLOTS.map((plain) => {
        const x = slotX(plain);
        return plain <= slot ? (
          <circle key={plain} className={styles.sucker} cx={x} cy={spineY(x, tipX)} r={girth(x, tipX) / 2} />
        ) : (
          <circle key={plain} className={styles.slot} cx={x} cy={RAIL_Y} r="6.5" />
        );
      })}
      <Landmarks swirlsPaid={swirlsPaid} isDoomed={isDoomed} />
      {forecast && <ForecastRings from={slot} {...forecast} />}
      {slot < TRACK.deathSlot && <Eye slot={slot} />}
    </svg>
  );
}
