// `npm run sim`.
import { simCommand } from './command';

// npm runs scripts in the project's folder, but a path was typed somewhere else.
process.chdir(process.env.INIT_CWD ?? '.');
process.exitCode = simCommand(process.argv.slice(2));
