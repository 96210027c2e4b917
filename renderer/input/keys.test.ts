import { ACTIONS } from '@shared/content/controls';
import { DEFAULT_SETTINGS } from '@shared/settings';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { actionForKey, rebind } from './bindings';
import { keyLabel } from './layout';

const { keys } = DEFAULT_SETTINGS;

describe('bindings', () => {
  it('lets the number pad stand in for the digits, unless it has its own job', () => {
    const two = { code: 'Numpad2', key: '2' };
    expect(actionForKey(keys, two)).toBe('roll2');
    expect(actionForKey({ ...keys, powerDown: 'Numpad2' }, two)).toBe('powerDown');
    expect(actionForKey(keys, { code: 'KeyZ', key: 'z' })).toBeUndefined();
  });

  it.each([
    ['Numpad2', 'ArrowDown', 'powerDown'],
    ['Numpad4', 'ArrowLeft', 'angleLeft'],
    ['Numpad1', 'End', undefined],
    ['Numpad0', 'Insert', undefined],
  ])('without NumLock takes %s for %s, and rolls nothing', (code, key, action) => {
    expect(actionForKey(keys, { code, key })).toBe(action);
  });

  it('moves an action to a free key', () => {
    expect(rebind(keys, 'act', 'KeyZ')).toEqual({ ok: true, keys: { ...keys, act: 'KeyZ' }, swapped: null });
  });

  it('lets Pause go to another key, and back to Escape', () => {
    const moved = rebind(keys, 'pause', 'KeyP').keys;
    expect(rebind(moved, 'pause', 'Escape').keys).toEqual(keys);
  });

  it('swaps on a conflict, and says with what', () => {
    expect(rebind(keys, 'reroll', keys.tint)).toEqual({
      ok: true,
      keys: { ...keys, reroll: keys.tint, tint: keys.reroll },
      swapped: 'tint',
    });
  });

  it.each(['ShiftLeft', 'Tab', 'Enter', 'F11', 'ControlRight', 'MetaLeft', ''])('refuses %j', (code) => {
    expect(rebind(keys, 'act', code)).toEqual({ ok: false, reason: expect.any(String) });
  });

  it('never lets two actions share a key, nor gives Escape to any but pause', () => {
    const code = fc.constantFrom(...Object.values(keys), 'KeyZ', 'KeyX', 'Tab');
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.constantFrom(...ACTIONS), code)), (changes) => {
        const after = changes.reduce((bound, change) => rebind(bound, ...change).keys ?? bound, keys);
        expect(new Set(Object.values(after)).size).toBe(ACTIONS.length);
        expect(['pause', undefined]).toContain(actionForKey(after, { code: 'Escape', key: 'Escape' }));
      }),
    );
  });
});

describe('key labels', () => {
  it.each([
    ['unknown', {}, 'KeyQ', 'Q'],
    ['AZERTY', { KeyQ: 'a' }, 'KeyQ', 'A'],
    ['AZERTY', { Digit2: 'é' }, 'Digit2', '2'],
    ['Cyrillic', { KeyQ: 'й' }, 'KeyQ', 'Й'],
    ['German', { Minus: 'ß' }, 'Minus', 'ß'],
    ['any', { Space: ' ' }, 'Space', 'Space'],
    ['any', { Numpad4: '4' }, 'Numpad4', 'Num 4'],
    ['any', {}, 'PageDown', 'Page Down'],
  ])('on a layout that is %s, %j labels %s as %s', (_, layout, code, label) => {
    expect(keyLabel(code, layout)).toBe(label);
  });
});
