#!/usr/bin/python3
"""Plays in the real window. Usage: test_window.py BUILD [TEST...]. It speaks TAP."""
import subprocess
import sys
import tempfile
import traceback
from pathlib import Path

import card_table
import campaign_editor
import leader
import manager
import mustangs
import packs
import records
import squadron
import table
from driver import Desktop, Game, wait_for
from leader import start
from player import get_saves


def test_shelves(launch):
    with launch() as game:
        game.click(game.find("Fulcrum Leader", "label"))
        game.click("Start: Able Archer")
        game.find("Confirm Squadron")


def test_keyboard(launch):
    with launch() as game:
        player = start(game)
        game.key("Return")
        game.find("Begin Campaign", root=player.bar)
        game.key("ctrl+z")
        game.find("Confirm Squadron", root=player.bar)
        game.key("ctrl+f")
        game.find("Search actions")
        game.key(*"dismiss", "Return")
        wait_for(lambda: player.default.get_name() == "Suggest", "a pilot to leave")
        game.key("alt+Left")
        game.find("Continue", "push button")
        assert game.quit() == 0


def test_damaged_save_is_listed(launch):
    path = get_saves(launch.home) / "<torn> & worn.xml"
    path.parent.mkdir(parents=True)
    path.write_text("<save")
    with launch() as game:
        game.find("*<torn> & worn.xml:1: *", "label")
        assert game.quit() == 0
    assert path.read_text() == "<save"


def test_failed_save_is_shown(launch):
    obstacle = get_saves(launch.home)
    obstacle.parent.mkdir(parents=True)
    obstacle.touch()
    with launch() as game:
        player = start(game)
        game.find("*midway-1942-1.xml*", "label")
        obstacle.unlink()
        wait_for(player.get_save, "another try")
        assert game.quit() == 0


def test_installed_anywhere(launch):
    root = launch.home / "root"
    install = ["meson", "install", "--quiet", "--no-rebuild", "--destdir", root]
    subprocess.run([*install, "-C", launch.build], check=True)
    prefix = next(root.rglob("bin/sortie")).parents[1]
    subprocess.run(["glib-compile-schemas", prefix / "share/glib-2.0/schemas"], check=True)
    with Game(launch.desktop, prefix, launch.home) as game:
        start(game)
        assert game.quit() == 0


class Launcher:
    def __init__(self, desktop, build, home):
        self.desktop, self.build, self.home = desktop, build, home

    def __call__(self, *files):
        arguments = ["--seed", "1", *files]
        return Game(self.desktop, self.build, self.home, arguments, {"pace": "instant"})


def main(build, *names):
    modules = (campaign_editor, card_table, leader, manager, mustangs, packs, records, squadron,
               table)
    tests = {name: test for each in [*map(vars, modules), globals()] for name, test in each.items()}
    names = names or [name[len("test_"):] for name in tests if name.startswith("test_")]
    print(f"1..{len(names)}")
    with tempfile.TemporaryDirectory() as scratch, Desktop(scratch, (1024, 640)) as desktop:
        for number, name in enumerate(names, 1):
            try:
                tests[f"test_{name}"](Launcher(desktop, build, Path(scratch, name)))
                verdict = "ok"
            except Exception:
                traceback.print_exc()
                verdict = "not ok"
            print(f"{verdict} {number} /window/{name.replace('_', '-')}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
