import { useGame } from '@renderer/game/store';
import { seatColor } from '@renderer/theme/seats';
import { formatNumber, Glyph } from '@renderer/ui';
import { FIELD_HEIGHT, FIELD_WIDTH, WALLS, type WallMode } from '@shared/content/field';
import { TIDE } from '@shared/content/weather';
import { clamp, type Point } from '@shared/math';
import { listOf, t } from '@shared/messages';
import { PREVIEW_STRIDE, type Preview, type RoundBrief } from '@shared/view';
import styles from './NextField.module.css';

/** The picture starts this far down the sky. */
const TOP = 100;
const LEVEL_WITHIN = 20;
/** Twice life size, about the middle of its underside. */
const TANK_OUTLINE = 'M-44 0l-10-22h26l10-22h36l10 22h26l-10 22Z';
const METEOR_STREAKS = 'M620 150l-50 90M800 130l-60 110M980 160l-45 80';
const LABEL_MARGIN = 90;

function describe(own: Point, foe: Point): string {
  const rise = Math.round(own.y - foe.y);
  return t('screens.shop.fieldPicture', {
    range: Math.round(Math.abs(foe.x - own.x)),
    side: foe.x < own.x ? 'left' : 'right',
    level: Math.abs(rise) < LEVEL_WITHIN ? 'level' : rise > 0 ? 'above' : 'below',
    rise: Math.abs(rise),
  });
}

function Walls({ mode }: { mode: WallMode }) {
  const { edge, roof } = WALLS[mode];
  if (edge.kind === 'lose') return null;
  const sides = `M0 ${roof ?? TOP}V${FIELD_HEIGHT}M${FIELD_WIDTH} ${roof ?? TOP}V${FIELD_HEIGHT}`;
  return (
    <path
      className={styles.walls}
      data-edge={edge.kind}
      d={roof ? `${sides}M0 ${roof}H${FIELD_WIDTH}` : sides}
    />
  );
}

function Wind({ wind }: { wind: number }) {
  const way = wind === 0 ? 'none' : wind < 0 ? 'left' : 'right';
  const strength = Math.abs(wind);
  return (
    <span role="img" aria-label={t('screens.shop.wind', { way, strength })} className={styles.wind}>
      <Glyph name="wind" />
      {formatNumber(strength)}
      {way !== 'none' && <Glyph name={way} />}
    </span>
  );
}

interface NextFieldProps {
  preview: Preview;
  round: RoundBrief;
  team: number;
}

/** The coming round's ground, tanks, walls, weather and wind. */
export function NextField({ preview: { surface, tanks, wind }, round, team }: NextFieldProps) {
  const seats = useGame(({ view }) => view?.match?.seats);
  const shopper = useGame(({ view }) => view?.match?.acting);
  const own = tanks[shopper ?? -1] ?? tanks.find((tank) => tank.team === team);
  const foe = tanks.find((tank) => tank.team !== team);
  const skyline = surface.map((y, column) => `${column * PREVIEW_STRIDE} ${y}`).join('L');
  const features = [
    ...(round.weather ? [t(`weathers.${round.weather}.name`)] : []),
    ...[...new Set(round.scenery)].map((kind) => t(`objects.${kind}.name`)),
  ];
  return (
    <figure aria-label={t('screens.shop.field')} className={styles.field}>
      <figcaption>
        <span className="caption">{t('screens.shop.field')}</span>
        <Wind wind={wind} />
      </figcaption>
      <svg
        role="img"
        aria-label={own && foe && describe(own, foe)}
        viewBox={`0 ${TOP} ${FIELD_WIDTH} ${FIELD_HEIGHT - TOP}`}
      >
        {round.weather === 'meteors' && <path className={styles.meteors} d={METEOR_STREAKS} />}
        <path className={styles.ground} d={`M${skyline}H${FIELD_WIDTH}V${FIELD_HEIGHT}H0Z`} />
        <path className={styles.skyline} d={`M${skyline}`} />
        {round.weather === 'tide' && (
          <rect className={styles.tide} y={TIDE.start} width={FIELD_WIDTH} height={FIELD_HEIGHT} />
        )}
        <Walls mode={round.walls} />
        {tanks.map((tank, id) => (
          <path
            key={id}
            className={tank.team === team ? styles.own : styles.foe}
            style={seats?.[id] && { fill: seatColor(seats[id].color) }}
            d={TANK_OUTLINE}
            transform={`translate(${tank.x} ${tank.y})`}
          />
        ))}
        {own && (
          <text
            className={styles.own}
            style={seats && { fill: 'var(--text)' }}
            x={clamp(own.x, LABEL_MARGIN, FIELD_WIDTH - LABEL_MARGIN)}
            y={own.y - 66}
          >
            {t('screens.shop.you')}
          </text>
        )}
      </svg>
      {features.length > 0 && <p>{listOf(features, 'unit')}</p>}
    </figure>
  );
}
