"""Files from other versions of Sortie."""
from manager import choose
from opening import hand_over, write
from player import get_saves, make_save, run_cli

NOTICE = "The last answers no longer fit the rules*"


def make_outdated_save(launch):
    save = make_save(launch, "zero/midway-1942")
    run_cli(launch.build, "auto", save, "--actions", "3")
    save.write_text(
        save.read_text()
        .replace('kind="answer" question="', 'kind="answer" question="old-', 1)
        .replace("</journal>", '<entry kind="answer" question="old" value="a"/></journal>'))
    return save


def test_other_versions(launch):
    with launch(make_outdated_save(launch)) as game:
        game.find(NOTICE, "label")
        game.find("Question", "tool bar")

        for root in ("save", "pack", "squadron"):
            text = f'<{root} format="2" game="zero"><future/></{root}>'
            path = write(launch, f"newer.sortie-{root}", text)
            hand_over(launch, game, path)
            game.find(f"*{path.name}:1: This file is in format 2, from a newer version*", "label")
            game.key("Escape")
            assert path.read_text() == text


def test_dropped_answers(launch):
    tutorial = get_saves(launch.home).parent / "tutorials" / "zero.xml"
    text = make_outdated_save(launch).read_text()
    tutorial.parent.mkdir()
    tutorial.write_text(text)

    with launch() as game:
        game.click("Show All")
        choose(game, "Midway", 0)
        game.press(game.find("*Rename", "push button", game.find("Rename Campaign")))
        game.find(NOTICE, "label")
        assert game.quit() == 0
    with launch() as game:
        game.click("Start the Tutorial")
        game.find(NOTICE, "label")
