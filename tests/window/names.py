"""Finds controls that a screen reader could not name."""
import re

from gi.repository import Atspi

from driver import wait_for

CONTROLS = {
    "check box", "check menu item", "combo box", "entry", "link", "menu item", "page tab",
    "push button", "radio button", "radio menu item", "slider", "spin button", "text",
    "toggle button",
}
CONTAINERS = {"list", "scroll pane"}
NOT_WORDS = re.compile(
    r"\b(Gtk|Adw|Sortie)[A-Z]"  # a type
    r"|_"  # a mnemonic
    r"|^[a-z0-9]*[a-z][a-z0-9]*([-/:][a-z0-9]+)+$"  # an id
    r"|^(?P<twice>.*[^\W\d].*) (?P=twice)$"
)


def is_proper(name):
    return bool(name.strip()) and not NOT_WORDS.search(name)


def is_in_drop_down(node):
    """GTK 4.22 calls the item that a drop-down's button shows focusable."""
    while node.get_role_name() == "panel":
        node = node.get_parent()
    return node.get_role_name() == "toggle button"


def is_focusable(node):
    return node.get_state_set().contains(Atspi.StateType.FOCUSABLE) and not is_in_drop_down(node)


def is_shown(node):
    """A page that has never been turned to has no size."""
    return node.get_extents(Atspi.CoordType.WINDOW).width > 0


def trace(node):
    """Says where a control is."""
    steps = []
    while node is not None and len(steps) < 6:
        steps.append(f"{node.get_role_name()} “{node.get_name()}”")
        node = node.get_parent()
    return " in ".join(steps)


def list_nameless(game):
    faults, controls = [], 0
    for node in game.walk():
        role = node.get_role_name()
        if role in CONTROLS or (role not in CONTAINERS and is_focusable(node)):
            controls += 1
            node.get_description()
            if not is_proper(node.get_name()) and is_shown(node):
                faults.append(trace(node))
    return controls and (controls, faults)


class Tour:
    """Visits places, and keeps the faults of each."""

    def __init__(self, game):
        self.game = game
        self.faults = set()
        self.controls = 0

    def check(self, landmark):
        self.game.find(landmark)
        controls, faults = wait_for(lambda: list_nameless(self.game), "the controls")
        self.controls += controls
        self.faults.update(faults)

    def press(self, key, landmark):
        self.game.key(key)
        self.check(landmark)

    def click(self, name, landmark, role=None):
        self.game.click(self.game.find(name, role))
        self.check(landmark)

    def close(self, landmark):
        """A dialog or a popover."""
        self.game.focus()
        self.game.key("Escape")
        wait_for(lambda: self.game.look_for(landmark) is None, f"“{landmark}” to close")
        self.game.focus()

    def peek_by_key(self, key, landmark):
        self.press(key, landmark)
        self.close(landmark)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        print(f"# {self.controls} controls")
        assert not self.faults, "\n".join(sorted(self.faults))
