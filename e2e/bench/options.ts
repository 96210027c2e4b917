import { parseArgs } from 'node:util';
import { ScriptError } from '../../scripts/lib/script';
import { FIGURE_KEYS, type FigureKey } from './figures';

export function readOptions(): { json: boolean; fallback: boolean; keys: FigureKey[] } {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      json: { type: 'boolean', default: false },
      'fallback-electron': { type: 'boolean', default: false },
    },
  });
  const keys = positionals.map((name) => {
    const key = FIGURE_KEYS.find((known) => known === name);
    if (!key) throw new ScriptError(`"${name}" is not a figure. Choose from: ${FIGURE_KEYS.join(', ')}.`);
    return key;
  });
  return {
    json: values.json,
    fallback: values['fallback-electron'],
    keys: keys.length > 0 ? keys : FIGURE_KEYS,
  };
}
