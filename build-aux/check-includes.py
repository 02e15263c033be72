#!/usr/bin/env python3
"""Usage: check-includes.py SOURCE_FOLDER

Checks that a part of the source includes only itself and lower layers, and that only app has GTK.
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


def objection(part: str, header: str) -> str | None:
    first = header.split("/")[0]
    if first == "..":
        return "includes are written from src/"
    if first in TOOLKIT and part != "app":
        return "only app may use GTK"
    if first in HEIGHT and first != part and HEIGHT[first] >= HEIGHT[part]:
        return f"{first} is not below {part}"
    return None


def find_problems(source: Path) -> Iterator[str]:
    for path in sorted(source.glob("*/**/*.[ch]")):
        part = path.relative_to(source).parts[0]
        if part not in HEIGHT:
            yield f"{path}: {part} belongs to no layer"
            continue
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            include = INCLUDE.match(line)
            if include and (reason := objection(part, include[1])):
                yield f"{path}:{number}: {include[1]}: {reason}"


if __name__ == "__main__":
    sys.exit("\n".join(find_problems(Path(sys.argv[1]))) or None)
