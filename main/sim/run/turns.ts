// The order of an exchange: what follows each shot, each roll and each level-up.
import { cellCentre } from '@shared/content/cracks';
import { PLAYER_TANK } from '@shared/content/field';
import { NERVE, SWIRLS, type Die } from '@shared/content/madness';
import { TIERS } from '@shared/content/rounds';
import { WEAPONS } from '@shared/content/weapons';
import { maxBy } from '@shared/math';
import { loadWeapon } from '../ai/loading';
import { beginThinking } from '../ai/thinking';
import { isAlive } from '../artillery/battlefield';
import { plainCharge } from '../artillery/charge';
import { ruptureCracks } from '../artillery/crackEffects';
import { reportShot } from '../artillery/resolve';
import { createShot, exposureOf, totalTaken, type Shot } from '../artillery/shot';
import { findCracks } from '../cracks/graph';
import { plantCrack } from '../cracks/roots';
import { isWhisperDue, whisperingCellIds } from '../cracks/whisper';
import { countSymbols, rollDice } from '../madness/dice';
import { isMad } from '../madness/track';
import type { Sequel } from '../state';
import { beginLessonTurn, isLessonPassed, protectPupil } from '../training/lessons';
import { madden } from './condition';
import { armourOf, changeStock, isTraining, playerTank, pressureOf, rulesOf, type Play } from './context';
import { beginFinale, endIfDecided, endRun, winRound } from './ending';
import { rewardSeals, scoreShot } from './rewards';
import { shiftWind } from './wind';

export function beginPlayerTurn(play: Play): void {
  const { state, battle, events } = play;
  if (battle.turn.number > 0) shiftWind(play);
  battle.turn = {
    number: battle.turn.number + 1,
    stoppedAtSwirl: false,
    itemUsed: false,
    tintSwitched: false,
    whisperingIds: whisperingCellIds(battle.crackCells, playerTank(battle)),
  };
  state.phase = { kind: 'roll' };
  events.push({ type: 'turnStarted', tank: PLAYER_TANK });
  loadWeapon(play);
  if (isTraining(state)) beginLessonTurn(play);
}

/** Pays a swirl that is owed, and then goes on to the sequel. */
export function proceed(play: Play, sequel: Sequel): void {
  const { state, events } = play;
  const { swirlsPaid, swirlsReached } = state.player;
  const owed = swirlsPaid < swirlsReached ? SWIRLS[swirlsPaid] : undefined;
  if (owed) {
    state.phase = { kind: 'levelUp', sequel };
    events.push({ type: 'levelUpOffered', slot: owed.slot });
  } else if (sequel === 'victory') {
    winRound(play);
  } else if (sequel === 'enemyTurn' && !isTraining(state)) {
    beginThinking(play);
  } else {
    state.phase = { kind: 'growth', ticks: 0 };
  }
}

export function finishFinale(play: Play): void {
  const { lostTo } = playerTank(play.battle);
  if (lostTo) endRun(play.state, lostTo, play.events);
  else proceed(play, 'victory');
}

/** Returns true if there was a crack to set off. */
function overload(play: Play): boolean {
  const { state, battle, events } = play;
  events.push({ type: 'overloaded' });
  madden(play, 1, 'overload');
  const largest = maxBy(findCracks(battle.crackCells), (crack) => crack.length);
  if (!largest) return false;
  const shot = createShot(battle, {
    owner: null,
    weapon: 'basic',
    charge: plainCharge(1),
    armour: armourOf(state),
  });
  ruptureCracks({ field: battle, shot, events }, (cell) => cell === largest[0]);
  state.phase = { kind: 'shot', shot };
  return true;
}

function plantSeed({ state, battle, events }: Play, { weapon, impact, charge }: Shot): void {
  const { behaviour } = WEAPONS[weapon];
  if (behaviour.kind !== 'seed' || !impact || !charge.tint) return;
  // A cell's id is its place, which the new crack may take over from one that whispered and is gone.
  const { turn, crackCells } = battle;
  turn.whisperingIds = turn.whisperingIds.filter((id) => crackCells.some((cell) => cell.id === id));
  const root = plantCrack(battle, impact.x, charge.tint, behaviour.cells, state.streams.growth);
  if (root) events.push({ type: 'crackRooted', color: root.color, at: cellCentre(root) });
}

function finishPlayerTurn(play: Play): void {
  const { state, battle } = play;
  if (endIfDecided(play)) return;
  if (isWhisperDue(battle.crackCells, playerTank(battle), battle.turn.whisperingIds))
    madden(play, 1, 'whisper');
  if (pressureOf(battle) >= 1 && !isMad(state.player.madness) && overload(play)) return;
  if (!endIfDecided(play)) proceed(play, 'enemyTurn');
}

/** Waits for the player only while they have a choice to make. */
export function offerEnemyRoll(play: Play, dice: Die[]): void {
  const canAnswer = countSymbols(dice, 'tentacles') > 0 && play.state.player.nerve >= NERVE.rerollCost;
  if (canAnswer) play.state.phase = { kind: 'enemyRoll', dice };
  else acceptEnemyRoll(play, dice);
}

export function acceptEnemyRoll(play: Play, dice: readonly Die[]): void {
  // The enemy's roll is an action of its own, so a swirl met on the player's turn does not hold it.
  play.battle.turn.stoppedAtSwirl = false;
  madden(play, countSymbols(dice, 'tentacles'), 'enemy');
  if (!endIfDecided(play)) proceed(play, 'growth');
}

function finishEnemyTurn(play: Play, hitPlayer: boolean): void {
  const { state, events } = play;
  if (endIfDecided(play)) return;
  if (!hitPlayer) {
    proceed(play, 'growth');
    return;
  }
  const dice = rollDice('black', TIERS[rulesOf(state).tier].dice, state.streams.dice);
  events.push({ type: 'diceRolled', roller: 'enemy', dice: structuredClone(dice), rerolled: null });
  offerEnemyRoll(play, dice);
}

export function finishShot(play: Play, shot: Shot): void {
  const { state, battle, events } = play;
  const exposure = exposureOf(shot, PLAYER_TANK);
  battle.summary.damageTaken += totalTaken(exposure);
  if (exposure.parachuteOpen) changeStock(state.player, 'parachute', -1);
  if (shot.owner === null) {
    if (!endIfDecided(play)) proceed(play, 'enemyTurn');
    return;
  }

  const report = reportShot(battle, shot, shot.owner);
  battle.tanks.forEach((tank, id) => {
    if (id === shot.owner) tank.trail = shot.trail;
    if (tank.controller.kind === 'ai')
      tank.controller.brain.underFire = id !== shot.owner && report.damage > 0;
  });
  if (shot.owner !== PLAYER_TANK) {
    events.push({ type: 'shotResolved', report });
    finishEnemyTurn(play, report.damage > 0 && isAlive(playerTank(battle)));
    return;
  }

  rewardSeals(play, shot.sealed);
  if (shot.weapon !== 'tracer') scoreShot(play, report);
  plantSeed(play, shot);
  events.push({ type: 'shotResolved', report });
  if (isTraining(state)) protectPupil(play);
  if (isTraining(state) && isLessonPassed(play, report)) beginFinale(play);
  else finishPlayerTurn(play);
}
