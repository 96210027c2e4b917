// Events in words: the feed under each tank's plate, and what a screen reader hears.
import { formatCount, formatMoney, formatNumber } from '@renderer/ui/format';
import { TINT_NAMES } from '@shared/content/cracks';
import { PLAYER_TANK } from '@shared/content/field';
import { ITEMS } from '@shared/content/items';
import { FACES, TRACK, type DieKind } from '@shared/content/madness';
import { POWERS } from '@shared/content/powers';
import { TIERS } from '@shared/content/rounds';
import type { GameEvent, MadnessCause, ShotReport } from '@shared/events';
import type { DamageCause } from '@shared/run';
import type { Forecast, RunView } from '@shared/view';

export const countDice = (count: number, kind: DieKind): string =>
  `${count} ${kind} ${count === 1 ? 'die' : 'dice'}`;

export const roundName = ({ setup, round }: RunView): string =>
  `${setup.mode === 'training' ? 'Lesson' : 'Round'} ${round.number}`;

export const describeWind = (wind: number): string =>
  wind === 0 ? 'No wind.' : `Wind ${formatNumber(Math.abs(wind))} to the ${wind < 0 ? 'left' : 'right'}.`;

export function describeForecast(
  slot: number,
  { certain, atWorst, whisper, overload, fatal }: Forecast,
): string {
  if (fatal) return 'This roll is fatal.';
  const threats = [whisper && 'the whisper', overload && 'the overload'].filter(Boolean).join(' and ');
  const move = certain > slot ? `This turn takes you to slot ${certain}.` : '';
  const risk = atWorst > certain ? `With ${threats}, you may end on slot ${atWorst}.` : '';
  return `${move} ${risk}`.trim();
}

/** A few words on the madness that is coming from elsewhere than the dice, or that will be the end. */
export function warningOf(forecast: Forecast): { text: string; isDeadly: boolean } | null {
  const { certain, atWorst, whisper, overload, fatal } = forecast;
  if (fatal) return { text: 'Fatal roll', isDeadly: true };
  if (!whisper && !overload) return null;
  const threats = [whisper && 'Whisper', overload && 'Overload'].filter(Boolean).join(' + ');
  if (atWorst >= TRACK.deathSlot) return { text: `${threats} may kill you`, isDeadly: true };
  return { text: atWorst > certain ? `${threats}: +${atWorst - certain} madness` : threats, isDeadly: false };
}

/** Why a figure changed. */
export interface Change {
  side: 'player' | 'enemy';
  figure: 'health' | 'shield' | 'madness';
  amount: number;
  why: string;
}

const DAMAGE_CAUSES: Record<DamageCause, string> = {
  shell: 'Shell',
  fall: 'Fall',
  rupture: 'Rupture',
  'own-weapon': 'Own weapon',
};

const MADNESS_CAUSES: Record<MadnessCause, string> = {
  roll: 'Your tentacles',
  enemy: 'Enemy’s tentacles',
  whisper: 'A crack whispered',
  overload: 'Overload',
  curse: 'Cursed shell',
  seal: 'Crack sealed',
  sedative: 'Sedative',
};

const REMEDIES = { ...ITEMS, ...POWERS };

const sideOf = (tank: number): Change['side'] => (tank === PLAYER_TANK ? 'player' : 'enemy');

export function changesIn(event: GameEvent): Change[] {
  const change = (tank: number, figure: Change['figure'], amount: number, why: string): Change[] =>
    amount === 0 ? [] : [{ side: sideOf(tank), figure, amount, why }];
  switch (event.type) {
    case 'damaged':
      return [
        ...change(event.tank, 'shield', -event.absorbed, DAMAGE_CAUSES[event.cause]),
        ...change(event.tank, 'health', -event.amount, DAMAGE_CAUSES[event.cause]),
      ];
    case 'healed':
      return change(event.tank, 'health', event.amount, REMEDIES[event.source].name);
    case 'shielded':
      return change(event.tank, 'shield', event.amount, 'Raised');
    case 'madnessChanged':
      return change(PLAYER_TANK, 'madness', event.to - event.from, MADNESS_CAUSES[event.cause]);
    default:
      return [];
  }
}

function describeShot({ owner, weapon, damage, selfDamage }: ShotReport, { battle }: RunView): string {
  if (weapon === 'tracer') return 'Your tracer has landed.';
  const [shooter, target] = owner === PLAYER_TANK ? ['You', 'the enemy'] : ['The enemy', 'you'];
  const outcome = damage > 0 ? `${shooter} hit ${target} for ${damage}.` : `${shooter} missed.`;
  const backfire = selfDamage > 0 ? ` ${shooter} took ${selfDamage}.` : '';
  const healths = battle?.tanks.map(
    ({ health }, tank) => ` ${tank === PLAYER_TANK ? 'Your' : 'Enemy'} health ${health}.`,
  );
  return outcome + backfire + (damage + selfDamage > 0 ? (healths?.join('') ?? '') : '');
}

function describeTurn({ battle, player }: RunView): string {
  const forecast = player.weapons[0]?.forecast;
  const warning = forecast && warningOf(forecast);
  return `Your turn. ${describeWind(battle?.wind ?? 0)}${warning ? ` ${warning.text}.` : ''}`;
}

export function speak(event: GameEvent, view: RunView): string | null {
  switch (event.type) {
    case 'roundStarted':
      return `${roundName(view)}, ${TIERS[view.round.tier].name}. Enemy health ${view.round.enemyHealth}.`;
    case 'turnStarted':
      return event.tank === PLAYER_TANK ? describeTurn(view) : 'Enemy’s turn.';
    case 'diceRolled': {
      const faces = event.dice.map(({ face }) => FACES[face].name.toLowerCase()).join(', ');
      return `${event.roller === 'player' ? 'You' : 'The enemy'} rolled ${faces}.`;
    }
    case 'shotResolved':
      return describeShot(event.report, view);
    case 'madnessChanged':
      return `${MADNESS_CAUSES[event.cause]}: madness ${event.to}${event.stoppedAtSwirl ? ', stopped at a swirl' : ''}.`;
    case 'sealed':
      return `${TINT_NAMES[event.color]} crack sealed.`;
    case 'ruptured':
      return `${TINT_NAMES[event.color]} crack ruptured, ${formatCount(event.cells, 'cell')}.`;
    case 'nukeAimed':
      return 'The enemy has aimed a nuclear weapon.';
    case 'itemUsed':
      return `${ITEMS[event.item].name} used.`;
    case 'moneyEarned':
      return `Earned ${formatMoney(event.amount)}.`;
    default:
      return null;
  }
}
