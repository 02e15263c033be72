"""The start page, saving and installing."""
import subprocess

from driver import Game, wait_for
from leader import start
from player import get_saves, make_save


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


def test_focus_passes_closed_piles(launch):
    with launch(make_save(launch, "zero/midway-1942")) as game:
        game.click(game.find("Campaign", "label"))
        game.click(game.find("Decks", "label"))
        game.find("Decks", "label")
        game.key(*["shift+Tab"] * 30)
        assert game.quit() == 0
