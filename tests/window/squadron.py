"""The squadron editor. Its steps are functions, for other tests to use."""
from driver import Atspi, wait_for, xdotool
from player import Player

NAME = "O'Neil & <Sons>"


def type_text(game, text):
    game.key("ctrl+a")
    xdotool("type", "--delay", 5, "--", text)


def click_shown(game, name):
    """Clicks the button of that name that has a place; a hidden page may have another."""
    def look():
        for node in game.walk():
            if node.get_name() == name and node.get_role_name() == "push button":
                if node.get_extents(Atspi.CoordType.WINDOW).width > 0:
                    return node
        return None

    game.click(wait_for(look, f"“{name}”"))


def fill_dialog(game, title, *texts):
    """Types into the first entries of a dialog, and accepts it."""
    game.find(title)
    game.focus()
    for index, text in enumerate(texts):
        if index > 0:
            game.key("Tab")
        type_text(game, text)
    game.key("Return")
    wait_for(lambda: game.look_for(title) is None, "the dialog to close")
    game.focus()


def begin_squadron(game, name, title="Zero Leader"):
    """From any page of the home screen. The squadron is built for the game's first campaign."""
    game.click(game.find("Squadrons", "label"))
    click_shown(game, f"New for {title}")
    game.click("Name of the squadron")
    type_text(game, name)


def make_pilot(game, name, call_sign="Falcon"):
    """Adds a new pilot to the open squadron."""
    game.click(game.find("New Pilot…", "push button"))
    fill_dialog(game, "New Pilot", name, call_sign)
    game.find(f"Remove from the squadron: {name}")


def make_squadron(game, name, pilot, title="Zero Leader"):
    """A legal squadron, led by a new pilot."""
    begin_squadron(game, name, title)
    make_pilot(game, pilot)
    game.click(game.find("Fill Up", "push button"))
    game.find("Ready for this campaign")


def start_with_squadron(game, campaign="Midway", length="Short"):
    """Starts a campaign with the first squadron on the Squadrons page, or the one that is open."""
    game.click(game.find("Squadrons", "label"))
    game.click(f"Start with this squadron: {campaign}, {length}")
    return Player(game)


def test_squadron(launch):
    with launch() as game:
        make_squadron(game, "Tainan %s", NAME)
        game.click(game.find("Delete This Squadron", "push button"))
        game.click(game.find("*Undo", "push button"))
        game.find("Ready for this campaign")
        assert game.quit() == 0
    with launch() as game:
        start_with_squadron(game)
        game.find(f"{NAME} “Falcon”", "push button")
        game.key("F2")
        fill_dialog(game, "Rename and Correct", "=1+1")
        game.find("=1+1 “Falcon”", "push button")
        assert game.quit() == 0
    with launch() as game:
        game.find("=1+1 “Falcon”", "push button")
