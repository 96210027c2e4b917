import { ACTIONS } from '@shared/content/controls';
import { describe, expect, it } from 'vitest';
import { heldControls, PAD_ACTIONS } from './padMap';
import { spell } from './padMenus';

const pad = (axes, ...pressed) => ({
  axes,
  buttons: Array.from({ length: 17 }, (_, index) => ({ pressed: pressed.includes(index) })),
});

describe('the gamepad', () => {
  it('reads the standard mapping', () => {
    expect(heldControls(pad([0, 0, 0, 0], 0, 5, 9, 14), new Set())).toEqual(['A', 'RB', 'Menu', 'left']);
    expect(heldControls(pad([0, -1, 1, 0]), new Set())).toEqual(['up', 'RS right']);
  });

  it('ignores a drifting stick', () => {
    expect(heldControls(pad([0.3, -0.25, -0.3, 0.1]), new Set())).toEqual([]);
  });

  it('keeps hold of a stick that sags a little', () => {
    const sagging = pad([0.42, 0, 0, 0]);
    expect(heldControls(sagging, new Set())).toEqual([]);
    expect(heldControls(sagging, new Set(['right']))).toEqual(['right']);
  });

  it('takes only the stronger axis of a diagonal', () => {
    expect(heldControls(pad([-0.8, 0.6, 0, 0]), new Set())).toEqual(['left']);
  });

  it('copes with a pad that has no sticks and few buttons', () => {
    expect(heldControls({ axes: [], buttons: [{ pressed: true }] }, new Set())).toEqual(['A']);
  });

  it('has a control for every action but the dice, which it steps through, and one that it browses to', () => {
    const unmapped = ACTIONS.filter((action) => !Object.values(PAD_ACTIONS).includes(action));
    expect(unmapped).toEqual(['roll0', 'roll1', 'roll2', 'roll3', 'roll4', 'arrange']);
  });

  it('spells', () => {
    expect(['A', 'RB', 'A', 'A', 'RB', 'RB', 'RB', 'RB', 'LB', 'A', 'X'].reduce(spell, '')).toBe('BAD');
  });
});
