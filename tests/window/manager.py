"""Manages, replays and branches a campaign."""
from driver import xdotool
from player import get_saves, make_save, run_cli

NAME = "O'Neil & <%s>"


def choose(game, name, n_down):
    game.click(game.find(f"Manage {name}", root=game.find("Saved Games")))
    game.find("Export…")
    game.key(*["Down"] * n_down, "Return")


def test_manager(launch):
    path = make_save(launch, "zero/midway-1942")
    run_cli(launch.build, "auto", path)
    with launch() as game:
        game.click("Show All")
        choose(game, "Midway", 0)
        game.find("Rename Campaign")
        game.focus()
        xdotool("type", NAME + "\r")
        game.find(NAME, "label")
        game.focus()
        original = path.read_bytes()

        choose(game, NAME, 3)
        game.find("*was moved to the trash", "label")
        assert not path.exists()
        game.click(game.find("*Undo", "push button"))

        game.click(game.find(f"History of {NAME}", root=game.find("Saved Games")))
        game.click("Replay Day 1 *")
        game.find("Event 1 of *", "label")
        game.key("End")
        game.find("The mission is over.", "label")
        game.key("Home", "Right")
        game.find("Event 2 of *", "label")
        game.key("Escape")

        game.click("Branch from the start of Day 2*")
        game.find(f"{NAME} (from day 2)", "label")
        game.click(game.find("History", "push button"))
        game.find("Replay Day 1 *")
        game.key("Escape")
        game.find("Question", "tool bar")
        assert game.quit() == 0
    assert len(list(get_saves(launch.home).glob("*.xml"))) == 2
    assert path.read_bytes() == original
