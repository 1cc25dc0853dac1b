#!/usr/bin/env bash
# Tries the Linux downloads in a minimal Debian root, as root: debian.sh DEB ARCHIVE WORK_FOLDER
# The X server runs outside that root, so its libraries cannot hide a missing dependency.
set -euo pipefail
deb=$(realpath "$1") archive=$(realpath "$2") work=$(realpath -m "$3")
here=$(dirname "$(realpath "$0")")
root=$work/root

[ "$(id -u)" = 0 ] || { echo "This trial must run as root." >&2; exit 1; }
for program in debootstrap Xvfb lintian desktop-file-validate appstreamcli update-mime-database; do
  command -v "$program" >/dev/null || {
    echo "Install these first: debootstrap xvfb lintian desktop-file-utils appstream shared-mime-info" >&2
    exit 1
  }
done

echo "== The validators"
bash "$here/validate.sh" "$deb"

echo "== A minimal Debian 12"
mkdir -p "$work/downloads/partial"
rm -rf --one-file-system "$root"
if [ -f "$work/minimal.tar" ]; then
  tar -xf "$work/minimal.tar" -C "$work"
else
  debootstrap --variant=minbase bookworm "$root" >"$work/debootstrap.log"
  tar -cf "$work/minimal.part" -C "$work" root
  mv "$work/minimal.part" "$work/minimal.tar"
fi
cp /etc/hosts /etc/resolv.conf "$root/etc/"
mkdir "$root/trial"
cp "$deb" "$root/trial/new.deb"
cp "$archive" "$root/trial/portable.tar.xz"
cp "$here/debian_inside.sh" "$root/trial/"
chmod -R a+rX "$root/trial"

exec {server}< <(exec Xvfb -displayfd 1 -noreset -screen 0 1280x800x24)
xvfb=$!
trap 'kill "$xvfb"' EXIT
read -r -u "$server" display

# The mounts and every process belong to these namespaces, and end with them.
# shellcheck disable=SC2016
unshare --mount --pid --fork --kill-child bash -euc '
  mount -t proc proc "$1/proc"
  mkdir -p "$1/dev/shm" "$1/dev/pts"
  mount -t tmpfs tmpfs "$1/dev/shm"
  mount -t devpts devpts "$1/dev/pts"
  mount --bind "$2" "$1/var/cache/apt/archives"
  exec chroot "$1" env -i PATH=/usr/sbin:/usr/bin DISPLAY="$3" bash /trial/debian_inside.sh
' bash "$root" "$work/downloads" ":$display"
