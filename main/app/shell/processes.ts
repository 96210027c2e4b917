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

/**
 * Call before `ready`. It applies to the page, where the work is drawing and no loop is hot for long. V8's top
 * compiler would take a whole core from it for two frames at a time, and the quickest one costs next to nothing.
 */
export function compileLightly(): void {
  app.commandLine.appendSwitch('js-flags', '--no-turbofan --always-sparkplug');
}
