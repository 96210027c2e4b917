#!/usr/bin/env bash
# Compiles better-sqlite3 for Node-API 9, since its own binaries crash Electron 33 and Node 20.
# Run from the project's root.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/fallback-electron
addon=$cache/better_sqlite3-$(node -p "require('better-sqlite3/package.json').version")-napi9.node
# In an installed copy it lies beside the game, and not inside it.
sqlite=$(node -p "path.dirname(require.resolve('better-sqlite3/package.json'))")
# better-sqlite3 prefers a binary here to its prebuilt ones.
target=$sqlite/build/Release/better_sqlite3.node

if [[ ! -f $addon ]]; then
  echo "Compiling better-sqlite3 for Node-API 9 (about 80 s, once)" >&2
  mkdir -p "$cache"
  # Not in the cache: the generated makefile breaks on a path with spaces, as a home folder may have.
  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
  cp -rL "$sqlite" "$work/sqlite"
  mkdir -p "$work/sqlite/node_modules"
  api=$(node -p "path.dirname(require.resolve('node-addon-api', { paths: [process.argv[1]] }))" "$sqlite")
  cp -rT "$api" "$work/sqlite/node_modules/node-addon-api"
  cp "$here/napi9.h" "$work/sqlite"
  # npm names its own node-gyp to the scripts that it runs. The headers are those that came with Node.
  gyp=${npm_config_node_gyp:-$(dirname "$(readlink -f "$(command -v npm)")")/../node_modules/node-gyp/bin/node-gyp.js}
  prefix=$(node -p "path.resolve(process.execPath, '../..')")
  (cd "$work/sqlite" && CXXFLAGS="-include ../napi9.h" node "$gyp" rebuild --release --force_build=1 \
    --nodedir="$prefix" -j max >"$work/build.log" 2>&1) || { tail -n 30 "$work/build.log" >&2; exit 1; }
  install "$work/sqlite/build/Release/better_sqlite3.node" "$addon.part"
  mv "$addon.part" "$addon"
fi

cmp -s "$addon" "$target" || install -D "$addon" "$target"
