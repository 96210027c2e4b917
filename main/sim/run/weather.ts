// Weather is forecast as an exchange begins, and strikes as it ends.
import { FIELD_WIDTH, TANK } from '@shared/content/field';
import { METEORS, TIDE, type Weather, type WeatherId } from '@shared/content/weather';
import { clamp, type Point } from '@shared/math';
import { hurt } from '../artillery/damage';
import { addShell } from '../artillery/shot';
import { isAlive } from '../artillery/sides';
import { madden } from '../model/condition';
import { standingActors, type Actor, type Play } from '../model/play';
import { pick, randomInt } from '../random';
import { beginUnfiredShot } from './hazards';

const METEOR = { height: -80, stagger: 130, speed: 9 };

export function beginWeather(kind: WeatherId | null): Weather | null {
  if (kind === 'tide') return { kind, level: TIDE.start, next: TIDE.start };
  return kind && { kind, marks: [] };
}

export function forecastWeather({ state, battle }: Play): void {
  const { weather } = battle;
  if (weather?.kind === 'tide') weather.next = Math.max(TIDE.highest, weather.level - TIDE.rise);
  if (weather?.kind !== 'meteors') return;
  const { wind } = state.streams;
  const near = pick(wind, battle.bodies.filter(isAlive)).x + randomInt(wind, -METEORS.stray, METEORS.stray);
  const anywhere = Array.from({ length: METEORS.count - 1 }, () => randomInt(wind, 0, FIELD_WIDTH));
  weather.marks = [clamp(near, 0, FIELD_WIDTH), ...anywhere];
}

export const isUnderMeteor = ({ rules, battle: { weather } }: Play, { x }: Point): boolean =>
  weather?.kind === 'meteors' &&
  weather.marks.some((mark) => Math.abs(mark - x) < rules.hazards.meteor.radius + TANK.halfWidth);

export function isInWeather(actor: Actor): boolean {
  const { weather } = actor.battle;
  return weather?.kind === 'tide' ? actor.tank.y > weather.next : isUnderMeteor(actor, actor.tank);
}

/** Says whether that has begun a shot. */
export function strikeWeather(play: Play): boolean {
  const { battle, events } = play;
  const { weather } = battle;
  if (!weather) return false;
  events.push({ type: 'weatherStruck', weather: weather.kind });
  if (weather.kind === 'meteors') {
    const { shot } = beginUnfiredShot(play, { hazard: 'meteor' });
    weather.marks.forEach((x, index) =>
      addShell(shot, { x, y: METEOR.height - index * METEOR.stagger, vx: 0, vy: METEOR.speed }, 1, 1),
    );
    return true;
  }

  weather.level = weather.next;
  const drowned = battle.bodies.flatMap((body, id) => (isAlive(body) && body.y > weather.level ? [id] : []));
  if (drowned.length === 0) return false;
  for (const actor of standingActors(play).filter(({ tankId }) => drowned.includes(tankId))) {
    // Like an enemy's roll, it is an action of its own.
    actor.bout.turn.stoppedAtSwirl = false;
    madden(actor, TIDE.madness, 'tide');
    battle.agenda.unshift({ do: 'levelUp', seat: actor.seat });
  }
  const strike = beginUnfiredShot(play);
  for (const id of drowned) hurt(strike, id, TIDE.damage, 'blast');
  return true;
}
