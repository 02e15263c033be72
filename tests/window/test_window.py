#!/usr/bin/python3
"""Plays in the real window. Usage: test_window.py BUILD [TEST...]. It speaks TAP."""
import re
import subprocess
import sys
import tempfile
import traceback
from pathlib import Path

from driver import Desktop, Game, wait_for

MOST_CLICKS = 400  # a short campaign takes far fewer


class Player:
    """Answers every question with the default button."""

    def __init__(self, game):
        self.game = game
        self.bar = game.find("Question", "tool bar")

    def read(self):
        """The prompt, the hint and the buttons."""
        return wait_for(lambda: [node.get_name() for node in self.game.walk(self.bar)], "the bar")

    def get_default(self):
        buttons = self.bar.get_child_at_index(1)
        return buttons.get_child_at_index(buttons.get_child_count() - 1)

    def get_save(self):
        return b"".join(path.read_bytes() for path in get_saves(self.game.home).glob("*.xml"))

    def answer(self):
        """Clicks, and waits until that is on disk. Only the debriefing's button saves nothing."""
        assert self.game.clicks < MOST_CLICKS
        before = wait_for(self.get_save, "the first save")
        button = self.get_default()
        debriefing = button.get_name() == "Continue"
        self.game.click(button)
        if debriefing:
            wait_for(lambda: button.get_name() != "Continue", "the debriefing to close")
        else:
            wait_for(lambda: self.game.check_alive() or self.get_save() != before, "a save")

    def answer_until(self, condition):
        while not condition():
            self.answer()


def get_saves(home):
    return Path(home, ".local/share/sortie/saves")


def start(game):
    game.click("Start: Midway")
    return Player(game)


def test_whole_campaign(launch):
    with launch() as game:
        player = start(game)
        debriefings = 0
        while (label := player.get_default().get_name()) != "Back to Campaigns":
            if label == "Continue":
                game.find("The Flight", "label")
                debriefings += 1
            player.answer()
        assert debriefings >= 2
        game.find("Those Who Came Home", "label")
        game.click(game.find("Log", "page tab"))
        game.find("Show bookkeeping")
        game.click(player.get_default())
        game.find("Review", "push button")
        assert game.quit() == 0


def test_over_target_in_ten_clicks(launch):
    with launch() as game:
        player = start(game)
        player.answer_until(lambda: player.get_default().get_name() == "Go In")
        player.answer()
        game.find("Turn 1 of *", "label")
        print(f"# {game.clicks} clicks")
        assert game.clicks <= 10


def test_killed_in_dogfight(launch):
    with launch() as game:
        player = start(game)
        player.answer_until(lambda: any("flies a maneuver" in text for text in player.read()))
        question = player.read()
        game.process.kill()
    with launch() as game:
        assert Player(game).read() == question


def open_campaign(launch, campaign):
    """Sortie with a new campaign open."""
    path = get_saves(launch.home) / "campaign.xml"
    path.parent.mkdir(parents=True)
    tool = Path(launch.build, "src/cli/sortie-cli")
    subprocess.run([tool, "new", campaign, path, "--seed", "1"], check=True, capture_output=True)
    return launch(path)


def list_jets(board):
    """What the counters of the flight say of themselves."""
    names = [board.get_child_at_index(i).get_name() for i in range(board.get_child_count())]
    return [name for name in names if re.match(r"\w+ \d{3}, \D[^,]*, (High|Low),", name)]


def finish_mission(player):
    player.answer_until(lambda: player.get_default().get_name() == "Continue")
    player.game.find("The Flight", "label")
    assert player.game.quit() == 0


def test_strike_mission(launch):
    with open_campaign(launch, "fulcrum/able-archer-1983") as game:
        player = Player(game)
        player.answer_until(lambda: player.get_default().get_name() == "Go In")
        board = game.find("Tactical display")

        # Clearing the suggestion leaves the whole flight in one area.
        game.click(game.find("Clear", root=player.bar))
        wait_for(lambda: all("South-southwest" in jet for jet in list_jets(board)), "the start")
        game.click("With * Other*")
        game.click(game.find("West-northwest stand-off, *High: *Low: *", root=board))
        wait_for(lambda: all("West-northwest" in jet for jet in list_jets(board)), "a formation")
        assert len(list_jets(board)) > 1

        other = ", High," if ", Low," in list_jets(board)[0] else ", Low,"
        game.key("F6", "a", "Return")
        wait_for(lambda: all(other in jet for jet in list_jets(board)), "the other altitude")
        game.click("With * Other*")
        finish_mission(player)


def test_interception(launch):
    with open_campaign(launch, "fulcrum/baltic-watch-1972") as game:
        player = Player(game)
        player.answer_until(lambda: "Choose how to intercept" in player.read())
        board = game.find("Tactical display")
        game.find("Bogey, *", root=board)
        game.key("F6", "Return")
        game.find("Turn 1 of 4", "label")  # A stern conversion takes one turn of the five.
        finish_mission(player)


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
        wait_for(lambda: player.get_default().get_name() == "Suggest", "a pilot to leave")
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


def test_mustangs_is_refused(launch):
    with open_campaign(launch, "mustangs/basic") as game:
        game.find("Could Not Open the Campaign", "label")
        game.find("*Mustangs, which plays only on the command line*", "label")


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
    names = names or [name[len("test_"):] for name in globals() if name.startswith("test_")]
    print(f"1..{len(names)}")
    with tempfile.TemporaryDirectory() as scratch, Desktop(scratch, (1024, 640)) as desktop:
        for number, name in enumerate(names, 1):
            try:
                globals()[f"test_{name}"](Launcher(desktop, build, Path(scratch, name)))
                verdict = "ok"
            except Exception:
                traceback.print_exc()
                verdict = "not ok"
            print(f"{verdict} {number} /window/{name.replace('_', '-')}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
