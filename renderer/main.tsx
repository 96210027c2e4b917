import './theme/base.css';
import { createRoot, type Root } from 'react-dom/client';
import { App } from './App';
import { connect } from './game/connection';
import { startInput } from './input';
import { Failure } from './screens/ErrorBoundary';
import { collectToasts } from './screens/notices/toastQueue';
import { followAppearance } from './theme/appearance';

async function start(root: Root): Promise<void> {
  collectToasts();
  await connect();
  followAppearance();
  startInput();
  root.render(<App />);
  // Fetched apart, so that the menu does not wait for it.
  void import('./audio').then(({ startAudio }) => startAudio());
}

const frame = document.getElementById('frame');
if (frame) {
  const root = createRoot(frame);
  start(root).catch((error: unknown) => {
    console.error(error);
    root.render(<Failure error={error} />);
  });
}
