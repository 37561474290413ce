#!/bin/sh
# Copies QBF into your home folder, and adds it to your applications menu.
set -eu
cd "$(dirname "$0")"
programs=$HOME/.local/bin data=${XDG_DATA_HOME:-$HOME/.local/share}
install -D -t "$programs" qbf qbf-engine
install -D -m 644 -t "$data/icons/hicolor/512x512/apps" qbf.png
mkdir -p "$data/applications"
# The menu's PATH may lack that folder.
{ grep -v '^Exec=' qbf.desktop && echo "Exec=\"$programs/qbf\""; } >"$data/applications/qbf.desktop"
echo "QBF is in $programs, and in your applications menu."
