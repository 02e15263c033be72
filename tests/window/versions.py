"""Files from other versions of Sortie."""
from opening import hand_over, write
from player import make_save, run_cli


def test_other_versions(launch):
    save = make_save(launch, "zero/midway-1942")
    run_cli(launch.build, "auto", save, "--actions", "3")
    save.write_text(
        save.read_text()
        .replace('kind="answer" question="', 'kind="answer" question="old-', 1)
        .replace("</journal>", '<entry kind="answer" question="old" value="a"/></journal>'))

    with launch(save) as game:
        game.find("The last answers no longer fit the rules*", "label")
        game.find("Question", "tool bar")

        for root in ("save", "pack", "squadron"):
            text = f'<{root} format="2" game="zero"><future/></{root}>'
            path = write(launch, f"newer.sortie-{root}", text)
            hand_over(launch, game, path)
            game.find(f"*{path.name}:1: This file is in format 2, from a newer version*", "label")
            game.key("Escape")
            assert path.read_text() == text
