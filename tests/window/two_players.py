"""Plays Zero Leader for two."""
from functools import partial

from driver import is_sensitive, wait_for
from player import Player, make_save

CAMPAIGN = "zero/rabaul-1943-duel"


class Commander(Player):
    """Gives the default answers, but each of a defender's once on the tactical display."""

    def __init__(self, game):
        super().__init__(game)
        self.to_try = {
            "Arrange your sites": self.swap_sites,
            "Buy flight options": self.control_bandit,
            "Move your bandits": self.move_bandit,
            "Which defender attacks": self.aim,
        }

    def get_label(self):
        label = self.default.get_name()
        return label not in ("Waiting…", "Skip") and label

    def list_counters(self, text):
        board = self.game.find("Tactical display")
        nodes = [board.get_child_at_index(i) for i in range(board.get_child_count())]
        return [node for node in nodes if text in node.get_name()]

    def wait_for_entry(self, text):
        wait_for(lambda: self.game.check_alive() or text in self.get_save(), text.decode())

    def swap_sites(self):
        sites = self.list_counters(", Range ")
        kinds = [(name.split(", ")[0], name.split(", ")[-1]) for name in map(get_name, sites)]
        for site, (kind, area) in zip(sites, kinds):
            if kind != kinds[0][0] and area != kinds[0][1]:
                self.game.click(sites[0])
                self.game.click(site)
                wait_for(lambda: sites[0].get_name().endswith(area), "the sites to change places")
                self.wait_for_entry(b'value="swap')
                return True
        return False

    def control_bandit(self):
        if self.game.look_for("Control a bandit · *", "push button") is None:
            return False
        self.game.key("F6", "Return", "Return")  # the option, its first bandit, and then Buy
        self.game.find("Control a bandit: *", root=self.game.find("Tactical display").get_parent())
        self.game.key("Return")
        wait_for(lambda: self.list_counters(", Controlled"), "the bandit's badge")
        self.wait_for_entry(b'value="use:control')
        return True

    def move_bandit(self):
        """The selected bandit is one of the controlled ones, and each area has a neighbor."""
        before = list(map(get_name, self.list_counters(", Controlled")))
        self.game.click(self.list_counters(", Controlled")[0])
        self.game.key("F6", "a", "Up" if before[0].endswith("South approach") else "Down", "Return")
        self.wait_for_entry(b'question="direct" value="station')
        return True

    def aim(self):
        label = self.get_label()
        if ": Fire at " not in label:
            return False
        self.game.click(self.list_counters(label.split(": Fire at ")[1] + ", ")[0])
        self.wait_for_entry(b'question="aim" value="aim')
        return True

    def answer(self):
        wait_for(self.get_label, "the computer")
        prompt = self.game.find("*", "label", self.bar).get_name()
        for start, attempt in self.to_try.items():
            if prompt.startswith(start) and attempt():
                del self.to_try[start]
                return
        super().answer()


def get_name(node):
    return node.get_name()


def test_two_player_day(launch):
    with launch() as game:
        game.click(game.find("Two Players", "page tab"))
        game.click("Start: Rabaul")
        game.find("Japan · To play · 0 VP · *", "label")
        commander = Commander(game)
        day = game.find("Forming the squadron", "label")
        allies = game.find("Allies · *", "label")
        roles = set()
        while not day.get_name().startswith("Day 2") or commander.to_try:
            roles.add(allies.get_name().split(" · ")[1])
            commander.answer()
        assert {"Attacker", "Defender"} <= roles
        assert game.quit() == 0


def test_secret_targets(launch):
    path = make_save(launch, CAMPAIGN)
    path.write_text(path.read_text().replace("<play ", '<play sitters="person person" '))
    with launch(path) as game:
        player = Player(game)
        for side in "Japan", "Allies":
            player.answer_until(lambda: not is_sensitive(player.bar))
            game.find(f"Pass the Screen: {side}", "label")
            lift = game.find("Lift the Curtain", "push button")
            wait_for(partial(is_sensitive, lift), "the curtain to unlock")
            game.click(lift)
            game.find(f"{side} · To play · *", "label")
            game.find("No target is on the table*", "label")
        assert game.quit() == 0
