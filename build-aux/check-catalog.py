#!/usr/bin/env python3
"""Usage: check-catalog.py CATALOG TEMPLATE
Fails unless the catalog translates every message, with its placeholders, markup and mnemonic."""
import re
import subprocess
import sys
from xml.etree import ElementTree

MARKUP = re.compile(r"</?(?:a|b|i|u|big|small|span|sub|sup|tt)\b[^>]*>")
MNEMONIC = re.compile(r"^[^_]*_\w[^_]*$")
MESSAGE = re.compile(r'^(msgid|msgid_plural|msgstr(?:\[\d\])?) "(.*)"$', re.MULTILINE)


def compare(english: str, translation: str) -> str | None:
    if sorted(MARKUP.findall(english)) != sorted(MARKUP.findall(translation)):
        return "the markup differs"
    if MARKUP.search(translation):
        try:
            ElementTree.fromstring("<p>{}</p>".format(translation.replace('\\"', '"')))
        except ElementTree.ParseError:
            return "the markup is not well-formed"
    if bool(MNEMONIC.match(english)) != bool(MNEMONIC.match(translation)):
        return "only one of the two has a mnemonic"
    return None


def main(catalog: str, template: str) -> int:
    checks = [["msgfmt", "--check", "--output-file=/dev/null", catalog],
              ["msgcmp", "--no-fuzzy-matching", catalog, template]]
    if any(subprocess.run(check).returncode != 0 for check in checks):
        return 1

    # Unwrapped, a string still breaks after each \n.
    text = subprocess.check_output(["msgattrib", "--no-wrap", "--no-obsolete", catalog],
                                   encoding="utf-8").replace('"\n"', "")
    status = 0
    english = ""
    for keyword, string in MESSAGE.findall(text):
        if keyword.startswith("msgid"):
            english = string
        elif english and (fault := compare(english, string)):
            print(f"{catalog}: “{english}”: {fault}", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
