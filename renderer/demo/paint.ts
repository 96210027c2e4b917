import type { WareId } from '@shared/commands';
import { SET, type Demonstration } from '@shared/demonstration';
import { FLASH_FRAMES, paintEvent, paintFlight } from './action';
import { opensAct, paintCaptions } from './captions';
import { paintGround, paintObject, paintTank } from './field';
import { INK, type Pen } from './pen';

const GUSTS = { count: 7, length: 46, apart: 24, stagger: 263 };
const ARC_DOT_EVERY = 4;

function paintWind(pen: Pen, wind: number, frame: number): void {
  if (wind === 0) return;
  for (let gust = 1; gust <= GUSTS.count; gust++) {
    const x = (((gust * GUSTS.stagger + frame * wind) % SET.width) + SET.width) % SET.width;
    pen.faded(0.5, () => pen.box({ x, y: SET.top + gust * GUSTS.apart }, GUSTS.length, 3, INK.faint));
  }
}

/** Any frame can be painted by itself, so a loop may skip frames or stand still. */
export function paintFrame(
  pen: Pen,
  { frames, flights, events }: Demonstration,
  index: number,
  ware: WareId,
): void {
  const frame = frames[index];
  if (!frame) return;
  const past = events.filter((each) => each.frame <= index);
  pen.clear();
  paintWind(pen, frame.wind, index);
  paintGround(pen, frame, frames[0] ?? frame);
  for (const object of frame.objects) paintObject(pen, object, index);
  for (const flight of flights) paintFlight(pen, flight, index);
  for (const [tick, point] of frame.arc.entries())
    if (tick % ARC_DOT_EVERY === 0) pen.disc(point, 4, INK.own);
  for (const each of past) paintEvent(pen, each.event, (index - each.frame) / FLASH_FRAMES, frame.tanks);
  for (const tank of frame.tanks) paintTank(pen, tank);
  const hasOtherActs = events.filter(({ event }) => opensAct(event)).length > 1;
  const began = past.findLast(({ event }) => opensAct(event))?.frame ?? 0;
  const act = past.filter((each) => each.frame >= began).map(({ event }) => event);
  paintCaptions(pen, frame, act, ware, hasOtherActs);
}
