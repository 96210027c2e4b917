import { app } from 'electron';

function addFeature(list: 'enable-features' | 'disable-features', feature: string): void {
  const given = app.commandLine.getSwitchValue(list);
  app.commandLine.appendSwitch(list, given ? `${given},${feature}` : feature);
}

/**
 * Call before `ready`. Chromium gives sound and networking a process each, to contain what the web
 * may send them. Here they see only the game's own data, and each process costs tens of megabytes.
 */
export function shareProcesses(): void {
  addFeature('disable-features', 'AudioServiceOutOfProcess');
  addFeature('enable-features', 'NetworkServiceInProcess2');
}
