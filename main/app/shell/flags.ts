/** Reads `--name=value`. Electron's own `app.commandLine` would lower-case the value. */
export function readFlag(argv: readonly string[], name: string): string | null {
  const prefix = `--${name}=`;
  const flag = argv.findLast((argument) => argument.startsWith(prefix)) ?? prefix;
  return flag.slice(prefix.length).trim() || null;
}
