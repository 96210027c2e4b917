import { completed, fieldsOf } from '@shared/completed';
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '@shared/settings';

/** Settings have no version: each is read alone, and so is each key. */
export function completeSettings(stored: unknown): Settings {
  const given = fieldsOf(stored);
  const keys = Object.entries(DEFAULT_SETTINGS.keys).map(([action, key]) => [
    action,
    fieldsOf(given.keys)[action] ?? key,
  ]);
  return completed(settingsSchema, DEFAULT_SETTINGS, { ...given, keys: Object.fromEntries(keys) as unknown });
}
