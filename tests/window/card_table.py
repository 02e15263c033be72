"""The editor's table, and its way to and from spreadsheets."""
from campaign_editor import read_packs
from driver import Atspi, is_sensitive, wait_for, xdotool
from names import is_shown
from packs import open_page
from squadron import type_text


def set_path(game, chooser, verb, path):
    def is_entry(node):
        return (is_shown(node) and node.get_editable_text_iface()
                and node.get_state_set().contains(Atspi.StateType.EDITABLE))

    game.key("ctrl+l")
    entry = wait_for(lambda: next(filter(is_entry, game.walk(chooser)), None), "the entry")
    entry.set_text_contents(str(path))
    accept = game.find(verb, "push button", chooser)
    wait_for(lambda: is_sensitive(accept), "the chooser to take the path")


def choose_file(game, title, verb, path):
    """GTK's own chooser is found by its window, which is quicker than a walk through the table."""
    chooser = xdotool("search", "--sync", "--onlyvisible", "--name", title).split()[-1]
    xdotool("windowfocus", "--sync", chooser)

    # In GTK 4.8 the driver finds no entry. In GTK 4.22 typing races with the path's completion.
    if game.has_oldest_gtk():
        type_text(game, str(path))
    else:
        set_path(game, game.find(title), verb, path)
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

        game.key("alt+x")
        choose_file(game, "Export Cards", "Save", sheet)
        wait_for(sheet.exists, "the exported file")
        assert sheet.read_text().count(",'=1+1,") == 2
        game.focus()
        game.key("ctrl+z")
        wait_for(lambda: "=1+1" not in read_packs(launch), "one undo for both")

        game.key("alt+i")
        choose_file(game, "Import Cards", "Open", sheet)
        game.find("2 Changed Cards")
        game.focus()
        game.key("Return")
        wait_for(lambda: read_packs(launch).count('name="=1+1"') == 2, "the imported names")
