#!/usr/bin/env bash
# Runs lintian and the desktop, MIME and AppStream validators on a package: validate.sh DEB
set -euo pipefail
deb=$1
files=$(mktemp -d)
trap 'rm -rf "$files"' EXIT
dpkg-deb --fsys-tarfile "$deb" | tar -x -C "$files" ./usr/share
share=$files/usr/share

lintian --allow-root --fail-on error "$deb"
desktop-file-validate "$share"/applications/*.desktop
XDG_DATA_DIRS=$share update-mime-database "$share/mime"
grep -q ':application/x-tabletop:\*\.tabletop$' "$share/mime/globs2"
appstreamcli validate --no-net "$share"/metainfo/*.xml
