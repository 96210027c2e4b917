/** A test build runs on the fallback Electron, and must never be released. */
export type BuildKind = 'release' | 'test';

export const OUTPUT: Record<BuildKind, string> = { release: 'dist/release', test: 'dist/test-build' };
