#!/usr/bin/env python3
"""Usage: check-includes.py SOURCE_FOLDER

Checks that a part of the source includes only itself and lower layers, and that only app has GTK.
Within app, the games' folders keep apart, and the shared files include no folder of pages.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

LAYERS = [
    ["core"],
    ["leader"],
    ["zero", "fulcrum", "mustangs"],
    ["report", "files", "players"],
    ["app", "cli"],
]
HEIGHT = {part: height for height, parts in enumerate(LAYERS) for part in parts}
TOOLKIT = {"gtk", "gdk", "gsk", "adwaita.h"}
INCLUDE = re.compile(r'\s*#\s*include\s*["<]([^">]+)')

GAMES = {"leader", "mustangs"}
SHARED_FOLDERS = {"face"}
# These put the pages together, and the session takes its reliefs from advice/.
MAY_INCLUDE = {
    "window.c": {"leader", "library", "mustangs", "table", "tutorial"},
    "play-frame.c": {"advice", "records", "squadron", "table"},
    "orders-button.c": {"advice"},
    "session-private.h": {"advice"},
}


def objection_in_app(owner: str, header: str) -> str | None:
    """`owner` is a file or folder directly in app."""
    if not (folder := re.match(r"app/([^/]+)/", header)) or folder[1] in SHARED_FOLDERS:
        return None
    if {owner, folder[1]} == GAMES:
        return f"{owner} may not use the pages of {folder[1]}"
    is_shared = owner.endswith((".c", ".h")) or owner in SHARED_FOLDERS
    if is_shared and folder[1] not in MAY_INCLUDE.get(owner, ()):
        return f"a shared file may not use {folder[1]}"
    return None


def objection(part: str, owner: str, header: str) -> str | None:
    first = header.split("/")[0]
    if first == "..":
        return "includes are written from src/"
    if first in TOOLKIT and part != "app":
        return "only app may use GTK"
    if first in HEIGHT and first != part and HEIGHT[first] >= HEIGHT[part]:
        return f"{first} is not below {part}"
    return objection_in_app(owner, header) if part == "app" else None


def find_problems(source: Path) -> Iterator[str]:
    for path in sorted(source.glob("*/**/*.[ch]")):
        part, owner = path.relative_to(source).parts[:2]
        if part not in HEIGHT:
            yield f"{path}: {part} belongs to no layer"
            continue
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            include = INCLUDE.match(line)
            if include and (reason := objection(part, owner, include[1])):
                yield f"{path}:{number}: {include[1]}: {reason}"


if __name__ == "__main__":
    sys.exit("\n".join(find_problems(Path(sys.argv[1]))) or None)
