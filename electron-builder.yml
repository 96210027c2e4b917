appId: game.scorched-earth.synthwave
copyright: MIT licence
artifactName: ${name}-${version}-${os}-${arch}.${ext}
publish: null

directories:
  output: dist/release
  buildResources: assets

# Every library but better-sqlite3 is bundled into out/. Of that one, only the code and this system's binary run.
files:
  - out/{main,preload,renderer}/**
  - '!out/*/.vite'
  - '!out/main/command.js'
  - '!node_modules/node-addon-api'
  - '!node_modules/better-sqlite3/{binding.gyp,build,deps,node_modules,src}'
  - '!node_modules/better-sqlite3/prebuilds/!(${platform}-${arch}.node)'
asarUnpack: '**/*.node'
npmRebuild: false
# Chromium's own words, such as a file dialog's buttons, in each of the game's languages.
electronLanguages: [en-US, de, es, es-419, pt-BR, pt-PT, ru, zh-CN]
extraResources:
  - { from: LICENSE, to: LICENSE.txt }
  - { from: out/THIRD-PARTY-LICENSES.txt, to: THIRD-PARTY-LICENSES.txt }

extraMetadata:
  author: Scorched Earth Synthwave Edition contributors
  desktopName: scorched-earth-synthwave.desktop

fileAssociations:
  - ext: scorchreplay
    name: Scorched Earth replay
    description: Scorched Earth replay
    mimeType: application/x-scorched-earth-replay
    role: Viewer

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  # Flipping a fuse breaks the signature, without which Apple silicon runs nothing.
  resetAdHocDarwinSignature: true

# The default AppImage runtime needs libfuse2, which current systems lack.
toolsets:
  appimage: 1.0.3

linux:
  target: [deb, AppImage, tar.gz]
  executableName: scorched-earth-synthwave
  icon: assets/app-icon
  category: Game;StrategyGame;
  synopsis: A permadeath artillery roguelike
  maintainer: Scorched Earth Synthwave Edition contributors
  syncDesktopName: true
  extraFiles:
    - { from: scripts/package/start.sh, to: start.sh }
  desktop:
    entry:
      Name: 'Scorched Earth: Synthwave Edition'
      Keywords: artillery;tank;roguelike;

deb:
  packageCategory: games
  depends:
    # These two are for SQLite's binary.
    - libc6 (>= 2.34)
    - libstdc++6 (>= 11)
    - libgtk-3-0t64 | libgtk-3-0
    - libnss3
    - libasound2t64 | libasound2
    - libgbm1
  recommends: []

win:
  target: nsis
  icon: assets/app-icon/1024x1024.png

nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
  deleteAppDataOnUninstall: false

mac:
  target: { target: dmg, arch: [arm64, x64] }
  icon: assets/app-icon/1024x1024.png
  category: public.app-category.strategy-games
  electronLanguages: [en, de, es, es_419, pt_BR, pt_PT, ru, zh_CN]
