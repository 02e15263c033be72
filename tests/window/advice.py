"""Takes advice, and lets the computer fly."""
import re

from driver import wait_for
from player import Player, make_save

DOWN_TIME = "Take down time: fly no mission today"


def go_to_targets(game):
    game.click("Start: Midway")
    player = Player(game)
    player.answer_until(lambda: "Choose today’s target" in player.read())
    return player


def wait_for_ranking(game):
    """The rows, once they have settled."""
    game.find("* playouts", "label")
    choices = game.find("The choices, best first")
    rows = [choices.get_child_at_index(i) for i in range(choices.get_child_count())]
    return {row.get_name(): row.get_description() for row in rows}


def test_advise(launch):
    with launch() as game:
        player = go_to_targets(game)
        game.key("ctrl+i")
        rows = wait_for_ranking(game)
        assert list(rows) == ["Draw a target", DOWN_TIME]
        assert re.match(r"Advised\nUsual\n[\d.]+ ± [\d.]+ VP\n", rows["Draw a target"])
        assert re.match(r"−[\d.]+ ± [\d.]+ VP\nDestroys the target in 0% rather", rows[DOWN_TIME])

        game.key("Down", "Return")
        wait_for(lambda: b'value="down-time"' in player.get_save(), "the second row to be played")
        game.click("Advise")
        wait_for(lambda: game.look_for("The choices, best first") is None, "the advice to close")
        assert game.quit() == 0


def test_tutor(launch):
    with launch() as game:
        player = go_to_targets(game)
        game.click("Advise")
        game.click(game.find("Tutor", "check box"))
        wait_for_ranking(game)
        game.click(game.find("Take Down Time", root=player.bar))
        game.find(f"“{DOWN_TIME}” would cost about * VP", "label")

        game.click("Take the Advice")
        wait_for(lambda: b'value="draw"' in player.get_save(), "the advised answer")
        assert b'value="down-time"' not in player.get_save()
        assert game.look_for("Play It Anyway") is None
        assert game.quit() == 0


def test_forecast(launch):
    with launch(make_save(launch, "fulcrum/able-archer-1983")) as game:
        player = Player(game)
        player.answer_until(lambda: player.default.get_name() == "Take Off")
        forecast = game.find("*% to destroy the target, *% to lose a pilot", "label")
        assert not forecast.get_name().startswith("0%")

        game.click(game.find("Clear", root=player.bar))
        game.find("The flight is not ready to take off", "label")
        game.click(game.find("Suggest", root=player.bar))
        game.find("*% to destroy the target, *% to lose a pilot", "label")
        assert game.quit() == 0


def test_fly_it_for_me(launch):
    with launch() as game:
        game.click("Real dice")
        player = go_to_targets(game)
        player.answer_until(lambda: player.default.get_name() == "Take Off")

        # It waits for a real die, which leaves all the time to take control.
        game.key("ctrl+m")
        game.find("Roll for Me")
        game.find("The computer is flying this mission for you", "label")
        game.click("Take Control")
        wait_for(lambda: game.look_for("Take Control") is None, "the strip to go")
        assert game.quit() == 0
