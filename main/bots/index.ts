export { createBot, type Bot } from './bot';
export { playStep, playUntil, standardSetup } from './play';
