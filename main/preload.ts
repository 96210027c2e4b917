import { PUSH_CHANNEL, REQUEST_CHANNEL } from '@shared/channels';
import type { Bridge, Push } from '@shared/ipc';
import { contextBridge, ipcRenderer } from 'electron';

const bridge: Bridge = {
  request: (name, payload) => ipcRenderer.invoke(REQUEST_CHANNEL, name, payload),
  onPush: (listener) => {
    ipcRenderer.on(PUSH_CHANNEL, (_event, push: Push) => {
      listener(push);
    });
  },
};

contextBridge.exposeInMainWorld('scorched', bridge);
