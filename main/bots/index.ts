export { createBot } from './bot';
export { playStep, playUntil, standardSetup } from './play';
