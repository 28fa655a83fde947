#!/bin/sh
# Installs what a new Linux machine lacks, where that needs no password. Otherwise prints the command.
# Usage: system-packages.sh qt|venv|strace
set -eu
[ "$(uname)" = Linux ] || exit 0

qt_is_ready() {
    known=$(PATH="$PATH:/sbin:/usr/sbin" ldconfig -p)
    for library in EGL GL fontconfig dbus-1 glib-2.0 xkbcommon-x11 X11-xcb \
        xcb-cursor xcb-icccm xcb-keysyms xcb-shape xcb-randr xcb-xfixes xcb-sync; do
        case "$known" in *"lib$library.so"*) ;; *) return 1 ;; esac
    done
}

if [ "$1" = qt ] && qt_is_ready; then
    exit 0
elif [ "$1" = strace ]; then
    # Only a test needs it, and that is skipped without it.
    if command -v strace >/dev/null || ! command -v apt-get >/dev/null; then exit 0; fi
    install="apt-get update -qq && apt-get install -y -qq strace"
elif [ "$1" = venv ]; then
    install="apt-get update -qq && apt-get install -y -qq python3-venv"
elif command -v apt-get >/dev/null; then
    install="apt-get update -qq && apt-get install -y -qq libegl1 libgl1 libfontconfig1 libdbus-1-3 libglib2.0-0 \
libxkbcommon-x11-0 libx11-xcb1 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxcb-randr0 \
libxcb-xfixes0 libxcb-sync1 fonts-dejavu-core"
elif command -v dnf >/dev/null; then
    install="dnf install -y libglvnd-egl libglvnd-glx fontconfig dbus-libs glib2 libxkbcommon-x11 libX11-xcb \
xcb-util-cursor xcb-util-wm xcb-util-keysyms dejavu-sans-fonts"
elif command -v pacman >/dev/null; then
    install="pacman -S --needed --noconfirm libglvnd fontconfig dbus glib2 libxkbcommon-x11 \
xcb-util-cursor xcb-util-wm xcb-util-keysyms ttf-dejavu"
else
    echo "The window needs EGL, fontconfig, D-Bus, xkbcommon-x11 and the xcb-util libraries: install them." >&2
    exit 0
fi

if [ "$(id -u)" = 0 ]; then
    DEBIAN_FRONTEND=noninteractive sh -c "$install"
elif sudo -n true 2>/dev/null; then
    sudo DEBIAN_FRONTEND=noninteractive sh -c "$install"
else
    # Not fatal: the command line needs no Qt, and Wayland needs only some of these.
    printf "Some system packages are missing. Install them with:\n\n  sudo sh -c '%s'\n\n" "$install" >&2
fi
