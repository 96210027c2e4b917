// TypeScript widens a JSON file's strings. This declares them as literals, so that it can check each message's values.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const read = (path) => JSON.parse(readFileSync(`shared/messages/${path}`, 'utf8'));
function graft(onto, from) {
  for (const [key, branch] of Object.entries(from))
    onto[key] = typeof onto[key] === 'object' ? graft(onto[key], branch) : branch;
  return onto;
}
const drafts = readdirSync('shared/messages/drafts').map((name) => read(`drafts/${name}`));
const catalogue = JSON.stringify(drafts.reduce(graft, read('en.json')), null, 2);
writeFileSync(
  'shared/messages/en.d.json.ts',
  `declare const messages: ${catalogue};\nexport default messages;\n`,
);
