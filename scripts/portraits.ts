// npm run portraits: writes the Descent's enemies as icons, from the drawings that the stage moves.
import { mkdirSync, writeFileSync } from 'node:fs';
import { PORTRAITS } from '@renderer/stage/descent/portraits';

const FOLDER = 'assets/descent/foes';

mkdirSync(FOLDER, { recursive: true });
for (const [id, svg] of PORTRAITS) writeFileSync(`${FOLDER}/${id}.svg`, svg);
