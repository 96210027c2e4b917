// The ways into Versus. None of it is loaded until one is taken.
import { lazy } from 'react';

export const VersusMenu = lazy(async () => ({ default: (await import('./VersusMenu')).VersusMenu }));
export const MatchScreen = lazy(async () => ({ default: (await import('./MatchScreen')).MatchScreen }));
export const MatchSoFar = lazy(async () => ({ default: (await import('./play/MatchSoFar')).MatchSoFar }));
