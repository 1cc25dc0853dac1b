#!/usr/bin/env bash
# Copies the app out of its disk image, as a player would, and tries it: macos.sh DMG
set -euo pipefail
work=$(mktemp -d)
app=$work/Tabletop.app
tabletop=$app/Contents/MacOS/tabletop
trap 'rm -rf "$work"' EXIT

hdiutil attach -quiet -nobrowse -readonly -mountpoint "$work/volume" "$1"
ditto "$work/volume/Tabletop.app" "$app"
hdiutil detach -quiet "$work/volume" || hdiutil detach -force "$work/volume"

plutil -lint "$app/Contents/Info.plist"
codesign --verify --deep --strict "$app"
if [ -n "${MACOS_NOTARY_PROFILE:-}" ]; then
  spctl --assess --type execute --verbose "$app"
  xcrun stapler validate "$1"
fi
"$tabletop" --version
"$tabletop" self-test

echo "== The open-file event"
"$tabletop" simulate miaui --players 3 --bots random --games 2 --seed 1 --jobs 2 \
  --records "$work/sent games"
games=("$work/sent games"/*.tabletop)
open -a "$app" --env "TABLETOP_HOME=$work/home" "${games[0]}"
opened() { grep -rqs "sent games" "$work/home"; }  # The app remembers the file's folder.
for _ in $(seq 120); do opened && break; sleep 0.5; done
lsof -t "$tabletop" | xargs kill || true
opened || { echo "FAILED: the file was not opened" >&2; exit 1; }
echo "The macOS trial passed."
