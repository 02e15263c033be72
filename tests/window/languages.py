"""The choice of a language."""
import gettext
from pathlib import Path

from driver import Look, Window, wait_for
from leader import start


def test_language_override(launch):
    """A campaign begun in English goes on in German, after a restart from Preferences."""
    german = gettext.translation("sortie", Path(launch.build, "po"), ["de"]).gettext
    with launch(look=Look(language="en")) as game:
        start(game)
        game.key("ctrl+comma")
        game.find("Language", "combo box")
        game.focus()
        game.key("space", "Down", "Return")
        game.find("Restart to Apply", "push button").get_action_iface().do_action(0)
        wait_for(lambda: Window(game.pid).look_for(german("Confirm Squadron")), "German")
