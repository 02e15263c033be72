"""Opens files as a file manager does: by starting the program with each."""
import subprocess
from pathlib import Path

from driver import get_program
from player import run_cli

PACK = '<pack game="zero" format="1"/>'
SQUADRON = """<squadron format="1" game="zero">
  <plan name="Tainan" campaign="midway-1942" length="short"/>
  <pilot card="chiba" rank="skilled" name="Kestrel"/>
</squadron>"""


def write(launch, name, text):
    launch.home.mkdir(parents=True, exist_ok=True)
    (launch.home / name).write_text(text)
    return launch.home / name


def hand_over(launch, game, path):
    """Starts a second process, which passes the file to the first and ends."""
    subprocess.run([get_program(launch.build), path], env=game.environment, check=True,
                   timeout=60)


def test_files_reach_running_game(launch):
    with launch(write(launch, "gift.sortie-squadron", SQUADRON)) as game:
        game.find("Remove from the squadron: Kestrel")
        [kept] = Path(launch.home, ".local/share/sortie/squadrons").iterdir()

        hand_over(launch, game, write(launch, "Old Box.sortie-pack", PACK))
        game.find("Old Box", "label")

        save = launch.home / "from a friend.sortie-save"
        run_cli(launch.build, "new", "zero/midway-1942", save, "--seed", "1")
        hand_over(launch, game, save)
        game.find("Question", "tool bar")

        hand_over(launch, game, write(launch, "shared.sortie-squadron", kept.read_text()))
        game.find("Remove from the squadron: Kestrel")
        assert list(kept.parent.iterdir()) == [kept]

        bad = write(launch, "bad.sortie-squadron", SQUADRON.replace("skilled", ""))
        hand_over(launch, game, bad)
        game.find("Could Not Open the Squadron")
        game.find("*bad.sortie-squadron:3: *", "label")
