// The benchmark's baseline: Electron, one window of the game's size, and nothing in it.
const { app, BrowserWindow, Menu } = require('electron');
const { join } = require('node:path');

// Like the game, it stays off the network and has no menu.
app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
app.commandLine.appendSwitch('no-proxy-server');
Menu.setApplicationMenu(null);

app.whenReady().then(() => {
  const window = new BrowserWindow({
    width: 1280,
    height: 720,
    useContentSize: true,
    webPreferences: { spellcheck: false },
  });
  return window.loadFile(join(__dirname, 'index.html'));
});
