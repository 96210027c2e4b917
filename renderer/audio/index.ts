const SETTLE_MS = 800;

/** Opening the sound device can block, so it waits, with all its code, until the menu is up. */
export function startAudio(): void {
  setTimeout(() => {
    import('./speakers')
      .then(({ connectSpeakers }) => connectSpeakers())
      .catch((error: unknown) => console.warn('The game will play without sound.', error));
  }, SETTLE_MS);
}
