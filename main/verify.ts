// The packaged game's `verify FILE`. It ends the process before Chromium looks for a display.
import { basename } from 'node:path';
import { verifyArguments } from './app/shell/flags';
import { verifyCommand } from './replay/command';

process.exit(verifyCommand(verifyArguments(process.argv) ?? [], basename(process.execPath)));
