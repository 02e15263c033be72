"""Plays each game by keys alone, and looks for controls without a name."""
from collections import Counter

from driver import Atspi, Game, GLib, wait_for, xdotool
from names import Tour, is_proper
from player import MOST_CLICKS, Player, make_save, run_cli


class Typist(Player):
    """Follows the focus as a screen reader does, and never touches the pointer."""

    def __init__(self, game, campaign):
        self.game = game
        self.focus = None
        self.answers = Counter()
        self.listener = Atspi.EventListener.new(self.hear)
        self.listener.register("object:state-changed:focused")
        game.find(campaign)
        for _ in range(MOST_CLICKS):
            if self.move("Tab").get_name().startswith(campaign):
                break
        game.key("Return")
        super().__init__(game)

    def hear(self, event):
        if event.detail1:
            self.focus = event.source

    def look_for_focus(self):
        while GLib.MainContext.default().iteration(False):
            pass
        return self.focus

    def move(self, key):
        """Presses a key that moves the focus, and returns what has it then."""
        before = self.look_for_focus()
        self.game.key(key)
        return wait_for(lambda: self.look_for_focus() != before and self.focus, f"{key} to act")

    def press(self, key):
        """Presses a key that answers."""
        before = wait_for(self.get_save, "the first save")
        self.game.key(key)
        wait_for(lambda: self.game.check_alive() or self.get_save() != before, "a save")
        self.answers[key] += 1
        assert self.answers.total() < MOST_CLICKS

    def get_label(self):
        def look():
            label = self.default.get_name()
            return label not in ("Waiting…", "Skip") and label

        return wait_for(look, "a question")

    def follow_until(self, label, key="Return"):
        while self.get_label() != label:
            self.press(key)


def check_names(game):
    with Tour(game) as tour:
        tour.check("Question")


def fly_mission(game, campaign, arrow, asks_altitude=False):
    """The arrow leads to an area where the first aircraft may arrive instead."""
    typist = Typist(game, campaign)
    typist.follow_until("Go In")
    check_names(game)
    counter = typist.move("F6")
    assert counter.get_description() == "Selected"
    pilot = counter.get_name().split(",")[0]
    assert typist.move("a").get_name().split(",")[0] in counter.get_name()
    area, state, *_ = typist.move(arrow).get_name().split(", ")
    assert state == "can be flown to"
    if asks_altitude:
        assert "High" in typist.move("Return").get_name()
    typist.press("Return")
    game.find(f"{pilot}, *, {area}")
    assert typist.move("F6") == typist.default
    typist.follow_until("Continue", "ctrl+Return")
    assert typist.default.get_description().endswith("The mission is over")
    assert game.clicks == 0 and game.quit() == 0


def launch_on(launch, shelf):
    return Game(launch.desktop, launch.build, launch.home, ["--seed", "1"],
                {"pace": "instant", "game": shelf})


def test_zero_by_keys(launch):
    with launch_on(launch, "zero") as game:
        fly_mission(game, "Start: Midway", "Left")


def test_fulcrum_by_keys(launch):
    with launch_on(launch, "fulcrum") as game:
        fly_mission(game, "Start: Able Archer", "Right", asks_altitude=True)


def test_mustangs_by_keys(launch):
    with launch_on(launch, "mustangs") as game:
        typist = Typist(game, "Fly Allies: Rabaul")
        while "Choose a maneuver" not in typist.bar.get_description():
            typist.get_label()
            typist.press("Return")
        check_names(game)
        assert "This is the suggested choice." in typist.move("F6").get_description()
        typist.press("Return")
        typist.follow_until("Back to Campaigns", "ctrl+Return")
        assert game.clicks == 0 and game.quit() == 0


def test_names(launch):
    assert not any(map(is_proper, ["", "_Start", "Undo Undo", "GtkMenuButton", "fuel-depot"]))
    run_cli(launch.build, "auto", make_save(launch, "zero/midway-1942"))
    with launch() as game, Tour(game) as tour:
        tour.check("Start: Midway")
        tour.peek_by_key("ctrl+comma", "Preferences")
        tour.peek_by_key("ctrl+question", "Give the suggested answer")
        tour.click("Show All", "Manage Midway")
        game.click(game.find("Packs", "label"))
        tour.click("New Zero Leader Pack", "New Card")


def test_key_brings_back_focus(launch):
    """A list that opened off the screen would raise a critical."""
    with launch() as game:
        game.find("Start: Midway")
        game.key("ctrl+comma")
        row = game.find("Language*", "combo box", game.find("Preferences", "frame"))
        game.point((300, 300))
        game.focus()
        wait_for(lambda: row.get_state_set().contains(Atspi.StateType.FOCUSED), "the focus")
        xdotool("click", "--repeat", 30, "--delay", 20, 5)
        wait_for(lambda: row.get_extents(Atspi.CoordType.WINDOW).y < -100, "the row to leave")
        game.key("Return")
        wait_for(lambda: row.get_extents(Atspi.CoordType.WINDOW).y > 0, "the row to come back")
        game.key("Escape")
        wait_for(lambda: game.look_for("Preferences", "frame") is None, "Preferences to close")
        game.focus()
        assert game.quit() == 0
