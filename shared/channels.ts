// Apart from ipc.ts, so that the preload script need not load its schemas.
export const REQUEST_CHANNEL = 'request';
export const PUSH_CHANNEL = 'push';
