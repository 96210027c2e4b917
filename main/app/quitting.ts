import { Refusal } from '@main/refusal';
import { t } from '@shared/messages';
import type { Game } from './game';
import { exportProfile } from './requests/profile';

/** For when quitting would lose play. Says whether to quit all the same. */
export async function askBeforeQuitting(game: Game): Promise<boolean> {
  game.pause(true);
  const answer = await game.host.askAboutUnsavedPlay();
  if (answer !== 'export') return answer === 'quit';
  try {
    return (await exportProfile(game)) !== null;
  } catch (error) {
    if (!(error instanceof Refusal)) game.host.report(error);
    game.notify({
      tone: 'warning',
      title: t('storage.warning'),
      text: error instanceof Refusal ? error.message : t('app.unexpected'),
    });
    return false;
  }
}
