/** Two samples of silence. */
const SILENCE = 'data:audio/wav;base64,UklGRigAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQQAAAAAAAAA';

/**
 * Opening an audio context blocks the whole page until the system's sound answers, which it may never do.
 * A media element waits for the same answer as it loads, and blocks nothing.
 */
export async function soundSystemAnswers(): Promise<void> {
  const probe = new Audio(SILENCE);
  await new Promise((resolve) => {
    probe.oncanplay = probe.onerror = resolve;
  });
  probe.removeAttribute('src');
  probe.load();
}
