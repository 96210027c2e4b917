// The difference between two plain values, so that only what changed crosses the IPC boundary.

/** A one-item list replaces a value, null removes a key, and a record patches key by key. */
export type Patch = [unknown] | null | { [key: string]: Patch };

type Container = Record<string, unknown>;

const isContainer = (value: unknown): value is Container => typeof value === 'object' && value !== null;

const lengthOf = (value: unknown): number | null => (Array.isArray(value) ? value.length : null);

/** Undefined when the two are equal. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (!isContainer(before) || !isContainer(after) || lengthOf(before) !== lengthOf(after)) return [after];

  let changes: Record<string, Patch> | undefined;
  const compare = (key: string | number): void => {
    const change = diff(before[key], after[key]);
    if (change !== undefined) (changes ??= {})[key] = change;
  };
  if (Array.isArray(after)) {
    for (let index = 0; index < after.length; index++) compare(index);
  } else {
    for (const key in after) compare(key);
    for (const key in before) if (!(key in after)) (changes ??= {})[key] = null;
  }
  return changes;
}

/** Leaves `before` as it was. Unchanged parts keep their identity, so `===` tells what to redraw. */
export function applyPatch<T>(before: T, patch: Patch): T {
  if (Array.isArray(patch)) return patch[0] as T;
  const after = (Array.isArray(before) ? before.slice() : { ...before }) as Container;
  for (const [key, change] of Object.entries(patch ?? {})) {
    if (change === null) Reflect.deleteProperty(after, key);
    else after[key] = applyPatch(after[key], change);
  }
  return after as T;
}
