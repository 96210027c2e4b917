import './theme/base.css';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { connect } from './game/connection';
import { followAppearance } from './theme/appearance';

async function start(frame: HTMLElement): Promise<void> {
  await connect();
  followAppearance();
  createRoot(frame).render(<App />);
}

const frame = document.getElementById('frame');
if (frame) void start(frame);
