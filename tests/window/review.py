"""The end of a mission: the search for pilots, and the debriefing's luck and skill."""
import json
import re
import subprocess
from pathlib import Path

from driver import wait_for
from player import Player, make_save, run_cli


def ask_cli(launch, *arguments):
    command = [Path(launch.build, "src/cli/sortie-cli"), *arguments, "--json"]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


def read_parts(game):
    """The four figures, in tenths."""
    parts = game.find("Expected", "label").get_parent().get_parent()
    names = [node.get_name().replace("−", "-") for node in game.walk(parts)]
    return [round(10 * float(name)) for name in names if re.fullmatch(r"[+-]?\d+\.\d", name)]


def take_off(launch, campaign):
    """A save at the last chance to turn back."""
    path = make_save(launch, campaign)
    while ask_cli(launch, "show", path)["question"] != "abort":
        run_cli(launch.build, "auto", path, "--actions", "1")
    return path


def test_review_of_a_mission_given_up(launch):
    path = take_off(launch, "zero/midway-1942")
    aborts = [a["id"] for a in ask_cli(launch, "show", path)["actions"] if ":" in a["id"]]
    run_cli(launch.build, "act", path, *aborts[1:])
    with launch(path) as game:
        player = Player(game)
        game.click(game.find("*: turn back", "push button", player.bar))
        wait_for(lambda: aborts[0].encode() in player.get_save(), "a save")
        player.answer_until(lambda: player.default.get_name() == "Continue")
        game.find("*Your decisions were worse than the autopilot’s.", "label")
        game.find("Better: the autopilot’s answers", "label")
        expected, decisions, luck, result = read_parts(game)
        assert decisions < 0 and expected + decisions + luck == result
        assert round(10 * ask_cli(launch, "review", path)["decisions"]) == decisions

        game.find("Replay from here: *Press on*", "push button").do_action(0)
        game.find("Next Event", "push button")
        game.key("Escape")
        assert read_parts(game) == [expected, decisions, luck, result]
        player.answer()
        assert game.quit() == 0


def test_rescue_card_with_two_pilots_down(launch):
    path = take_off(launch, "fulcrum/able-archer-1983")
    past, position = path.read_text().rsplit("<position>", 1)
    position = re.sub(r'(<step kind="step:rescue"/>)(\s*<step .*/>)+', r"\1", position)
    position = position.replace('phase="target-bound"', 'phase="home-bound"')
    position = re.sub(r'>(\s*<flight) duty="flying".*/>',
                      r' standing="missing">\1 duty="down" lost-in="enemy"/>', position, count=2)
    path.write_text(f"{past}<position>{position}")
    shown = ask_cli(launch, "show", path)
    pick = next(action for action in shown["actions"] if action["id"].startswith("pick:"))
    with launch(path) as game:
        game.find("Search and Rescue", "label")
        game.click("Search for Him First")
        wait_for(lambda: pick["id"] in path.read_text(), "the other pilot to come first")
        assert game.quit() == 0
