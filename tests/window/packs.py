"""The user's packs and the editor's shell, and all the editors together."""
from campaign_editor import make_campaign, place_target, read_packs
from driver import wait_for
from squadron import NAME, make_squadron, start_with_squadron, type_text

KINDS = {"Campaigns": ["Home"], "Targets": ["End", "Up"]}
FAULTY = """<pack game="zero" format="1" name="O'Neil &amp; &lt;Sons&gt;">
  <campaign id="nowhere" name="Nowhere" year="soon"/>
</pack>"""


def open_page(game, name):
    game.click(game.find(name, "label"))


def choose_kind(game, name):
    game.click("Kind of Card")
    game.find("Pilots", "label")
    game.key(*KINDS[name], "Return")
    wait_for(lambda: game.look_for("Pilots", "label") is None, "the list to close")


def make_target(game, name):
    """With the editor open: a copy of the first target."""
    choose_kind(game, "Targets")
    game.click("Copy Card")
    game.find("*(Copy)", "label")
    type_text(game, name)
    game.find(name, "label")


def test_own_campaign(launch):
    with launch() as game:
        open_page(game, "Packs")
        game.click("New Zero Leader Pack")
        game.find("New Card")
        make_target(game, "Lighthouse")
        choose_kind(game, "Campaigns")
        make_campaign(game, "Sahara")
        place_target(game, "Lighthouse")
        game.click("Back")
        make_squadron(game, "Desert Kites", NAME)
        assert game.quit() == 0
    with launch() as game:
        game.find("Start: Sahara")
        player = start_with_squadron(game, "Sahara")
        game.find(f"{NAME} “Falcon”", "push button")
        player.answer_until(lambda: player.default.get_name() == "Continue")
        game.find("*Lighthouse*", "label")
        assert game.quit() == 0


def test_faulty_pack(launch):
    path = launch.home / "gift.xml"
    path.parent.mkdir(parents=True)
    path.write_text(FAULTY)
    with launch(str(path)) as game:
        game.find(NAME, "label")
        open_page(game, "Play")
        game.find("Start: Midway")
        game.click("Show Faults")
        game.click("Nowhere › *: Enter a whole number *")
        type_text(game, "1943")
        wait_for(lambda: 'year="1943"' in read_packs(launch), "the year to be saved")
        game.key("ctrl+z")
        wait_for(lambda: 'year="soon"' in read_packs(launch), "all the typing to be undone")
        game.click("Delete Card")
        game.click("Back")
        game.find("Start: Midway")
        assert game.look_for("Show Faults") is None
        assert game.quit() == 0
    assert path.read_text() == FAULTY
