// What the screen is told of a match. Its options are in the run's set-up.
import type { MatchSeat } from './content/versus';
import type { WeaponId } from './content/weapons';
import type { WeaponFigures } from './view';

/** `damage` scores only in a draft, where going mad forfeits it. */
export type PointsReason = 'kill' | 'round' | 'ownGoal' | 'damage' | 'madness';

export interface SeatView extends MatchSeat {
  /** The first seat on its side. It is the `team` of its tanks. */
  side: number;
  score: number;
  /** These two are its side's. `place` counts from 1. */
  sideScore: number;
  place: number;
  money: number;
  madness: number;
  /** Over the whole match. */
  kills: number;
  damage: number;
  /** It is in the round. Between battles, everyone is. */
  standing: boolean;
  /** Its shot waits for the volley. */
  aimSet: boolean;
  /** Of the round being played, or just over. What is lost is below 0. */
  round: { points: Record<PointsReason, number>; kills: number; damage: number; earned: number };
  /** Paid as the last round ended, so both its table and the next shop can show it. */
  allowance: { wage: number; grant: number; interest: number };
}

export interface DraftCard {
  /** Pick it with `choose`. */
  option: string;
  weapon: WeaponId;
  figures: WeaponFigures;
  takenBy: number | null;
}

export interface MatchView {
  seats: SeatView[];
  hasTeams: boolean;
  /** The seat whose turn, shot, shop, pick, level-up or whisper it is. It is then also the view's `player`. */
  acting: number | null;
  /** The seats, in the order of this round's turns. */
  order: number[];
  /** The damage that every tank will take as this exchange ends. */
  suddenDeath: number;
  timer: { ticksLeft: number; ticks: number } | null;
  /** No person is left in the round, so `skipRound` is open. */
  canSkip: boolean;
  /** While weapons are being picked. `picks` is how many each seat gets. */
  draft: { spread: DraftCard[]; picks: number } | null;
  /** Once a round is over. After the last, `continue` leads to the podium. */
  table: { winners: number[]; isLast: boolean } | null;
}

/** Of every finished match in which a name has played. */
export interface NameRecord {
  name: string;
  /** As it last played. */
  isComputer: boolean;
  matches: number;
  wins: number;
  kills: number;
  /** How often it finished ahead of each name on another side, and behind. Most met first. */
  rivals: { name: string; wins: number; losses: number }[];
}
