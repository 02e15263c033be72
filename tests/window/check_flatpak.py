#!/usr/bin/python3
"""Plays the installed Flatpak in German: edits a squadron, flies a mission with it, and finds both
after a restart. Run flatpak/build.py first. The user's own saves are not touched.
"""
import gettext
import glob
import os
import subprocess
import tempfile
from pathlib import Path

from driver import Desktop, Game, Window, prepare_home, wait_for, xdotool
from player import Player
from squadron import click_shown, fill_dialog, type_text

APPLICATION_ID = "org.sortie.Sortie"
SQUADRON = "Tainan & Co."
PILOT = "Kestrel"


class Catalog(gettext.GNUTranslations):
    """The bundle's own words, by which controls are found."""

    def __call__(self, english, *values, context=None):
        german = self.pgettext(context, english) if context else self.gettext(english)
        template = glob.escape(german).replace("%s", "{0}")
        return template.replace("%1$s", "{0}").replace("%2$s", "{1}").format(*values)


class Sandboxed(Game):
    """The process ids that the buses and the X server see are not that of `flatpak run`."""

    def __init__(self, desktop, home):
        # Flatpak gives the game folders of other names, to which these links lead.
        self.home = home / ".var/app" / APPLICATION_ID
        if not self.home.exists():
            for usual, own in (".config", "config"), (".local/share", "data"):
                (self.home / own).mkdir(parents=True)
                (self.home / usual).parent.mkdir(exist_ok=True)
                (self.home / usual).symlink_to(self.home / own)
        environment = prepare_home(desktop, home, self.home, {"pace": "instant"})
        environment.update(HOME=str(home), LC_ALL="de_DE.UTF-8", LANGUAGE="")
        del environment["GSETTINGS_SCHEMA_DIR"]
        command = ["flatpak", "run", "--user", "--die-with-parent", APPLICATION_ID, "--seed", "1"]
        self.process = subprocess.Popen(command, env=environment)
        Window.__init__(self, self.process.pid)
        self.focus()

    def is_own(self, application):
        return application.get_toolkit_name() == "GTK"

    def focus(self):
        windows = xdotool("search", "--sync", "--onlyvisible", "--class", "sortie").split()
        xdotool("windowfocus", windows[-1])


def edit_squadron(game, _):
    game.click(game.find(_("Squadrons"), "label"))
    click_shown(game, _("New for Zero Leader"))
    game.click(_("Name of the squadron"))
    type_text(game, SQUADRON)
    game.click(game.find(_("New Pilot…"), "push button"))
    fill_dialog(game, _("New Pilot"), PILOT)
    game.click(game.find(_("Fill Up"), "push button"))
    game.find(_("Ready for this campaign"))


def fly_mission(game, _):
    """Returns the question that follows the debriefing."""
    midway = _("Midway", context="campaign/midway-1942/name")
    game.click(_("Start with this squadron: %1$s, %2$s", midway, "*"))
    player = Player(game, _("Question"))
    player.answer_until(lambda: player.default.get_name() == _("Continue"))
    game.find(_("The Flight"), "label")
    game.click(player.default)
    wait_for(lambda: player.default.get_name() != _("Continue"), "the debriefing to close")
    return player.read()


def find_both(game, _, question):
    player = Player(game, _("Question"))
    wait_for(lambda: player.read() == question, f"the question {question}")
    game.key("alt+Left")
    game.click(game.find(_("Squadrons"), "label"))
    game.find(SQUADRON, "label")
    game.find(_("Remove from the squadron: %s", PILOT))


def main():
    # The desktop below has a home of its own, so Flatpak must be told where the user's apps are.
    os.environ.setdefault(
        "FLATPAK_USER_DIR",
        os.path.join(os.environ.get("XDG_DATA_HOME", Path.home() / ".local/share"), "flatpak"),
    )
    folder = subprocess.check_output(["flatpak", "info", "--user", "-l", APPLICATION_ID], text=True)
    with Path(folder.strip(), "files/share/locale/de/LC_MESSAGES/sortie.mo").open("rb") as file:
        _ = Catalog(file)
    assert _("Question") != "Question", "The catalog is not German"

    with tempfile.TemporaryDirectory() as scratch, Desktop(scratch) as desktop:
        with Sandboxed(desktop, Path(scratch, "home")) as game:
            edit_squadron(game, _)
            print("Started in German, and edited a squadron")
            question = fly_mission(game, _)
            print(f"Flew a mission, and came to: {next(filter(None, question))}")
            assert game.quit() == 0
        with Sandboxed(desktop, Path(scratch, "home")) as game:
            find_both(game, _, question)
            assert game.quit() == 0
    print("Found the campaign and the squadron after a restart")


if __name__ == "__main__":
    main()
