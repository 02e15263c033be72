"""Plays Mustangs."""
from collections import Counter
from functools import partial

from driver import is_sensitive, wait_for
from player import MOST_CLICKS, Player, make_save

OVER = "Back to Campaigns"


class Pilot(Player):
    """Gives the suggested answers, but on the sky and the change chart, and not in the bar."""

    def __init__(self, game):
        super().__init__(game)
        self.sky = game.find("Sky")
        self.answers = Counter()

    def get_label(self):
        label = self.default.get_name()
        return label not in ("Waiting…", "Skip") and label

    def look_in_sky(self):
        for node in self.game.walk(self.sky):
            if "This is the suggested choice." in node.get_description():
                return node
        return None

    def look_for_control(self):
        """The kind of control that answers the question, and the control."""
        prompt = self.game.look_for("*", "label", self.bar).get_name()
        label = self.get_label()
        if not label:
            return None
        if prompt.startswith("Choose a maneuver"):
            kind, node = "ghost", self.look_in_sky()
        elif label.startswith("Fire No."):
            kind, node = "target", self.look_in_sky()
        elif prompt.startswith("Choose the altitude"):
            chart = self.game.look_for("Change chart")
            kind, node = "chart", chart and self.game.look_for(label, "push button", chart)
        else:
            kind, node = "bar", self.default
        return node and (kind, node)

    def answer(self):
        assert self.game.clicks < MOST_CLICKS
        kind, node = wait_for(self.look_for_control, "the suggested answer")
        self.game.point(node)
        before = wait_for(self.get_save, "the first save")
        self.game.click(node)
        wait_for(lambda: self.game.check_alive() or self.get_save() != before, f"the {kind}")
        self.answers[kind] += 1


def test_whole_fight(launch):
    with launch() as game:
        game.click(game.find("Mustangs", "label"))
        game.click("Fly Allies: Rabaul")
        pilot = Pilot(game)

        # The easy computer is quick, and always answers alike.
        game.click("Players")
        game.find("Axis*: Computer, medium")
        game.key("Down", "Right")
        game.find("Computer, easy")
        game.key("Down", "Down", "Down", "Return")
        wait_for(lambda: b'sitters="person easy' in pilot.get_save(), "the easy computer")

        pilot.answer_until(lambda: wait_for(pilot.get_label, "the computer") == OVER)
        print(f"# {dict(pilot.answers)}")
        assert all(pilot.answers[kind] > 0 for kind in ("ghost", "target", "chart"))
        game.find("Play Again", "push button")
        game.click(game.find("Fight", "page tab"))
        game.find("Record of F4U-1A Corsair no. 1")
        assert game.quit() == 0


def get_records(game):
    """What the record cards say of the first aircraft of each side."""
    return [game.find(f"Record of * no. {number}").get_description() for number in (1, 3)]


def test_curtain(launch):
    path = make_save(launch, "mustangs/rabaul-1944", "--option", "umpire")
    path.write_text(path.read_text().replace("<play ", '<play sitters="person person" '))
    with launch(path) as game:
        sides = set()
        while len(sides) < 2:
            side = game.find("Pass the Screen: *", "label").get_name()
            assert game.look_for("Sky") is None and game.look_for("Record of *") is None
            lift = game.find("Lift the Curtain", "push button")
            wait_for(partial(is_sensitive, lift), "the curtain to unlock")
            game.click(lift)
            hidden = ["Damage unknown" in record for record in get_records(game)]
            assert hidden == ["Axis" in side, "Axis" not in side]
            sides.add(side)

            # The Log page, which the last seat has read, keeps its lines from screen readers.
            logs = [node for node in game.walk()
                    if node.get_name() == "Log" and node.get_role_name() == "list"]
            assert len(logs) <= 1
            game.click(game.find("Log", "page tab"))
            game.find("Show bookkeeping")
            game.click(game.find("Fight", "page tab"))

            pilot = Pilot(game)
            pilot.answer()
            pilot.answer()
        assert game.quit() == 0
