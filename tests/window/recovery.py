"""A damaged save, a second writer, and packs that cannot be saved."""
import shutil

from card_table import choose_file
from driver import wait_for
from opening import write
from packs import open_page
from player import Player, get_saves, make_save, run_cli


def test_recovery_and_conflict(launch):
    damaged = make_save(launch, "zero/midway-1942")
    run_cli(launch.build, "auto", damaged)
    remains = damaged.read_bytes()[:5000]
    damaged.write_bytes(remains)
    (get_saves(launch.home).parent / "open-save").write_text(str(damaged))
    with launch() as game:
        game.find("*backup is from day 2*", "label")
        game.press(game.find("*Close", root=game.find("Could Not Open the Campaign")))
        game.click("Recover…")
        game.press("*Open Backup")
        player = Player(game)

        recovered = get_saves(launch.home) / "midway-1942-1.xml"
        run_cli(launch.build, "auto", recovered)
        theirs = recovered.read_bytes()
        player.answer()
        game.find("Both Versions Are Kept")
        game.find("Midway (copy)", "label")
    assert damaged.read_bytes() == remains
    assert recovered.read_bytes() == theirs
    assert (get_saves(launch.home).parent / "open-save").read_text().endswith("midway-1942-2.xml")


def test_unsaved_pack_asks(launch):
    packs = get_saves(launch.home).parent / "packs"
    with launch() as game:
        open_page(game, "Packs")
        game.click("New Zero Leader Pack")
        game.find("New Card")
        shutil.rmtree(packs)
        packs.write_text("in the way")
        game.click("New Card")
        game.find("Your changes are not saved yet*", "label")
        game.key("ctrl+q")
        game.find("Leave Without Saving?")
        game.press("*Stay")
        packs.unlink()
        wait_for((packs / "pack-1.xml").exists, "another try")
        game.focus()
        assert game.quit() == 0


def test_copy_keeps_to_the_limits(launch):
    campaigns = "".join(f'<campaign id="c{number}" name="C{number}"/>' for number in range(200))
    full = write(launch, "full.xml", f'<pack game="zero" format="1" name="Full">{campaigns}</pack>')
    copy = launch.home / "copy.sortie-pack"
    with launch(full) as game:
        open_page(game, "Play")
        game.click("Show Faults")
        game.click("New Card")
        game.click("Save a Copy…")
        choose_file(game, "Save a Copy", "Save", copy)
        game.find("*The most is 200.", "label", game.find("Could Not Save the Copy"))
    assert not copy.exists()
