// TypeScript widens a JSON file's strings. This declares them as literals, so that it can check each message's values.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

for (const file of readdirSync('shared/messages/en').filter((name) => name.endsWith('.json'))) {
  const path = `shared/messages/en/${file}`;
  const declaration = `declare const messages: ${readFileSync(path, 'utf8').trim()};\nexport default messages;\n`;
  writeFileSync(path.replace(/\.json$/, '.d.json.ts'), declaration);
}
