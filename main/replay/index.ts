// Recording, verifying and playing back runs. Nothing here loads SQLite or Electron.
export { verifyReplayFile } from './verify';
