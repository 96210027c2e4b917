// TypeScript widens a JSON file's strings. This declares them as literals, so that it can check each message's values.
import { readFileSync, writeFileSync } from 'node:fs';

const catalogue = readFileSync('shared/messages/en.json', 'utf8').trim();
writeFileSync(
  'shared/messages/en.d.json.ts',
  `declare const messages: ${catalogue};\nexport default messages;\n`,
);
