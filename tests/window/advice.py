"""Takes advice, and lets the computer fly."""
import re
import time

from driver import wait_for
from player import Player, make_save

MIDWAY = "zero/midway-1942"
DOWN_TIME = "Take down time: fly no mission today"


def play_to(game, label):
    """Gives the default answers until the default's label starts with that."""
    player = Player(game)
    player.answer_until(lambda: player.default.get_name().startswith(label))
    return player


def get_dock(player):
    """Where the advisor's strips are. It is quicker to search than the pages."""
    return player.bar.get_parent().get_child_at_index(player.bar.get_index_in_parent() - 1)


def wait_for_ranking(game, dock):
    """The rows, once they have settled."""
    game.find("* playouts", "label", dock)
    time.sleep(0.4)  # A row that has just got another choice ignores a click.
    choices = game.find("The choices, best first", root=dock)
    rows = [choices.get_child_at_index(i) for i in range(choices.get_child_count())]
    return {row.get_name(): row.get_description() for row in rows}


def test_advise(launch):
    with launch(make_save(launch, MIDWAY)) as game:
        player = play_to(game, "Draw")
        dock = get_dock(player)
        game.key("ctrl+i")
        rows = wait_for_ranking(game, dock)
        assert list(rows) == ["Draw a target", DOWN_TIME]
        assert re.match(r"Advised\nUsual\n[\d.]+ ± [\d.]+ VP\n", rows["Draw a target"])
        assert re.match(r"−[\d.]+ ± [\d.]+ VP\nDestroys the target in 0% rather", rows[DOWN_TIME])

        game.key("Down", "Return")
        wait_for(lambda: b'value="down-time"' in player.get_save(), "the second row to be played")
        game.click(game.find("Advise", root=player.bar))
        wait_for(lambda: game.look_for("Advice", root=dock) is None, "the advice to close")
        assert game.quit() == 0


def test_advice_on_aircraft(launch):
    path = make_save(launch, "mustangs/scenario-one", "--option", "umpire")
    with launch(path) as game:
        game.find("Take These Aircraft")
        game.key("ctrl+i")
        rows = wait_for_ranking(game, game.find("Advice"))
        first, second = list(rows)[:2]
        assert re.match(r"Advised\n(Yours\n)?−?[\d.]+ ± [\d.]+ VP\nShoots an enemy", rows[first])
        other = second if "Yours" in rows[first] else first

        game.key(*(["Down"] if other == second else []), "Return")
        wait_for(lambda: "Yours" in game.find(other, "list item").get_description(), "the change")
        game.click("Advise")
        wait_for(lambda: game.look_for("Advice") is None, "the advice to close")
        game.click("Take These Aircraft")
        wait_for(lambda: path.read_text().count('value="done"') == 2, "both forces")
        assert game.quit() == 0


def test_tutor(launch):
    with launch(make_save(launch, MIDWAY)) as game:
        player = play_to(game, "Draw")
        dock = get_dock(player)
        game.click(game.find("Advise", root=player.bar))
        game.click(game.find("Tutor", "check box", dock))
        wait_for_ranking(game, dock)
        game.click(game.find("Take Down Time", root=player.bar))
        game.find(f"“{DOWN_TIME}” would cost about * VP", "label", dock)

        game.click(game.find("Take the Advice", root=dock))
        wait_for(lambda: b'value="draw"' in player.get_save(), "the advised answer")
        assert b'value="down-time"' not in player.get_save()
        assert game.look_for("Play It Anyway", root=dock) is None
        assert game.quit() == 0


def test_forecast(launch):
    with launch(make_save(launch, "fulcrum/able-archer-1983")) as game:
        player = play_to(game, "Take Off")
        dock = get_dock(player)
        forecast = game.find("*% to destroy the target, *% to lose a pilot", "label", dock)
        assert not forecast.get_name().startswith("0%")

        game.click(game.find("Clear", root=player.bar))
        game.find("The flight is not ready to take off", "label", dock)
        game.click(game.find("Suggest", root=player.bar))
        game.find("*% to destroy the target, *% to lose a pilot", "label", dock)
        assert game.quit() == 0


def test_fly_it_for_me(launch):
    path = make_save(launch, MIDWAY)
    path.write_text(path.read_text().replace("<play ", '<play real-dice="true" '))
    with launch(path) as game:
        dock = get_dock(play_to(game, "Take Off"))

        # It waits for a real die, which leaves all the time to take control.
        game.key("ctrl+m")
        game.find("Roll for Me")
        game.find("The computer is flying this mission for you", "label", dock)
        game.click(game.find("Take Control", root=dock))
        wait_for(lambda: game.look_for("Take Control", root=dock) is None, "the strip to go")
        assert game.quit() == 0
