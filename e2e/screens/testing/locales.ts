/** The environment of a system set to a locale such as `de_DE`. */
export const inLocale = (locale: string): Record<string, string> => ({
  LANG: `${locale}.UTF-8`,
  LC_ALL: `${locale}.UTF-8`,
  LANGUAGE: locale,
});
