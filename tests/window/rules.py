"""The ways from the window to a rule."""
from driver import wait_for, write_config
from leader import start

MORE = "More in the Help"


def install_viewer(home):
    """A help viewer that only notes what it is asked for. Returns the path of that note."""
    note = home / "asked"
    entry = home / ".local/share/applications/viewer.desktop"
    entry.parent.mkdir(parents=True)
    entry.write_text("[Desktop Entry]\nType=Application\nName=Viewer\n"
                     f"Exec=sh -c 'echo $0 > {note}' %u\nMimeType=x-scheme-handler/help;\n")
    write_config(home, "mimeapps.list",
                 "[Default Applications]\nx-scheme-handler/help=viewer.desktop\n")
    return note


def test_rules(launch):
    note = install_viewer(launch.home)

    def wait_for_help(place):
        wait_for(lambda: note.exists() and note.read_text() == f"help:sortie/{place}\n", place)

    with launch() as game:
        player = start(game)
        game.key("F1")
        wait_for_help("zero-set-up#squadron")

        player.answer()
        game.find("Begin Campaign", root=player.bar)
        game.key("shift+F1")
        game.find("Special Option points (SO) are one budget*", "label")
        game.key("Return")
        wait_for_help("zero-set-up#special-options")

        player.answer()
        game.click(game.find("Log", "page tab"))
        game.click(game.find("Day 1*", "label", game.find("Log", "list")))
        assert game.find(MORE, "push button").get_description().startswith("The campaign\n")
        game.key("Escape")
        assert game.quit() == 0
