#!/usr/bin/env python3
"""Each game is played and read in each language. Usage: test_languages.py SORTIE_CLI CATALOGS."""
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

PROGRAM, CATALOGS = sys.argv[1:]
LINGUAS = Path(__file__).parents[2] / "po/LINGUAS"
LANGUAGES = re.findall(r"^\w+", LINGUAS.read_text(), re.MULTILINE)
CAMPAIGNS = ["zero/midway-1942", "fulcrum/able-archer-1983", "mustangs/basic"]
ENGLISH = re.compile(r"\b(the|and|with|of|is|has been|for|from)\b")


def run(language, *arguments):
    environment = {**os.environ, "LANGUAGE": language, "SORTIE_LOCALEDIR": CATALOGS}
    return subprocess.check_output([PROGRAM, *arguments], env=environment, encoding="utf-8")


def play(language, campaign, folder):
    save = Path(folder, f"{language}.xml")
    run(language, "new", campaign, save, "--seed", "1")
    run(language, "auto", save, "--actions", "150")
    return save


def read(language, save):
    """What the save shows, on the screen and on paper."""
    pdf = save.with_suffix(".pdf")
    run(language, "print", save, pdf)
    return run(language, "log", save), subprocess.check_output(["pdftotext", pdf, "-"], text=True)


def find_fault(language, campaign, original):
    if play(language, campaign, original.parent).read_bytes() != original.read_bytes():
        return "the save depends on the language"
    for text in read(language, original):
        for line in filter(ENGLISH.search, text.splitlines()):
            return f"left in English: {line}"
    return None


print(f"1..{len(CAMPAIGNS) * len(LANGUAGES)}")
for campaign in CAMPAIGNS:
    with tempfile.TemporaryDirectory() as folder:
        original = play("en", campaign, folder)
        assert ENGLISH.search(read("en", original)[0])
        for language in LANGUAGES:
            fault = find_fault(language, campaign, original)
            name = f"/po/{language}/{campaign}"
            print(f"not ok {name}\n# {fault}" if fault else f"ok {name}")
