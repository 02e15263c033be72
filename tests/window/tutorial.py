"""Plays each tutorial by going wherever it points."""
from driver import is_sensitive, wait_for
from player import MOST_CLICKS, Player, get_saves

RING = "The tutorial points here"


class Pupil:
    def __init__(self, game):
        self.game = game
        self.coach = game.find("Leave the Tutorial", "push button").get_parent()
        self.next = game.find("Next", "push button", root=self.coach)
        self.title = self.coach.get_child_at_index(0).get_child_at_index(0)
        self.default = Player(game).default

    def read_title(self):
        wait_for(lambda: self.default.get_name() != "Waiting…", "the computer")
        return self.title.get_name()

    def get_save(self):
        folder = get_saves(self.game.home).parent / "tutorials"
        return b"".join(path.read_bytes() for path in folder.glob("*.xml"))

    def press_enter(self):
        """Reads on, or answers."""
        before = self.title.get_name(), wait_for(self.get_save, "the first save")

        def has_moved_on():
            self.game.check_alive()
            return (self.title.get_name(), self.get_save()) != before

        self.game.key("Return")
        wait_for(has_moved_on, f"what follows “{before[0]}”")

    def finish(self):
        """Returns the titles of the lessons."""
        titles = []
        while not (title := self.read_title()).startswith("Ready for"):
            assert len(titles) < MOST_CLICKS
            titles.append(title)
            self.press_enter()
        self.game.click(self.game.find("Finish", "push button", root=self.coach))
        self.game.find("New Game", "label")
        assert not list(get_saves(self.game.home).glob("*.xml"))
        assert self.game.quit() == 0
        return titles


def start(game, title):
    game.click(game.find(title, "label"))
    game.find(f"New to {title}*", "label")
    game.click(game.find("Tutorial", "push button"))
    return Pupil(game)


def test_zero_tutorial(launch):
    with launch() as game:
        game.click(game.find("Start the Tutorial", "push button"))
        pupil = Pupil(game)
        while is_sensitive(pupil.next):
            pupil.press_enter()
        game.locate(button := game.find("Draw * Targets", "push button"))
        wait_for(lambda: game.locate(game.find(RING)) == game.locate(button), "the ring")
        game.click(RING)
        game.find("Choose a Target", "label")
        assert game.quit() == 0
    with launch() as game:
        game.find("Choose a Target", "label")
        assert "Target Destroyed" in Pupil(game).finish()


def test_fulcrum_tutorial(launch):
    with launch() as game:
        assert "Target Destroyed" in start(game, "Fulcrum Leader").finish()


def test_mustangs_tutorial(launch):
    with launch() as game:
        assert "Open Fire" in start(game, "Mustangs").finish()
