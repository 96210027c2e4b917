// Making a match's set-up, and finding what is wrong with one. The screen, the gateway and the terminal all ask here.
import { COMMANDER_IDS } from './content/commanders';
import { MAX_SEED_LENGTH } from './content/modes';
import {
  COMPUTER_LEVELS,
  HANDICAP,
  NO_HANDICAP,
  OPTION_CHOICES,
  OPTION_RANGES,
  PRESETS,
  SEATS,
  type MatchOptions,
  type MatchSeat,
  type MatchSetup,
  type Range,
} from './content/versus';
import { isUnlimited, WEAPON_IDS, WEAPONS, type WeaponId } from './content/weapons';
import { message, type Message, type Objection, type Say } from './messages/message';

/** Where a thing is set: the line-up as a whole, one field of a seat, or an option. */
export type Where = 'seats' | `seats.${number}.${keyof MatchSeat}` | `options.${keyof MatchOptions}`;
export type Problems = Partial<Record<Where, Message>>;

/** Letter case and outer spaces make no difference to whose name it is. */
export const foldName = (name: string): string => name.normalize('NFC').trim().toLowerCase();

/** Each seat's side, as the first seat that is on it. A seat with no team is a side by itself. */
export const sidesOf = (seats: readonly MatchSeat[]): number[] =>
  seats.map(({ team }, seat) => (team === null ? seat : seats.findIndex((other) => other.team === team)));

/** What a draft or chaos may deal: all that is sold and hurts. */
export const dealtWeapons = ({ withheld }: MatchOptions): WeaponId[] =>
  WEAPON_IDS.filter(
    (id) => !isUnlimited(WEAPONS[id]) && WEAPONS[id].use === 'attack' && WEAPONS[id].damage > 0,
  ).filter((id) => !withheld.includes(id));

/** One more seat, with a name, a colour and a badge that none of these has. */
export function newSeat(seats: readonly MatchSeat[], computer: MatchSeat['computer'], say: Say): MatchSeat {
  const firstFree = (isTaken: (seat: MatchSeat, index: number) => boolean): number => {
    let index = 0;
    while (seats.some((seat) => isTaken(seat, index))) index++;
    return index;
  };
  const nameAt = (index: number): string =>
    say(message(computer ? 'match.computerName' : 'match.personName', { number: index + 1 }));
  return {
    name: nameAt(firstFree(({ name }, index) => foldName(name) === foldName(nameAt(index)))),
    computer,
    color: firstFree(({ color }, index) => color === index),
    badge: firstFree(({ badge }, index) => badge === index),
    team: null,
    commander: 'gunner',
    handicap: NO_HANDICAP,
  };
}

export function defaultMatch(say: Say): MatchSetup {
  const first = newSeat([], null, say);
  return { seats: [first, newSeat([first], null, say)], options: PRESETS.standard };
}

const outside = (value: number, { min, max, step }: Range): Objection =>
  value >= min && value <= max && (value - min) % step === 0
    ? null
    : message('match.problem.range', { min, max, step });

const below = (count: number): Range => ({ min: 0, max: count - 1, step: 1 });

const unlisted = (value: string, list: readonly string[]): Objection =>
  list.includes(value) ? null : message('match.problem.unknown');

/** Of a seat, or of a saved preset. */
export function nameProblem(name: string): Objection {
  if (name.trim() === '') return message('match.problem.noName');
  return Array.from(name.trim()).length > SEATS.nameLength
    ? message('match.problem.longName', { most: SEATS.nameLength })
    : null;
}

/** Of two seats that clash, the later has the problem. */
function seatObjections(seat: MatchSeat, earlier: readonly MatchSeat[]): Record<keyof MatchSeat, Objection> {
  const clash = (field: 'name' | 'color' | 'badge'): Objection =>
    earlier.some((other) => foldName(String(other[field])) === foldName(String(seat[field])))
      ? message(`match.problem.same.${field}`)
      : null;
  return {
    name: nameProblem(seat.name) ?? clash('name'),
    computer: seat.computer === null ? null : unlisted(seat.computer, COMPUTER_LEVELS),
    color: outside(seat.color, below(SEATS.most)) ?? clash('color'),
    badge: outside(seat.badge, below(SEATS.most)) ?? clash('badge'),
    team: seat.team === null ? null : outside(seat.team, below(SEATS.teams)),
    commander: unlisted(seat.commander, COMMANDER_IDS),
    handicap: outside(seat.handicap, HANDICAP),
  };
}

function lineUpObjection(seats: readonly MatchSeat[]): Objection {
  const { fewest, most } = SEATS;
  if (seats.length < fewest || seats.length > most) return message('match.problem.seats', { fewest, most });
  return new Set(sidesOf(seats)).size < 2 ? message('match.problem.oneSide') : null;
}

function withheldObjection(options: MatchOptions): Objection {
  if (options.withheld.some((id) => !WEAPON_IDS.includes(id))) return message('match.problem.unknown');
  const hasNothingToDeal = options.arms !== 'shop' && dealtWeapons(options).length === 0;
  return hasNothingToDeal ? message('match.problem.noWeapons') : null;
}

const keysOf = <Table extends object>(table: Table) => Object.keys(table) as (keyof Table & string)[];

const problemsAt = (place: string, objections: [field: string, Objection][]): Problems =>
  Object.fromEntries(objections.flatMap(([field, why]) => (why ? [[`${place}${field}`, why]] : [])));

export const optionProblems = (options: MatchOptions): Problems =>
  problemsAt('options.', [
    ...keysOf(OPTION_RANGES).map((name): [string, Objection] => [
      name,
      outside(options[name], OPTION_RANGES[name]),
    ]),
    ...keysOf(OPTION_CHOICES).map((name): [string, Objection] => [
      name,
      unlisted(options[name], OPTION_CHOICES[name]),
    ]),
    ['withheld', withheldObjection(options)],
    [
      'seed',
      options.seed.trim().length > MAX_SEED_LENGTH
        ? message('match.problem.longSeed', { most: MAX_SEED_LENGTH })
        : null,
    ],
  ]);

/** Empty when the match can be played. */
export const matchProblems = ({ seats, options }: MatchSetup): Problems => ({
  ...problemsAt('seats', [['', lineUpObjection(seats)]]),
  ...problemsAt(
    'seats.',
    seats.flatMap((seat, index) =>
      Object.entries(seatObjections(seat, seats.slice(0, index))).map(([field, why]): [string, Objection] => [
        `${index}.${field}`,
        why,
      ]),
    ),
  ),
  ...optionProblems(options),
});

/** The first of them, for one who cannot be shown the place: it says where. */
export function firstProblem(problems: Problems): Objection {
  const [where, problem] = Object.entries(problems)[0] ?? [];
  if (!where || !problem) return null;
  return where === 'seats' ? problem : message('match.problem.at', { where, problem });
}
