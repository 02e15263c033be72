#!/usr/bin/env python3
"""The checks of translations fail on each kind of fault, and pass what is sound. It speaks TAP."""
import subprocess
import tempfile
from pathlib import Path

TOOLS = Path(__file__).parents[2] / "build-aux"
HEADER = r'''msgid ""
msgstr ""
"Project-Id-Version: sortie\nPO-Revision-Date: 2026-01-01 00:00+0000\nLast-Translator: none\n"
"Language-Team: none\nLanguage: de\nMIME-Version: 1.0\nContent-Transfer-Encoding: 8bit\n"
"Content-Type: text/plain; charset=UTF-8\n"

'''
ENGLISH = 'msgid "_Fire <b>%s</b>"\n'

SOURCES = {
    "wrapped": ("a.c", 'f (_ ("Open fire"), C_ ("verb", "Fire"), "heading accent");', True),
    "bare-word": ("a.c", 'gtk_label_new ("Fire");', False),
    "bare-fragment": ("a.c", 'g_strdup_printf ("%d of %d", a, b);', False),
    "beside-wrapped": ("a.c", 'f (_ ("Fire"), "<b>Hold</b>");', False),
    "diagnostic": ("a.c", 'g_warning ("No such card");', True),
    "exempt": ("a.c", '/* untranslated: a font */\nf ("Sans 9");', True),
    "past-exemption": ("a.c", '/* untranslated: a font */\nf ("Sans 9");\n\nf ("Fire");', False),
    "builder": ("a.ui", '<i><property name="label" translatable="yes">Go</property></i>', True),
    "bare-builder": ("a.ui", '<i><property name="tooltip_text">Go</property></i>', False),
}
CATALOGS = {
    "sound": (f'#, c-format\n{ENGLISH}msgstr "<b>%s</b> _feuert"', True),
    "absent": ("", False),
    "empty": (f'{ENGLISH}msgstr ""', False),
    "fuzzy": (f'#, fuzzy\n{ENGLISH}msgstr "<b>%s</b> _feuert"', False),
    "placeholder": (f'#, c-format\n{ENGLISH}msgstr "<b>%d</b> _feuert"', False),
    "lost-markup": (f'{ENGLISH}msgstr "%s _feuert"', False),
    "broken-markup": (f'{ENGLISH}msgstr "</b>%s<b> _feuert"', False),
    "mnemonic": (f'{ENGLISH}msgstr "<b>%s</b> feuert"', False),
}


def passes(tool, files):
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files.items():
            Path(folder, name).write_text(text + "\n")
        result = subprocess.run([TOOLS / tool, *files], cwd=folder, capture_output=True, text=True)
    assert "Traceback" not in result.stderr, result.stderr
    return result.returncode == 0


def run_cases():
    for name, (file, text, is_sound) in SOURCES.items():
        yield f"source/{name}", passes("check-gettext.py", {file: text}) == is_sound
    for name, (text, is_sound) in CATALOGS.items():
        files = {"de.po": HEADER + text, "sortie.pot": f'{HEADER}{ENGLISH}msgstr ""'}
        yield f"catalog/{name}", passes("check-catalog.py", files) == is_sound


print(f"1..{len(SOURCES) + len(CATALOGS)}")
for number, (name, is_right) in enumerate(run_cases(), 1):
    print(f"{'ok' if is_right else 'not ok'} {number} /gettext/{name}")
