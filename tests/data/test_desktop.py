#!/usr/bin/python3
"""The files by which a desktop and Flatpak know the game agree with each other. It speaks TAP.

Usage: test_desktop.py VERSION MANIFEST DESKTOP_FILE METAINFO MIME_TYPES
"""
import configparser
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

CHOOSER = Path(__file__).parents[2] / "src/app/save-chooser.h"
PERMISSIONS = {"--socket=wayland", "--socket=fallback-x11", "--share=ipc", "--device=dri"}


def find_types(mime_types):
    """The type that GIO gives a file of each suffix that the game writes."""
    with tempfile.TemporaryDirectory() as folder:
        packages = Path(folder, "mime/packages")
        packages.mkdir(parents=True)
        shutil.copy(mime_types, packages)
        environment = {**os.environ, "XDG_DATA_HOME": folder}

        def run(*command):
            return subprocess.run(
                command, env=environment, check=True, capture_output=True, text=True
            )

        complaints = run("update-mime-database", packages.parent).stderr
        assert not complaints, complaints
        for suffix in re.findall(r'_SUFFIX "(.*)"', CHOOSER.read_text()):
            path = Path(folder, f"sample.{suffix}")
            path.write_text('<?xml version="1.0"?>\n')
            yield run("gio", "info", "-a", "standard::content-type", path).stdout.split()[-1]


def main(version, manifest_path, desktop_path, metainfo_path, mime_types):
    manifest = json.loads(Path(manifest_path).read_text())
    metainfo = ElementTree.parse(metainfo_path)
    desktop = configparser.ConfigParser(interpolation=None)
    desktop.read(desktop_path, "utf-8")
    entry = desktop["Desktop Entry"]
    types = set(find_types(mime_types))

    pairs = {
        "flatpak-id": (manifest["id"], metainfo.findtext("id")),
        "flatpak-permissions": (set(manifest["finish-args"]), PERMISSIONS),
        "command": (entry["Exec"], f"{manifest['command']} %f"),
        "release": (metainfo.find("releases/release").get("version"), version),
        "opened-types": (set(entry["MimeType"].rstrip(";").split(";")), types),
        "provided-types": ({each.text for each in metainfo.iter("mediatype")}, types),
    }
    print(f"1..{len(pairs)}")
    for number, (name, (found, expected)) in enumerate(pairs.items(), 1):
        if found != expected:
            print(f"# {found} should be {expected}")
        print(f"{'ok' if found == expected else 'not ok'} {number} /desktop/{name}")


if __name__ == "__main__":
    main(*sys.argv[1:])
