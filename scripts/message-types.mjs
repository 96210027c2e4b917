// Declares each message's id and values, so that the compiler can check them. Left to work them out, it is many times slower.
import { readFileSync, writeFileSync } from 'node:fs';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';

const catalogue = JSON.parse(readFileSync('shared/messages/en.json', 'utf8'));

const TYPES = {
  [TYPE.argument]: 'Text',
  [TYPE.select]: 'string',
  [TYPE.number]: 'number',
  [TYPE.plural]: 'number',
  [TYPE.date]: 'Date | number',
  [TYPE.time]: 'Date | number',
  [TYPE.tag]: 'Tag',
};

const valuesOf = (elements) =>
  elements.flatMap(({ type, value, children = [], options = {} }) => [
    ...(type in TYPES ? [[value, TYPES[type]]] : []),
    ...valuesOf([...children, ...Object.values(options).flatMap((option) => option.value)]),
  ]);

function declare(branch, path) {
  if (typeof branch !== 'string')
    return Object.entries(branch).flatMap(([key, twig]) => declare(twig, [...path, key]));
  const values = [...new Map(valuesOf(parse(branch)))].map(([name, type]) => `${name}: ${type}`);
  return `  ${JSON.stringify(path.join('.'))}: ${values.length > 0 ? `{ ${values.join('; ')} }` : 'None'};`;
}

writeFileSync(
  'shared/messages/en.d.json.ts',
  `declare const messages: ${JSON.stringify(catalogue, null, 2)};
export default messages;
export type None = object;
export interface Values<Text, Tag> {
${declare(catalogue, []).join('\n')}
}
`,
);
