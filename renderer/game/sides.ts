import { hasCallsign } from '@shared/content/callsigns';
import { t } from '@shared/messages';
import type { RunView } from '@shared/view';
import { enemyName } from '@shared/words/callsigns';
import { seatOfTank } from './match';

export type Side = 'player' | 'ally' | 'enemy';

/** Whose a tank is, as the player who is watching sees it. */
export function sideOf({ player, battle }: RunView, tank: number): Side {
  if (tank === player.tank) return 'player';
  return battle?.tanks[tank]?.team === player.team ? 'ally' : 'enemy';
}

function isOwnDecoy({ player, battle }: RunView, tank: number): boolean {
  const { seat, vital } = battle?.tanks[tank] ?? {};
  return seat === player.seat && vital === false;
}

/** Wrecks are included, so that a tank keeps its place and its number all round. The player's decoys are not. */
export const tanksOn = (view: RunView, side: Side): number[] =>
  [...(view.battle?.tanks.keys() ?? [])].filter(
    (tank) => sideOf(view, tank) === side && !isOwnDecoy(view, tank),
  );

/** The values by which a message names a tank. An enemy goes by a number only when there are several. */
export function whoIs(
  view: RunView,
  tank: number,
): { who: Side | 'numberedEnemy' | 'decoy'; number: number } {
  if (isOwnDecoy(view, tank)) return { who: 'decoy', number: 1 };
  const side = sideOf(view, tank);
  const fellows = tanksOn(view, side);
  const who = side === 'enemy' && fellows.length > 1 ? 'numberedEnemy' : side;
  return { who, number: fellows.indexOf(tank) + 1 };
}

/** Its number among the Descent's enemies of its kind; null if it is the only one. */
export function placeAmongKin({ battle }: RunView, tank: number): number | null {
  const tanks = battle?.tanks ?? [];
  const kin = [...tanks.keys()].filter((other) => tanks[other]?.form === tanks[tank]?.form);
  return kin.length > 1 ? kin.indexOf(tank) + 1 : null;
}

/** As `whoIs`, but a lone enemy goes by its callsign, the Descent's by their kinds, and a match's tank by its seat. Accessible names keep to `whoIs`, so that they never change. */
export function namingOf(view: RunView, tank: number): { who: string; number: number; name: string } {
  const { who, number } = whoIs(view, tank);
  const form = view.battle?.tanks[tank]?.form;
  if (form) {
    const [name, place] = [t(`foes.${form}.name`), placeAmongKin(view, tank)];
    return { who: 'named', number, name: place ? t('hud.descent.numbered', { name, number: place }) : name };
  }
  const name = seatOfTank(view, tank)?.name;
  if (name !== undefined) {
    const isDecoy = view.battle?.tanks[tank]?.vital === false;
    return { who: 'named', number, name: isDecoy ? t('hud.match.decoy', { name }) : name };
  }
  return {
    who: who === 'enemy' && hasCallsign(view.setup) ? 'named' : who,
    number,
    name: enemyName(view.round),
  };
}

/** The tank that is choosing or firing; null between turns. */
export function actingTank({ phase, player }: RunView): number | null {
  if (phase.kind === 'roll' || phase.kind === 'aim') return player.tank;
  if (phase.kind === 'thinking') return phase.tank;
  return phase.kind === 'shot' ? phase.owner : null;
}
