"""Plays with Zero Leader's optional rules."""
from player import MOST_CLICKS, Player, make_save, run_cli


def test_flying_out(launch):
    options = ["--length", "long", "--option", "flying-out"]
    save = make_save(launch, "zero/midway-1942", *options)
    for _ in range(MOST_CLICKS):
        if 'flying-out="true"' in save.read_text():
            break
        run_cli(launch.build, "auto", save, "--actions", "2")
    with launch(save) as game:
        player = Player(game)
        player.answer_until(lambda: "Fly out to the pre-approach areas" in player.read())
        player.answer_until(lambda: player.default.get_name() == "Continue")
        game.find("The Flight", "label")
        assert game.quit() == 0
