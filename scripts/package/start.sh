#!/bin/sh
# Starts the game from an unpacked tar.gz. Chromium's sandbox needs user namespaces, which Ubuntu 24.04
# withholds, or a helper that is setuid root, which an archive cannot bring. With neither it would abort.
folder=$(dirname "$(readlink -f "$0")")
game="$folder/scorched-earth-synthwave"

if [ -n "$(find "$folder/chrome-sandbox" -user root -perm -4000)" ] || unshare -Ur true 2>/dev/null; then
  exec "$game" "$@"
fi
echo "This system withholds Chromium's sandbox, so the game runs without it. The deb package keeps it on." >&2
exec "$game" --no-sandbox "$@"
