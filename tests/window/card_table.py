"""The editor's table, and its way to and from spreadsheets."""
from campaign_editor import read_packs
from driver import wait_for, xdotool
from packs import open_page
from squadron import type_text


def choose_file(game, button, title, path):
    """GTK's own chooser is found by its window, which is quicker than a walk through the table."""
    game.key(button)
    chooser = xdotool("search", "--sync", "--onlyvisible", "--name", title).split()[-1]
    xdotool("windowfocus", "--sync", chooser)
    type_text(game, str(path))
    game.key("Return")


def test_card_table(launch):
    sheet = launch.home / "sheet.csv"
    with launch() as game:
        open_page(game, "Packs")
        game.click("New Zero Leader Pack")
        open_page(game, "Table")
        game.click("Midway, Name: Midway")
        game.key("shift+Down", "F2")
        game.find("For 2 cards")
        type_text(game, "=1+1")
        game.key("Return")
        wait_for(lambda: read_packs(launch).count('name="=1+1"') == 2, "both names")

        choose_file(game, "alt+x", "Export Cards", sheet)
        wait_for(sheet.exists, "the exported file")
        assert sheet.read_text().count(",'=1+1,") == 2
        game.focus()
        game.key("ctrl+z")
        wait_for(lambda: "=1+1" not in read_packs(launch), "one undo for both")

        choose_file(game, "alt+i", "Import Cards", sheet)
        game.find("2 Changed Cards")
        game.focus()
        game.key("Return")
        wait_for(lambda: read_packs(launch).count('name="=1+1"') == 2, "the imported names")
