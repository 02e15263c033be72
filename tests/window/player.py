"""What the tests of all games need."""
import subprocess
from pathlib import Path

from driver import wait_for

MOST_CLICKS = 400  # a short campaign takes far fewer


class Player:
    """Answers every question with the default button."""

    def __init__(self, game, bar_name="Question"):
        self.game = game
        self.bar = game.find(bar_name, "tool bar")
        self.default = wait_for(lambda: get_last(get_last(self.bar)), "the default button")

    def read(self):
        """The prompt, the hint and the buttons."""
        return wait_for(lambda: [node.get_name() for node in self.game.walk(self.bar)], "the bar")

    def get_save(self):
        return b"".join(path.read_bytes() for path in get_saves(self.game.home).glob("*.xml"))

    def answer(self):
        """Clicks, and waits until that is on disk. Only the debriefing's button saves nothing."""
        assert self.game.clicks < MOST_CLICKS
        before = wait_for(self.get_save, "the first save")
        button = self.default
        debriefing = button.get_name() == "Continue"
        self.game.click(button)
        if debriefing:
            wait_for(lambda: button.get_name() != "Continue", "the debriefing to close")
        else:
            wait_for(lambda: self.game.check_alive() or self.get_save() != before, "a save")

    def answer_until(self, condition):
        while not condition():
            self.answer()


def get_last(node):
    return node and node.get_child_at_index(node.get_child_count() - 1)


def get_saves(home):
    return Path(home, ".local/share/sortie/saves")


def run_cli(build, *arguments):
    subprocess.run([Path(build, "src/cli/sortie-cli"), *arguments], check=True, capture_output=True)


def make_save(launch, campaign, *options):
    """The path of a new game."""
    path = get_saves(launch.home) / "campaign.xml"
    path.parent.mkdir(parents=True)
    run_cli(launch.build, "new", campaign, path, "--seed", "1", *options)
    return path
