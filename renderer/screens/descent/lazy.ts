// The Descent's screens are read when they are first shown, so that they cost a launch nothing.
import { lazy } from 'react';

export const DescentScreen = lazy(async () => ({ default: (await import('./DescentScreen')).DescentScreen }));
export const DescentSetup = lazy(async () => ({
  default: (await import('./setup/SetupScreen')).SetupScreen,
}));
export const DescentRecords = lazy(async () => ({
  default: (await import('./records/RecordsScreen')).RecordsScreen,
}));
