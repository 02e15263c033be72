"""Plays with real dice and cards."""
from driver import wait_for
from player import Player


def test_real_cards(launch):
    with launch() as game:
        game.click("Real cards")
        game.click("Start: Midway")
        player = Player(game)
        for _ in ("squadron", "outfit", "targets"):
            player.answer()

        game.find("24 left to draw")
        game.key("1", "2", "Return")
        game.find("23 left to draw")
        wait_for(lambda: b'value="fuel-depot" entered="true"' in player.get_save(), "the save")
        game.key("ctrl+z")
        game.find("24 left to draw")

        game.key(*"Reef")
        game.click("Enter a Card…")
        game.click("Increase: Hits to destroy")
        game.click("Keep and Draw")
        wait_for(lambda: b'value="reef" entered="true"' in player.get_save(), "the new card")
        packs = launch.home / ".local/share/sortie/packs"
        assert 'name="Reef"' in "".join(path.read_text() for path in packs.iterdir())
        wait_for(lambda: game.look_for("Keep and Draw") is None, "the dialog to close")
        game.find("Reef", "label")
        game.check_alive()


def test_real_dice(launch):
    with launch() as game:
        game.click("Real dice")
        game.click(game.find("Mustangs", "label"))
        game.click("Fly Allies: Rabaul")
        game.find("Roll for Me")
        game.key("0")
        game.find("The first total is *")
        assert game.quit() == 0

    with launch() as game:
        game.find("The first total is *")
        game.click(game.find("3", "push button"))
        game.click(game.find("Log", "page tab"))
        game.find("10*, against?3* (real die)")
        assert game.quit() == 0
