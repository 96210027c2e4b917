// The few words and figures that say what a frame's picture cannot.
import type { WareId } from '@shared/commands';
import { TANK } from '@shared/content/field';
import { SET, type DemoFrame } from '@shared/demonstration';
import type { GameEvent } from '@shared/events';
import { sum } from '@shared/math';
import { t } from '@shared/messages';
import { wareName } from '@shared/words/wares';
import { INK, type Pen } from './pen';

type Caption = [text: string, color: string];

/** What has become of one tank in the present act. */
function fortunesOf(tank: number, act: readonly GameEvent[]): Caption[] {
  const own = act.filter((event) => 'tank' in event && event.tank === tank);
  const lost = sum(own.map((event) => (event.type === 'damaged' ? event.amount : 0)));
  const blocked = sum(own.map((event) => (event.type === 'damaged' ? event.absorbed : 0)));
  const gained = sum(
    own.map((event) => (event.type === 'healed' || event.type === 'shielded' ? event.amount : 0)),
  );
  if (lost > 0) return [[t('demo.lost', { amount: lost + blocked }), INK.text]];
  if (blocked > 0) return [[t('demo.blocked', { amount: blocked }), INK.own]];
  return gained > 0 ? [[t('demo.gained', { amount: gained }), INK.good]] : [];
}

/** Names what is being fired or used, unless that is the card's own ware and all there is to see. */
function titleOf(opening: GameEvent | undefined, ware: WareId, hasOtherActs: boolean): Caption | undefined {
  if (!hasOtherActs || (opening?.type !== 'fired' && opening?.type !== 'itemUsed')) return undefined;
  const id = opening.type === 'fired' ? opening.weapon : opening.item;
  if (opening.type === 'fired' && opening.tank !== 0)
    return [t('demo.enemyShot', { name: wareName(id) }), INK.foe];
  return [wareName(id), id === ware ? INK.flame : INK.text];
}

export const opensAct = ({ type }: GameEvent): boolean => type === 'fired' || type === 'itemUsed';

/** `act` is all that has happened since the last shot was fired, or item used. */
export function paintCaptions(
  pen: Pen,
  frame: DemoFrame,
  act: readonly GameEvent[],
  ware: WareId,
  hasOtherActs: boolean,
): void {
  const title = titleOf(act.find(opensAct), ware, hasOtherActs);
  if (title) pen.write(title[0], { x: 0, y: SET.top }, title[1]);

  frame.tanks.forEach(({ x, y, conditions, isDecoy }, id) => {
    const states = conditions.map((condition): Caption => [t(`conditions.${condition}.name`), INK.occult]);
    [...(isDecoy ? [] : fortunesOf(id, act)), ...states].forEach(([text, color], line) =>
      pen.write(text, { x, y: y - TANK.shieldRadius - 26 - line * pen.em }, color),
    );
  });

  const foot = { x: SET.width / 2, y: SET.top + SET.height };
  if (frame.wind !== 0) pen.write(t('demo.wind', { strength: Math.abs(frame.wind) }), foot, INK.text);
  const moved = sum(act.map((event) => (event.type === 'madnessChanged' ? event.to - event.from : 0)));
  if (frame.madness !== null)
    pen.write(
      t(moved === 0 ? 'demo.madness' : 'demo.madnessMoved', {
        from: frame.madness - moved,
        to: frame.madness,
      }),
      { ...foot, x: SET.width },
      moved === 0 ? INK.occult : moved > 0 ? INK.bad : INK.good,
    );
}
