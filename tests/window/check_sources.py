#!/usr/bin/python3
"""Installs the last commit from a clone, and from a `meson dist` archive. With the sources and
build folders gone, each installation plays a mission. Arguments go to `meson setup`.
"""
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from driver import Desktop, Game
from leader import finish_mission, start

CHECKOUT = Path(__file__).resolve().parents[2]


def run(*command):
    subprocess.run(command, check=True)


def install(source, prefix):
    run("meson", "setup", "--prefix", prefix, *sys.argv[1:], source / "_build", source)
    run("meson", "install", "--quiet", "-C", source / "_build")


def install_both(sources, prefixes):
    clone = sources / "clone"
    run("git", "clone", "--quiet", CHECKOUT.as_uri(), clone)
    install(clone, prefixes / "clone")

    run("meson", "dist", "--no-tests", "-C", clone / "_build")
    [archive] = clone.glob("_build/meson-dist/*.tar.xz")
    shutil.unpack_archive(archive, sources / "archive")
    shutil.rmtree(clone)
    [unpacked] = (sources / "archive").iterdir()
    install(unpacked, prefixes / "archive")


def main():
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        with tempfile.TemporaryDirectory() as sources:
            install_both(Path(sources), scratch)

        with Desktop(scratch, (1024, 640)) as desktop:
            for origin in "clone", "archive":
                prefix, home = scratch / origin, scratch / f"{origin}-home"
                assert (prefix / "share/help/C/sortie/index.page").read_text()
                with Game(desktop, prefix, home, ["--seed", "1"], {"pace": "instant"}) as game:
                    finish_mission(start(game))
                print(f"Installed from the {origin}, it flew a mission")


if __name__ == "__main__":
    main()
