"""The boards on a desktop that is right-to-left, with doubled pixels and doubled text."""
from driver import Atspi, Look, wait_for
from leader import list_jets
from player import Player, make_save, run_cli

LOOK = Look(text_scale=2, scale=2, rtl=True, reduced_motion=True)


def launch_enlarged(launch, path):
    launch.desktop.size = (1366, 768)
    launch.desktop.plug_in_screen(LOOK.scale)
    return launch(path, look=LOOK)


def check_fit(game, desktop):
    box = game.application.get_child_at_index(0).get_extents(Atspi.CoordType.WINDOW)
    assert box.width <= desktop.size[0] and box.height <= desktop.size[1]


def test_enlarged_display(launch):
    with launch_enlarged(launch, make_save(launch, "fulcrum/able-archer-1983")) as game:
        player = Player(game)
        player.answer_until(lambda: player.default.get_name() == "Go In")
        board = game.find("Tactical display")
        assert game.locate(player.default)[0] < game.locate(player.bar)[0]  # mirrored

        west = game.find("West-northwest stand-off, *", root=board)
        assert game.locate(west)[0] < game.locate(board)[0]  # not mirrored
        game.click(game.locate(west))  # Only the pointer gives the altitude too.
        wait_for(lambda: any("West-northwest" in jet for jet in list_jets(board)), "a jet there")
        check_fit(game, launch.desktop)


def test_enlarged_sky(launch):
    path = make_save(launch, "mustangs/rabaul-1944")
    run_cli(launch.build, "act", path, "mark:straight", "mark:straight")
    with launch_enlarged(launch, path) as game:
        sky = game.find("Sky")
        left, right = (game.find(f"Roll {side}", root=sky) for side in ("Left", "Right"))

        # The Corsair flies down the screen, so its port side is at the screen's right.
        assert game.locate(left)[0] > game.locate(right)[0]
        game.click(left)
        wait_for(lambda: "roll-left" in path.read_text(), "the roll to port")
        check_fit(game, launch.desktop)
