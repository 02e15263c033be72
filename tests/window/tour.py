#!/usr/bin/python3
"""Opens every main page, and writes a screenshot of each into a folder.

    tour.py _build /tmp/pictures --size 1024x640 --language de
    tour.py _build /tmp/pictures --dark --only zero --only editor

A page that outgrows the screen, or scrolls sideways at the usual text size, is named, and the exit
status is then 1.
"""
import argparse
import contextlib
import gettext
import json
import multiprocessing
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from fnmatch import fnmatchcase
from pathlib import Path

from driver import Atspi, Desktop, Game, Look, get_program, wait_for, xdotool
from player import Player, get_saves, run_cli

CAMPAIGNS = {
    "zero": "zero/midway-1942",
    "fulcrum": "fulcrum/able-archer-1983",
    "mustangs": "mustangs/rabaul-1944",
}
FOR_TWO = "zero/rabaul-1943-duel"
CONTROLS = ("push button", "page tab", "toggle button", "combo box")
QUIET = 0.25  # seconds without work, after which the window has drawn


def get_width(node):
    return node.get_extents(Atspi.CoordType.WINDOW).width


class Tour:
    def __init__(self, desktop, options, home):
        self.desktop, self.build, self.folder = desktop, options.build, options.folder
        self.home = home
        self.look = Look.from_options(options)
        self.catalog = gettext.translation(
            "sortie", Path(self.build, "po"), [self.look.language or "C"], fallback=True
        )
        self.game = None
        self.misfits = []

    def launch(self, *files, **settings):
        settings = {"pace": "instant", **settings}
        arguments = ["--seed", "1", *files]
        self.game = Game(self.desktop, self.build, self.home, arguments, settings, self.look)
        return self.game

    def make_save(self, campaign, name, question=None, more=0):
        """Plays on to a kind of question and some answers further, or else to the end."""
        lead = self.home / f"{Path(campaign).name}.xml"
        path = get_saves(self.home) / f"{name}.xml"
        path.parent.mkdir(parents=True, exist_ok=True)
        if not lead.exists():
            run_cli(self.build, "new", campaign, lead, "--seed", "1")
        if question is None:
            run_cli(self.build, "auto", lead)
        while question and self.get_question(lead) != question:
            run_cli(self.build, "auto", lead, "--actions", "1")
        if more:
            run_cli(self.build, "auto", lead, "--actions", str(more))
        path.write_bytes(lead.read_bytes())
        return path

    def get_question(self, path):
        command = [Path(self.build, "src/cli/sortie-cli"), "show", path, "--json"]
        return json.loads(subprocess.check_output(command))["question"]

    def open(self, path):
        subprocess.run([get_program(self.build), path], env=self.game.environment, check=True)
        self.settle()

    def settle(self):
        """Waits until the game has nothing left to do."""
        def read():
            state = Path(f"/proc/{self.game.pid}/stat").read_text().split()
            return state[2] == "S" and state[13:15]

        def is_quiet():
            self.game.check_alive()
            before = read()
            time.sleep(QUIET)
            return before and before == read()

        wait_for(is_quiet, "the window to come to rest")

    def translate(self, english, *values, context=None):
        text = self.catalog.pgettext(context, english) if context else self.catalog.gettext(english)
        for number, value in enumerate(values, 1):
            text = re.sub(rf"%({number}\$)?s", value, text, count=1)
        return text

    def press(self, english, *values, context=None):
        """Activates a control by its English name, even a button that is scrolled out of sight."""
        name = self.translate(english, *values, context=context)

        def is_wanted(node):
            if not fnmatchcase(node.get_name(), name) or node.get_role_name() not in CONTROLS:
                return False
            if node.get_role_name() == "page tab":  # A switcher that is too wide stays hidden.
                tabs = node.get_parent()
                return 0 < get_width(tabs) <= get_width(tabs.get_parent())
            return get_width(node) > 0

        node = wait_for(lambda: next(filter(is_wanted, self.game.walk()), None), f"“{name}”")
        if node.get_role_name() in ("push button", "page tab"):
            node.do_action(0)
        else:
            self.game.click(node)
        self.settle()

    def key(self, *keys):
        self.game.focus()
        self.game.key(*keys)
        self.settle()

    def shoot(self, name):
        xdotool("mousemove", 0, 0)
        self.settle()
        self.game.screenshot(self.folder / f"{name}.png")
        for index in range(self.game.application.get_child_count()):
            window = self.game.application.get_child_at_index(index)
            box = window.get_extents(Atspi.CoordType.WINDOW)
            if box.width > self.desktop.size[0] or box.height > self.desktop.size[1]:
                print(f"{name} needs {box.width}x{box.height}", flush=True)
                self.misfits.append(name)
            elif self.look.text_scale == 1 and (excess := self.measure_excess(window)) > 0:
                print(f"{name} is {excess} pixels too wide, and scrolls", flush=True)
                self.misfits.append(name)

    def measure_excess(self, window):
        """By how much the page is wider than the outermost scroller, which holds it."""
        pane = self.game.look_for("*", "scroll pane", window)
        page = pane and pane.get_child_at_index(0).get_child_at_index(0)
        return get_width(page) - get_width(pane) if page else 0

    def visit(self, english, name):
        self.press(english)
        self.shoot(name)


def tour_home(tour):
    for game, campaign in CAMPAIGNS.items():
        tour.make_save(campaign, f"{game}-over")
    with tour.launch():
        tour.shoot("home-zero")
        tour.visit("Fulcrum Leader", "home-fulcrum")
        tour.visit("Mustangs", "home-mustangs")
        for page in "Campaigns", "Records", "Packs", "Squadrons":
            tour.visit(page, f"home-{page.lower()}")
        tour.press("New for Zero Leader")
        tour.visit("Fill Up", "home-squadron-editor")
        tour.key("ctrl+comma")
        tour.shoot("home-preferences")


def tour_editor(tour):
    with tour.launch():
        tour.press("Packs")
        tour.press("New %s Pack", "Zero Leader")
        tour.shoot("editor-map")
        tour.press("Lengths", context="section")
        tour.shoot("editor-campaign")
        tour.press("Kind of Card")
        tour.shoot("editor-kinds")
        tour.game.key("Down", "Return")
        tour.shoot("editor-card")
        tour.visit("Table", "editor-table")


def tour_dialogs(tour):
    with tour.launch():
        tour.visit("Single Mission…", "dialog-single-mission")
    with tour.launch():
        tour.press("Squadrons")
        tour.press("New for Zero Leader")
        tour.visit("New Pilot…", "dialog-pilot")
    with tour.launch(game="mustangs"):
        tour.press("Scenarios and Campaign")
        title = tour.translate("Equal Points", context="scenario/equal-points/name")
        tour.press("%1$s: %2$s", tour.translate("Set Up"), title, context="scenario")
        tour.shoot("dialog-scenario")
        tour.visit("Choose Allied Aircraft", "dialog-aircraft")
    with tour.launch(game="mustangs"):
        tour.game.click(tour.translate("Real dice"))
        tour.press("%1$s: %2$s", tour.translate("Fly Allies"), "*", context="scenario")
        tour.shoot("dialog-real-dice")


def tour_ending(tour, game, campaign):
    tour.open(tour.make_save(campaign, f"{game}-over"))
    tour.shoot(f"{game}-result")
    tour.key("ctrl+h")
    tour.shoot(f"{game}-history")
    tour.key("Escape", "ctrl+r")
    tour.shoot(f"{game}-record")


def tour_leader(tour, game):
    campaign = CAMPAIGNS[game]
    with tour.launch(tour.make_save(campaign, f"{game}-new", "squadron", 5)):
        tour.shoot(f"{game}-set-up")
        tour.open(tour.make_save(campaign, f"{game}-day", "target", 1))
        tour.shoot(f"{game}-campaign")
        tour.open(tour.make_save(campaign, f"{game}-flight", "flight", 3))
        tour.shoot(f"{game}-roster")
        combat = tour.make_save(campaign, f"{game}-combat", "attack")
        tour.open(combat)
        tour.shoot(f"{game}-display")
        tour.visit("Log", f"{game}-log")

        # Only the window stops for a debriefing, so it must give the mission's last answer.
        landing = combat.with_stem(f"{game}-landing")
        ahead = tour.home / "ahead.xml"
        ahead.write_bytes(combat.read_bytes())
        for step in 16, 4, 1:
            while b"event-kind:debriefed" not in (text := ahead.read_bytes()):
                landing.write_bytes(text)
                run_cli(tour.build, "auto", ahead, "--actions", str(step))
            ahead.write_bytes(landing.read_bytes())
        tour.open(landing)
        player = Player(tour.game, tour.translate("Question"))
        while player.default.get_name() != tour.translate("Continue"):
            player.default.do_action(0)
            tour.settle()
        tour.shoot(f"{game}-debriefing")
        tour_ending(tour, game, campaign)


def tour_two_players(tour):
    with tour.launch():
        tour.visit("Two Players", "two-start")
        for question in "arrange", "ploy", "direct", "aim":
            path = tour.make_save(FOR_TWO, f"two-{question}", question)
            path.write_text(path.read_text().replace("<play ", '<play sitters="person person" '))
            tour.open(path)
            tour.shoot(f"two-{question}")
        tour_ending(tour, "two", FOR_TWO)


def tour_mustangs(tour):
    with tour.launch(game="mustangs"):
        tour.press("%1$s: %2$s", tour.translate("Set Up"), "*", context="scenario")
        tour.shoot("mustangs-set-up")
        tour.open(tour.make_save("mustangs/campaign", "mustangs-day", "assign"))
        tour.shoot("mustangs-campaign")
        for question in "mark", "fire", "change":
            tour.open(tour.make_save(CAMPAIGNS["mustangs"], f"mustangs-{question}", question))
            tour.shoot(f"mustangs-sky-{question}")
        tour.visit("Log", "mustangs-log")
        tour_ending(tour, "mustangs", CAMPAIGNS["mustangs"])


LEGS = {
    "home": tour_home,
    "editor": tour_editor,
    "dialogs": tour_dialogs,
    "zero": lambda tour: tour_leader(tour, "zero"),
    "two": tour_two_players,
    "fulcrum": lambda tour: tour_leader(tour, "fulcrum"),
    "mustangs": tour_mustangs,
}


def take_leg(desktop, options, leg):
    os.setpgid(0, 0)
    tour = Tour(desktop, options, Path(tempfile.mkdtemp(dir=os.environ["HOME"])))
    LEGS[leg](tour)
    sys.exit(1 if tour.misfits else 0)


def take_leg_apart(*arguments):
    """Returns the exit status. The game does not outlive the leg."""
    process = multiprocessing.get_context("fork").Process(target=take_leg, args=arguments)
    process.start()
    try:
        process.join()
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
    return process.exitcode


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("build")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", action="append", choices=LEGS)
    Look.add_options(parser)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)

    failed = False
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        with Desktop(scratch, options.size, options.scale) as desktop:
            for leg in options.only or LEGS:
                status = take_leg_apart(desktop, options, leg)
                if status == -signal.SIGSEGV:  # of the AT-SPI library, and not of Sortie
                    status = take_leg_apart(desktop, options, leg)
                failed |= status != 0
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
