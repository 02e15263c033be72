"""Plays Zero Leader and Fulcrum Leader."""
import re
import time

from driver import Atspi, wait_for, xdotool
from player import Player, make_save


def start(game):
    game.click("Start: Midway")
    return Player(game)


def test_whole_campaign(launch):
    with launch() as game:
        player = start(game)
        debriefings = 0
        while (label := player.default.get_name()) != "Back to Campaigns":
            if label == "Continue":
                game.find("The Flight", "label")
                debriefings += 1
            player.answer()
        assert debriefings >= 2
        game.find("Those Who Came Home", "label")
        game.click(game.find("Log", "page tab"))
        game.find("Show bookkeeping")
        game.click(player.default)
        game.find("Review", "push button")
        assert game.quit() == 0


def test_over_target_in_ten_clicks(launch):
    with launch() as game:
        player = start(game)
        player.answer_until(lambda: player.default.get_name() == "Go In")
        player.answer()
        game.find("Turn 1 of *", "label")
        print(f"# {game.clicks} clicks")
        assert game.clicks <= 10


def test_flight_opens_at_its_top(launch):
    with launch(make_save(launch, "fulcrum/able-archer-1983")) as game:
        def get_top():
            return game.find("Assets for Hire", "label").get_extents(Atspi.CoordType.WINDOW).y

        player = Player(game)
        player.answer_until(lambda: player.default.get_name() == "Begin Campaign")
        game.point(game.find("Squadron", "label"))
        top = get_top()
        xdotool("click", "--repeat", 10, "--delay", 20, 5)
        wait_for(lambda: get_top() < top - 200, "the page to scroll")
        player.answer()
        time.sleep(1)  # The Roster is rehearsed meanwhile.
        player.answer_until(lambda: player.default.get_name() == "Take Off")
        assert game.locate(game.find("Known Defenses", "label"))[1] > 40
        assert game.quit() == 0


def test_killed_in_dogfight(launch):
    with launch() as game:
        player = start(game)
        player.answer_until(lambda: any("flies a maneuver" in text for text in player.read()))
        question = player.read()
        game.process.kill()
    with launch() as game:
        assert Player(game).read() == question


def list_jets(board):
    """What the counters of the flight say of themselves."""
    names = [board.get_child_at_index(i).get_name() for i in range(board.get_child_count())]
    return [name for name in names if re.match(r"\w+ \d{3}, \D[^,]*, (High|Low),", name)]


def finish_mission(player):
    player.answer_until(lambda: player.default.get_name() == "Continue")
    player.game.find("The Flight", "label")
    assert player.game.quit() == 0


def test_strike_mission(launch):
    with launch(make_save(launch, "fulcrum/able-archer-1983")) as game:
        player = Player(game)
        player.answer_until(lambda: player.default.get_name() == "Go In")
        board = game.find("Tactical display")

        # Clearing the suggestion leaves the whole flight in one area.
        game.click(game.find("Clear", root=player.bar))
        wait_for(lambda: all("South-southwest" in jet for jet in list_jets(board)), "the start")
        game.click("With * Other*")
        west = game.find("West-northwest stand-off, *High: *Low: *", root=board)
        game.click(game.locate(west))  # Only the pointer gives the altitude too.
        wait_for(lambda: all("West-northwest" in jet for jet in list_jets(board)), "a formation")
        assert len(list_jets(board)) > 1

        other = ", High," if ", Low," in list_jets(board)[0] else ", Low,"
        game.key("F6", "a", "Return")
        wait_for(lambda: all(other in jet for jet in list_jets(board)), "the other altitude")
        game.click("With * Other*")
        finish_mission(player)


def test_interception(launch):
    with launch(make_save(launch, "fulcrum/baltic-watch-1972")) as game:
        player = Player(game)
        player.answer_until(lambda: "Choose how to intercept" in player.read())
        board = game.find("Tactical display")
        game.find("Bogey, *", root=board)
        game.key("F6", "Return")
        game.find("Turn 1 of 4", "label")  # A stern conversion takes one turn of the five.
        finish_mission(player)
