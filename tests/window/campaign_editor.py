"""The campaign editor's map, Test Balance and a single mission."""
from pathlib import Path

from driver import wait_for, xdotool
from player import Player
from squadron import type_text


def make_campaign(game, name):
    """With the editor on its campaigns: adds one, and puts its base in the middle of the map."""
    game.key("ctrl+n")
    game.find("Summary")
    type_text(game, name)
    game.click(game.find("Map", "label"))
    game.click("Map of the world")
    game.find("Home Base", "push button")


def place_target(game, name):
    """With the editor on a campaign's map: adds the target near the base, and returns its pin."""
    game.click("Add Target")
    game.find("Search targets")
    type_text(game, name)
    game.key("Return")
    return wait_for(
        lambda: next((pin for pin in game.walk(game.find("Map of the world"))
                      if pin.get_name() == name), None),
        "the pin",
    )


def drag(game, pin, dx, dy):
    x, y = game.locate(pin)
    xdotool("mousemove", x, y, "mousedown", 1, "mousemove", x + dx // 2, y + dy // 2,
            "mousemove", x + dx, y + dy, "mouseup", 1)


def read_packs(launch):
    paths = Path(launch.home, ".local/share/sortie/packs").glob("*.xml")
    return "".join(path.read_text() for path in paths)


def test_campaign_editor(launch):
    with launch() as game:
        game.click(game.find("Packs", "label"))
        game.click("New Zero Leader Pack")
        game.find("New Card")
        make_campaign(game, "Sahara")
        pin = place_target(game, "Fuel Depot")
        game.find("* km from the base, in zone 1")
        drag(game, pin, 250, -60)
        wait_for(lambda: 'stress="1"' not in read_packs(launch) and "<zone" in read_packs(launch),
                 "the target to change its zone")

        before = read_packs(launch)
        game.click("Test Balance")
        game.find("Apply Thresholds")
        game.focus()
        game.key("alt+a")
        wait_for(lambda: read_packs(launch) != before, "new thresholds")
        game.focus()
        game.key("ctrl+z")
        wait_for(lambda: read_packs(launch) == before, "the old thresholds")

        game.click("Fly Against It…")
        game.find("Suggest a Flight")
        game.focus()
        game.key("alt+f")
        player = Player(game)
        game.focus()
        player.answer_until(lambda: b' result="' in player.get_save())
        game.find("The Flight")
        assert game.quit() == 0
