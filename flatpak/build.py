#!/usr/bin/python3
"""Builds the Flatpak, makes a bundle of it in _build-flatpak, and installs that for this user.

It uses the Flatpak installation of its environment. Other options go to flatpak-builder.
"""
import argparse
import json
import subprocess
import sys
from pathlib import Path

MANIFEST = Path(__file__).resolve().with_name("org.sortie.Sortie.json")

# It is beside the manifest's folder, so that paths in a copy of the manifest still hold.
FOLDER = MANIFEST.parents[1] / "_build-flatpak"

# Where a machine that opens the bundle finds the runtime.
RUNTIME_REPO = "https://dl.flathub.org/repo/flathub.flatpakrepo"


def run(*command: str | Path) -> None:
    try:
        subprocess.run(command, cwd=FOLDER, check=True)
    except (FileNotFoundError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument(
        "--libcsv", type=Path, metavar="ARCHIVE", help="take libcsv from here, and fetch nothing"
    )
    parser.add_argument("--debug", action="store_true", help="do not optimize, to build sooner")
    options, builder_options = parser.parse_known_args()

    manifest = json.loads(MANIFEST.read_text())
    modules = {module["name"]: module for module in manifest["modules"]}
    if options.libcsv:
        modules["libcsv"]["sources"] = [{"type": "archive", "path": str(options.libcsv.resolve())}]
    if options.debug:
        modules["sortie"]["build-options"] = {"cflags": "-O0", "cflags-override": True}
        modules["sortie"]["config-opts"].append("-Dbuildtype=debug")

    FOLDER.mkdir(exist_ok=True)
    (FOLDER / MANIFEST.name).write_text(json.dumps(manifest))
    bundle = FOLDER / f"{manifest['id']}.flatpak"

    # A container often has no FUSE, which the builder wants only to guard its cache.
    run("flatpak-builder", "--user", "--force-clean", "--disable-rofiles-fuse", "--repo=repo",
        *builder_options, "app", MANIFEST.name)
    run("flatpak", "build-bundle", f"--runtime-repo={RUNTIME_REPO}", "repo", bundle, manifest["id"])
    run("flatpak", "install", "--user", "--noninteractive", "--reinstall", "--no-deps", bundle)
    print(f"Installed {bundle}\nStart it with: flatpak run {manifest['id']}")


if __name__ == "__main__":
    main()
