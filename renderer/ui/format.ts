// Numbers and dates, as the player's region writes them.
import { locale, t } from '@shared/messages';

/** A formatter is slow to build, and the locale is not known until the game has connected. */
function inLocale<Formatter>(build: (locale: string) => Formatter): () => Formatter {
  let built: { locale: string; formatter: Formatter } | undefined;
  return () => {
    if (built?.locale !== locale) built = { locale, formatter: build(locale) };
    return built.formatter;
  };
}

function numbers(options: Intl.NumberFormatOptions): (value: number) => string {
  const formatter = inLocale((locale) => new Intl.NumberFormat(locale, options));
  return (value) => formatter().format(value);
}

function dates(options: Intl.DateTimeFormatOptions): (timestamp: number) => string {
  const formatter = inLocale((locale) => new Intl.DateTimeFormat(locale, options));
  return (timestamp) => formatter().format(timestamp);
}

export const formatNumber = numbers({ maximumFractionDigits: 1 });
export const formatMoney = (amount: number): string => t('ui.money', { amount });
/** Takes a share from 0 to 1. */
export const formatPercent = numbers({ style: 'percent' });
export const formatDate = dates({ dateStyle: 'medium' });
export const formatDateTime = dates({ dateStyle: 'medium', timeStyle: 'short' });
