export { expect } from '@playwright/test';
export * from './files';
export * from './game';
export * from './player';
export * from './scenes';
export { test } from './test';
