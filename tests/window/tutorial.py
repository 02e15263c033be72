"""Plays each tutorial by its suggestions."""
import math

from driver import Atspi, is_sensitive, wait_for
from player import MOST_CLICKS, Player, get_saves

RING = "The tutorial points here"


class Pupil:
    def __init__(self, game):
        self.game = game
        self.coach = game.find("Leave the Tutorial", "push button").get_parent()
        self.next = game.find("*Next", "push button", root=self.coach)
        self.title = self.coach.get_child_at_index(0).get_child_at_index(0)
        player = Player(game)
        self.bar, self.default = player.bar, player.default

    def read_title(self):
        wait_for(lambda: self.default.get_name() != "Waiting…", "the computer")
        return self.title.get_name()

    def get_save(self):
        folder = get_saves(self.game.home).parent / "tutorials"
        return b"".join(path.read_bytes() for path in folder.glob("*.xml"))

    def press_enter(self):
        """Reads on, or answers."""
        look = self.title.get_name if is_sensitive(self.next) else self.get_save
        before = wait_for(look, "a lesson and a save")
        self.game.key("Return")
        wait_for(lambda: self.game.check_alive() or look() != before, "Enter to act")

    def follow_until(self, last):
        """Returns the titles of the lessons before that one."""
        titles = []
        while not (title := self.read_title()).startswith(last):
            assert len(titles) < MOST_CLICKS
            titles.append(title)
            self.press_enter()
        return titles

    def finish(self):
        """Returns the titles of the lessons."""
        titles = self.follow_until("Ready for")
        self.game.click(self.game.find("*Finish", "push button", root=self.coach))
        self.game.find("New Game", "label")
        assert not list(get_saves(self.game.home).glob("*.xml"))
        assert self.game.quit() == 0
        return titles


def start(game, title):
    game.click(game.find(title, "label"))
    game.find(f"New to {title}*", "label")
    game.click(game.find("Start the Tutorial", "push button"))
    return Pupil(game)


def test_tutorial_detour(launch):
    with launch() as game:
        pupil = start(game, "Zero Leader")
        notes = pupil.follow_until("Draw Targets")
        assert notes == ["Welcome, Commander", "One Question at a Time"]
        button = game.find("Draw 2 Targets", "push button")
        slack = 0 if game.knows_places() else button.get_extents(Atspi.CoordType.WINDOW).height
        wait_for(lambda: math.dist(game.locate(game.find(RING)), game.locate(button)) <= slack,
                 "the ring")
        game.click(RING)
        game.find("Draw an Extra Target*", "push button", root=pupil.bar)
        game.click(next(node for node in game.walk()
                        if node.get_description().endswith("Fly This Mission")))
        wait_for(lambda: pupil.read_title() != "Draw Targets", "a lesson that fits")
        pupil.follow_until("Your Pilots")
        game.click(game.find("Leave the Tutorial", "push button"))
        game.find("New Game", "label")
        assert game.look_for("Start the Tutorial") is None
        assert game.quit() == 0
    with launch() as game:
        game.click(game.find("Tutorial", "push button"))
        assert "Bombers and Escorts" in Pupil(game).follow_until("The Tactical Display")


def test_zero_tutorial(launch):
    with launch() as game:
        assert "Target Destroyed" in start(game, "Zero Leader").finish()


def test_fulcrum_tutorial(launch):
    with launch() as game:
        assert "Target Destroyed" in start(game, "Fulcrum Leader").finish()


def test_mustangs_tutorial(launch):
    with launch() as game:
        assert "Open Fire" in start(game, "Mustangs").finish()
