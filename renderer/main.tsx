import './theme/base.css';
import { createRoot, type Root } from 'react-dom/client';
import { App } from './App';
import { startAudio } from './audio';
import { connect } from './game/connection';
import { startInput } from './input';
import { Failure } from './screens/ErrorBoundary';
import { collectToasts } from './screens/notices/toastQueue';
import { followAppearance } from './theme/appearance';

async function start(root: Root): Promise<void> {
  collectToasts();
  const connected = connect();
  // The first message to be formatted would list every locale. That is done here, while the page waits anyway.
  Intl.NumberFormat.supportedLocalesOf('en');
  await connected;
  followAppearance();
  startInput();
  root.render(<App />);
  startAudio();
}

const frame = document.getElementById('frame');
if (frame) {
  const root = createRoot(frame);
  start(root).catch((error: unknown) => {
    console.error(error);
    root.render(<Failure error={error} />);
  });
}
