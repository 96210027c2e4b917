import { join } from 'node:path';
import { adoptWording } from '@shared/messages';
import { nearestLanguage } from '@shared/messages/languages';
import { app } from 'electron';
import type { Host } from '../host';
import { readWording } from '../wording';
import { usableLocale } from './locale';
import { report } from './log';
import { addMenu } from './menu';

export const systemLocale = (): string => usableLocale(app.getSystemLocale());

const systemLanguage = () => nearestLanguage(app.getPreferredSystemLanguages().map(usableLocale));

export const speak: Host['speak'] = (setting) => {
  const language = setting === 'system' ? systemLanguage() : setting;
  const wording = readWording(join(app.getAppPath(), 'out/main/messages'), language, report);
  adoptWording(wording, systemLocale());
  addMenu(process.platform);
  return wording;
};
