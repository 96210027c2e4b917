/** Linux may report a name such as `en-US@posix` or `C`, at which `Intl` throws. */
export function usableLocale(systemLocale: string): string {
  try {
    return Intl.getCanonicalLocales(systemLocale.replace(/[@.].*/, '').replace('_', '-'))[0] ?? 'en-US';
  } catch {
    return 'en-US';
  }
}
