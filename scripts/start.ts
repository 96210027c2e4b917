// npm start [-- --fallback-electron] [the game's own flags]
import { appEnvironment, FALLBACK_FLAG } from './lib/electron';
import { prepareToPlay } from './lib/playing';
import { buildApp, run, script } from './lib/script';

script(async () => {
  const { path, flags } = await prepareToPlay(process.argv.slice(2), {
    retry: `npm start -- ${FALLBACK_FLAG}`,
  });
  buildApp();
  run(path, ['.', ...flags], { env: appEnvironment() });
});
