#!/bin/sh
# Double-click this on macOS or Linux. It installs Survival the first time, and opens the browser.
set -u
cd "$(dirname "$0")" || exit 1
venv=.venv-desktop

fail() {
    printf '\n%s\n' "$1" >&2
    if [ -t 0 ]; then
        printf 'Press Enter to close this window.'
        read -r _
    fi
    exit 1
}

# Some Linux file managers give a script no window, which would leave no way to stop the server.
if [ $# = 0 ] && [ ! -t 0 ] && [ ! -t 1 ] && [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ]; then
    for terminal in "gnome-terminal --" "konsole -e" "xfce4-terminal -x" "x-terminal-emulator -e" "xterm -e"; do
        if command -v "${terminal% *}" >/dev/null; then
            exec $terminal sh "$PWD/$(basename "$0")"
        fi
    done
fi

# An environment stops working if the Python that made it is removed.
if ! $venv/bin/python -c "import pip" 2>/dev/null; then
    python=${PYTHON:-$(/bin/sh scripts/newest_python.sh)} ||
        fail "Survival needs Python 3.11 to 3.14. Install 3.14 from python.org
(on Debian or Ubuntu, install the package python3-venv), and then start Survival again."
    "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' ||
        fail "PYTHON must name Python 3.11 or later, which $python is not."
    "$python" -c 'import sys; sys.exit(sys.version_info >= (3, 15))' ||
        echo "This Python is newer than 3.14, the last that Survival is tested on. Trying it."
    "$python" -m venv --clear $venv || fail "Survival could not be installed in this folder."
fi

wanted=$(cat pyproject.toml constraints.txt | cksum)
if [ "$(cat $venv/installed 2>/dev/null)" != "$wanted" ]; then
    echo "Installing Survival. This needs the internet and takes about a minute."
    $venv/bin/python -m pip install --quiet --constraint constraints.txt --editable . ||
        fail "Survival could not be installed. Check the internet connection, and start it again."
    echo "$wanted" >$venv/installed
fi

$venv/bin/python -m survival serve --open "$@" || fail "Survival has stopped. The lines above say why."
