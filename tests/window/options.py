"""Plays with Zero Leader's optional rules."""
from player import Player, make_save


def test_flying_out(launch):
    options = ["--option", "random-squadron", "--option", "flying-out"]
    with launch(make_save(launch, "zero/midway-1942", *options)) as game:
        player = Player(game)
        assert "Outfit the squadron" in player.read()
        player.answer_until(lambda: "Fly out to the pre-approach areas" in player.read())
        player.answer_until(lambda: player.default.get_name() == "Continue")
        game.find("The Flight", "label")
        assert game.quit() == 0
