"""Reads the records, and saves a Player Log."""
import subprocess
from pathlib import Path

from driver import wait_for
from player import make_save
from squadron import type_text


def test_records(launch):
    save = make_save(launch, "zero/midway-1942")
    command = [Path(launch.build, "src/cli/sortie-cli"), "auto", save]
    subprocess.run(command, check=True, capture_output=True)
    save.with_name("broken.xml").write_text("<save")
    pdf = Path(launch.home, "log.pdf")

    with launch() as game:
        game.click("Records")
        game.find("1 saved game could not be read*")
        game.click(game.find("* victories", "label"))
        game.find("* served on * mission*", "label")
        game.click(game.find("Charts", "label"))
        assert "Day 1\nTotal: " in game.find("Victory Points", "image").get_description()
        game.click("Save the Player Log as PDF")
        game.find("Save as PDF")
        game.focus()
        type_text(game, str(pdf))
        game.key("Return")
        wait_for(pdf.exists, "the PDF")

    assert "Service Records" in subprocess.check_output(["pdftotext", pdf, "-"], text=True)

    with launch(save) as game:
        game.find("Undo")
        game.focus()
        game.key("ctrl+r")
        game.find("* served on * mission*", "label")
