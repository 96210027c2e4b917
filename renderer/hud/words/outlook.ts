// How things stand, in words that are both shown and spoken.
import { namingOf } from '@renderer/game/sides';
import { bearingOf, standingFoes } from '@renderer/game/targets';
import { formatNumber } from '@renderer/ui/format';
import { t } from '@shared/messages';
import type { Forecast, RunView } from '@shared/view';

export const sentences = (...all: (string | false | null | undefined)[]): string =>
  all.filter(Boolean).join(' ');

export function roundName({ setup, round }: RunView): string {
  if (setup.match) return t('hud.match.round', { number: round.number, rounds: setup.match.options.rounds });
  if (setup.mode === 'range') return t('modes.range');
  return t(setup.mode === 'training' ? 'hud.round.lesson' : 'hud.round.round', { number: round.number });
}

export const describeWind = (wind: number): string =>
  wind === 0
    ? t('narration.wind.none')
    : t(wind < 0 ? 'narration.wind.left' : 'narration.wind.right', { speed: formatNumber(Math.abs(wind)) });

function describeFoe(view: RunView, foe: number): string {
  const { across, rise } = bearingOf(view, foe) ?? { across: 0, rise: 0 };
  return t('narration.bearing', {
    name: t('hud.tank.name', namingOf(view, foe)),
    range: Math.abs(across),
    way: across < 0 ? 'left' : 'right',
    height: Math.abs(rise),
    level: rise < 0 ? 'below' : 'above',
  });
}

export const describeFoes = (view: RunView): string =>
  sentences(...standingFoes(view).map((foe) => describeFoe(view, foe)));

export function describeWeather({ battle, player }: RunView): string | null {
  const kind = battle?.weather?.kind;
  if (!kind) return null;
  return sentences(t(`weathers.${kind}.description`), player.inWeather && t('hud.weather.inItsWay'));
}

/** The values by which a message says how far a shot fell from its target. */
export const missBy = (miss: number) => ({ distance: Math.abs(miss), side: miss < 0 ? 'short' : 'long' });

function threatIn({ whisper, overload }: Forecast): 'whisper' | 'overload' | 'both' {
  if (whisper && overload) return 'both';
  return whisper ? 'whisper' : 'overload';
}

export function describeForecast(slot: number, forecast: Forecast): string {
  const { certain, atWorst, fatal } = forecast;
  if (fatal) return t('narration.forecast.fatal');
  return sentences(
    certain > slot && t('narration.forecast.move', { slot: certain }),
    atWorst > certain && t('narration.forecast.risk', { threat: threatIn(forecast), slot: atWorst }),
  );
}

/** A few words on the madness that is coming from elsewhere than the dice, or that will be the end. */
export function warningOf(forecast: Forecast): { text: string; isDeadly: boolean } | null {
  const { certain, atWorst, whisper, overload, fatal, mayBeFatal } = forecast;
  if (fatal) return { text: t('narration.warning.fatal'), isDeadly: true };
  if (!whisper && !overload) return null;
  const threat = threatIn(forecast);
  if (mayBeFatal) return { text: t('narration.warning.deadly', { threat }), isDeadly: true };
  const madness = atWorst - certain;
  const text =
    madness > 0 ? t('narration.warning.costs', { threat, madness }) : t('narration.warning.due', { threat });
  return { text, isDeadly: false };
}

/** What to know as a turn begins. */
export function describeProspects(view: RunView): string {
  const forecast = view.player.weapons[0]?.forecast;
  const weather = view.battle?.weather;
  const warning = forecast && warningOf(forecast);
  return sentences(
    describeWind(view.battle?.wind ?? 0),
    weather && t('narration.weather.due', { name: t(`weathers.${weather.kind}.name`) }),
    describeWeather(view),
    warning && t('narration.warning.spoken', { warning: warning.text }),
  );
}
