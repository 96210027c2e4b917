// Shorthand, so that a choice reads as a line.
import type { FoeId } from '../bestiary';
import type { Gift } from '../boons';

type Sources<Kind> = Extract<Gift, { kind: Kind; of: string }>['of'];

export const money = (amount: number): Gift => ({ kind: 'money', amount });
export const hull = (amount: number): Gift => ({ kind: 'hull', amount });
export const maxHull = (amount: number): Gift => ({ kind: 'maxHull', amount });
export const madness = (amount: number): Gift => ({ kind: 'madness', amount });
export const nerve = (amount: number): Gift => ({ kind: 'nerve', amount });
export const draw = (of: Sources<'draw'>): Gift => ({ kind: 'draw', of });
export const forfeit = (of: Sources<'forfeit'>): Gift => ({ kind: 'forfeit', of });
export const ambush = (...enemies: FoeId[]): Gift => ({ kind: 'ambush', enemies });
export const socket: Gift = { kind: 'socket' };
export const recut: Gift = { kind: 'recut' };
export const scar: Gift = { kind: 'scar' };
