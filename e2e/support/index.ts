export { expect } from '@playwright/test';
export * from './files';
export * from './game';
export * from './player';
export * from './scenes';
export { settled } from './settled';
export { test } from './test';
