import { completed, fieldsOf } from '@shared/completed';
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '@shared/settings';

/** Settings have no version: each is read alone, and so is each key. */
export function completeSettings(stored: unknown): Settings {
  const given = fieldsOf(stored);
  const known = Object.entries(fieldsOf(given.keys)).filter(
    ([action, key]) => Object.hasOwn(DEFAULT_SETTINGS.keys, action) && key !== null,
  );
  const keys = settingsSchema.shape.keys.safeParse(Object.fromEntries(known)).data;
  return completed(settingsSchema, DEFAULT_SETTINGS, { ...given, keys });
}
