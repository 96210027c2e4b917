// Writes the manual's generated pages from the content tables and the catalogue. With --check, fails if one is out of date.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { DESCENT_PAGE } from './reference/descent';
import { RULES_PAGE } from './reference/rules';
import { SPOILERS_PAGE } from './reference/spoilers';

const PAGES = {
  'docs/rules.md': RULES_PAGE,
  'docs/descent-reference.md': DESCENT_PAGE,
  'docs/descent-spoilers.md': SPOILERS_PAGE,
};

async function main(): Promise<void> {
  const { values } = parseArgs({ options: { check: { type: 'boolean' } } });
  for (const [name, draft] of Object.entries(PAGES)) {
    const filepath = resolve(__dirname, '..', name);
    const page = await format(draft, { ...(await resolveConfig(filepath)), filepath });
    if (!values.check) writeFileSync(filepath, page);
    else if (!existsSync(filepath) || readFileSync(filepath, 'utf8').replaceAll('\r\n', '\n') !== page) {
      console.error(`${name} does not match the content tables. Run \`npm run rules\`.`);
      process.exitCode = 1;
    }
  }
}

void main();
