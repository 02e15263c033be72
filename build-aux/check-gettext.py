#!/usr/bin/env python3
"""Usage: check-gettext.py FILE...
Fails on text in C or Builder files that a player would see, but gettext would not."""
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

GETTEXT = re.compile(r"N?C?_|Q_|(g_)?d?[np]?gettext2?")
# Only programmers read these.
UNSEEN = re.compile(r"g_(warning|critical|error|debug|assert\w*|param_spec_\w+)|_Static_assert")
TOKEN = re.compile(r"""/\*.*?\*/|^\#\s*include[^\n]*|'(?:\\.|[^'])*'
                       |(?P<text>"(?:\\.|[^"\\])*"(?:\s*"(?:\\.|[^"\\])*")*)
                       |(?P<call>\w*)\s*\(|(?P<end>\))""", re.DOTALL | re.MULTILINE | re.VERBOSE)
# What is left of a string without these is read by the player.
MACHINE_PARTS = re.compile(r"""<(Shift|Control|Alt)>\w+|<[^>]*>|&\w+;|%[-+\#0-9.$*']*[lz]*[a-zA-Z]
                               |\\.|"\s+"(?=.)""", re.VERBOSE)
# A capitalized word, or a word that no list of ids or style classes has.
PROSE = re.compile(r"(^|\s)([A-Z][a-z]+([\s.,:…!?]|$)|(a|an|and|at|for|in|is|of|or|the|to) )")
EXEMPTION = "untranslated:"

# The games keep their titles in every language.
TITLES = ("Zero Leader", "Fulcrum Leader", "Mustangs")
VISIBLE_PROPERTIES = {"label", "title", "subtitle", "description", "tooltip-text", "text", "body",
                      "heading", "placeholder-text", "button-label", "accept-label"}


def check_c(path: Path) -> Iterator[str]:
    source = path.read_text(encoding="utf-8")
    calls: list[str] = []
    for token in TOKEN.finditer(source):
        if token["call"] is not None:
            calls.append(token["call"])
        elif token["end"]:
            del calls[-1:]
        elif token["text"] and PROSE.search(MACHINE_PARTS.sub(" ", token["text"][1:-1])):
            paragraph = source[source.rfind("\n\n", 0, token.start()) + 1:token.start()]
            is_wrapped = calls and GETTEXT.fullmatch(calls[-1]) or any(map(UNSEEN.fullmatch, calls))
            if not is_wrapped and EXEMPTION not in paragraph:
                line = source.count("\n", 0, token.start()) + 1
                yield f"{path}:{line}: {token['text']}"


def check_builder(path: Path) -> Iterator[str]:
    for element in ElementTree.parse(path).iter():
        name = element.get("name", "").replace("_", "-")
        is_visible = name in VISIBLE_PROPERTIES or element.tag in ("item", "response")
        has_words = element.text not in TITLES and re.search(r"[^\W\d_]{2}", element.text or "")
        if is_visible and has_words and element.get("translatable") != "yes":
            yield f"{path}: {element.text}"


def main() -> int:
    faults = [fault for path in map(Path, sys.argv[1:])
              for fault in (check_builder if path.suffix == ".ui" else check_c)(path)]
    for fault in faults:
        print(f"{fault} bypasses gettext", file=sys.stderr)
    if faults:
        print(f"If no player reads it, say why in a comment above: /* {EXEMPTION} REASON */",
              file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
