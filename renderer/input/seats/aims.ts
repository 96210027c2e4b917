// Each seat of a match keeps its own aim, weapon and target, while the one aim in progress passes between them.
import { useAim, type AimInProgress } from '@renderer/game/aim';
import { seatOfTank } from '@renderer/game/match';
import { aimAt, lastTarget, standingFoes } from '@renderer/game/targets';
import type { RunView } from '@shared/view';

type Kept = Pick<AimInProgress, 'angle' | 'power' | 'weapon' | 'target'>;

const kept = new Map<number, Kept>();

export const forgetAims = (): void => kept.clear();

/** Call as the seat's turn ends. */
export function keepAim(seat: number): void {
  const { angle, power, weapon, target } = useAim.getState();
  kept.set(seat, { angle, power, weapon, target });
}

/** What a turn starts with. One that is fired instead of rolling would go off at the first press. */
function weaponFor({ player }: RunView, last: Kept['weapon'] | undefined): Kept['weapon'] {
  const loadable = player.weapons.filter(({ ammo, figures }) => ammo !== 0 && figures.use !== 'range');
  return (loadable.find(({ weapon }) => weapon === last) ?? loadable[0])?.weapon ?? 'basic';
}

/** Call as the turn of the view's player begins. A target that has fallen gives way to the next. */
export function takeUpAim(view: RunView): void {
  const own = kept.get(view.player.seat);
  const target = lastTarget(view);
  const isStillGood = own && standingFoes(view).includes(own.target ?? -1);
  useAim.setState({
    ...(isStillGood ? own : aimAt(view, target)),
    target,
    weapon: weaponFor(view, own?.weapon),
    tint: null,
    dragging: false,
  });
}

/** The controls show what a computer does with them. */
export function mirrorComputer(view: RunView): void {
  const tank = view.battle?.tanks[view.player.tank];
  if (!tank || !seatOfTank(view, view.player.tank)?.computer) return;
  const { angle, power, target } = useAim.getState();
  if (angle !== tank.aim.angle || power !== tank.aim.power || target !== null)
    useAim.setState({ ...tank.aim, target: null });
}
