// Hands files to the game as the system would.
import type { Game } from './game';
import type { GamePage } from './gamePage';
import { settled } from './settled';

/** Native file dialogs cannot be driven, so each answers with `path` from now on. */
export async function answerFileDialogs({ app }: Game, path: string): Promise<void> {
  await app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = () => Promise.resolve({ canceled: false, filePath });
    dialog.showOpenDialog = () => Promise.resolve({ canceled: false, filePaths: [filePath] });
  }, path);
}

type DragStep = 'dragEnter' | 'dragOver' | 'drop';

export async function dragFile({ page }: GamePage, path: string, steps: DragStep[]): Promise<void> {
  await settled(page);
  const devTools = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of steps) {
    await devTools.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  }
}

export const dropFile = (game: GamePage, path: string): Promise<void> =>
  dragFile(game, path, ['dragEnter', 'dragOver', 'drop']);

/** So with message boxes: each is answered by the button of this name. */
export async function answerMessageBox({ app }: Game, button: string): Promise<void> {
  await app.evaluate(({ dialog }, name) => {
    dialog.showMessageBox = ((_: unknown, { buttons }: { buttons: string[] }) =>
      Promise.resolve({
        response: buttons.indexOf(name),
        checkboxChecked: false,
      })) as typeof dialog.showMessageBox;
  }, button);
}
