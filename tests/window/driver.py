#!/usr/bin/python3
"""Drives the real window as a player would, on a desktop of its own.

Controls are found by their accessible names, and get real clicks and keys. As a command:

    driver.py DIR run _build [--size 1024x640] [--dark] [--set pace=fast] [-- --seed 1] &
    driver.py DIR run --help
    driver.py DIR list
    driver.py DIR click 'Start: Midway'
    driver.py DIR key ctrl+z
    driver.py DIR shot picture.png

DIR becomes the game's home folder. A name may be a shell pattern, or a position such as 200,300.
"""
import argparse
import fnmatch
import json
import os
import re
import signal
import subprocess
import sys
import time
from dataclasses import dataclass, fields
from pathlib import Path

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # noqa: E402

PATIENCE = 60  # seconds; only a failure waits this long
BUS_LAUNCHER = "/usr/libexec/at-spi-bus-launcher"
BUTTONS = ("push button", "toggle button", "page tab")
MENU_BUTTONS = ("push button", "combo box")  # These may hold the button that acts.
GNOME_SETTINGS = "[Settings]\ngtk-font-name=Cantarell 11\ngtk-decoration-layout=:close\n"

# GTK 4.8 has no AT-SPI cache, and the client library warns of that.
GLib.log_set_handler("dbind", GLib.LogLevelFlags.LEVEL_WARNING, lambda *_: None)


def wait_for(look, what):
    """Returns the first true result of look()."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        try:
            if result := look():
                return result
        except GLib.Error:
            pass  # A widget went away while it was being read.
        time.sleep(0.03)
    raise TimeoutError(f"Gave up waiting for {what}")


def is_sensitive(node):
    return node.get_state_set().contains(Atspi.StateType.SENSITIVE)


def xdotool(*arguments):
    command = ["xdotool", *map(str, arguments)]
    done = subprocess.run(command, check=True, capture_output=True, text=True, timeout=PATIENCE)
    return done.stdout


@dataclass
class Look:
    """What a player sets for the whole desktop."""

    language: str = ""
    dark: bool = False
    high_contrast: bool = False
    text_scale: float = 1.0
    scale: int = 1
    rtl: bool = False
    reduced_motion: bool = False

    @classmethod
    def add_options(cls, parser):
        parser.add_argument("--size", default="1366x768", help="before --scale",
                            type=lambda text: tuple(map(int, text.split("x"))))
        for field in fields(cls):
            kind = {"action": "store_true"} if field.type is bool else {"type": field.type}
            parser.add_argument("--" + field.name.replace("_", "-"), default=field.default, **kind)

    @classmethod
    def from_options(cls, options):
        return cls(*(getattr(options, field.name) for field in fields(cls)))

    def get_gtk_settings(self):
        return f"{GNOME_SETTINGS}gtk-enable-animations={int(not self.reduced_motion)}\n"

    def get_environment(self):
        return {
            "ADW_DEBUG_COLOR_SCHEME": "prefer-dark" if self.dark else "default",
            "ADW_DEBUG_HIGH_CONTRAST": str(int(self.high_contrast)),
            "GDK_SCALE": str(self.scale),
            "GTK_DEBUG": "invert-text-dir" if self.rtl else "",
            **({"LANGUAGE": self.language, "LC_ALL": "C.UTF-8"} if self.language else {}),
        }


class Desktop:
    """An X server with its buses, which become this process's own. There can be only one."""

    def __init__(self, folder, size=(1366, 768), scale=1):
        self.size = size
        self.processes = []
        os.makedirs(folder, exist_ok=True)
        for name in list(os.environ):
            if re.match("XDG_(?!DATA_DIRS)|WAYLAND_|AT_SPI_|GTK_A11Y|NO_AT_BRIDGE", name):
                del os.environ[name]
        os.environ.update(HOME=str(folder), XDG_RUNTIME_DIR=str(folder), GSETTINGS_BACKEND="memory")
        self.plug_in_screen(scale)
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = self._start(
            "dbus-daemon", "--session", "--nofork", "--print-address"
        ).readline().strip()
        self._start(BUS_LAUNCHER, "--launch-immediately")
        subprocess.run(["gdbus", "wait", "--session", "org.a11y.Bus"], check=True, timeout=PATIENCE)

    def plug_in_screen(self, scale):
        """Programs that start from now on get a screen of that scale factor."""
        screen = f"{self.size[0] * scale}x{self.size[1] * scale}x24"
        os.environ["DISPLAY"] = ":" + self._start(
            "Xvfb", "-displayfd", "1", "-screen", "0", screen, "-noreset", "-nolisten", "tcp"
        ).readline().strip()

    def _start(self, *command):
        self.processes.append(
            subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        )
        return self.processes[-1].stdout

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        for process in reversed(self.processes):
            process.terminate()
            process.wait()


class Window:
    """What the program with a given process id shows."""

    def __init__(self, pid, scale=1):
        self.pid = pid
        self.scale = scale
        self.clicks = 0
        self.application = wait_for(self._find_application, "the window")
        self.application.set_cache_mask(Atspi.Cache.NONE)

    def _find_application(self):
        self.check_alive()
        desktop = Atspi.get_desktop(0)
        desktop.clear_cache()
        for child in self._children(desktop):
            if self.is_own(child) and child.get_child_count() > 0:
                return child
        return None

    def is_own(self, application):
        return application.get_process_id() == self.pid

    def check_alive(self):
        os.kill(self.pid, 0)

    @staticmethod
    def _children(node):
        children = (node.get_child_at_index(i) for i in range(node.get_child_count()))
        return [child for child in children if child is not None]

    def walk(self, root=None):
        """Yields the widgets, the outermost first."""
        self.check_alive()
        queue = self._children(root or self.application)
        for node in queue:
            yield node
            queue.extend(self._children(node))

    def look_for(self, pattern, role=None, root=None):
        for node in self.walk(root):
            if fnmatch.fnmatchcase(node.get_name(), pattern):
                if role is None or node.get_role_name() == role:
                    return node
        return None

    def find(self, pattern, role=None, root=None):
        return wait_for(lambda: self.look_for(pattern, role, root), f"“{pattern}”")

    def has_oldest_gtk(self):
        return self.application.get_toolkit_version().startswith("4.8.")

    def knows_places(self):
        """GTK 4.22 leaves its ancestors' borders and padding out of a widget's place."""
        return self.has_oldest_gtk()

    def get_origin(self):
        """The point on the screen from which places are measured."""
        if self.knows_places():
            return 0, 0
        # The window's border is subtracted from every place, where it should be added.
        frame = self.application.get_child_at_index(0).get_extents(Atspi.CoordType.WINDOW)
        return -2 * frame.x, -2 * frame.y

    def locate(self, node):
        """The middle of a widget, once it has a place and keeps it."""
        def look():
            first = node.get_extents(Atspi.CoordType.WINDOW)
            time.sleep(0.03)
            box = node.get_extents(Atspi.CoordType.WINDOW)
            if box.width > 0 and (box.x, box.y, box.width) == (first.x, first.y, first.width):
                left, top = self.get_origin()
                return left + box.x + box.width // 2, top + box.y + box.height // 2
            return None

        return wait_for(look, "a place to click")

    def point(self, target):
        """Moves the pointer to a widget of the main window, a name or an (x, y)."""
        if isinstance(target, str):
            target = self.find(target)
        place = target if isinstance(target, tuple) else self.locate(target)
        xdotool("mousemove", *(length * self.scale for length in place))

    def press(self, target):
        """Activates the button that a widget is, or is in. Returns whether there is one."""
        node = self.find(target) if isinstance(target, str) else target
        while isinstance(node, Atspi.Accessible):
            inner = node.get_child_at_index(0) if node.get_child_count() > 0 else None
            if node.get_role_name() in MENU_BUTTONS and inner and inner.get_role_name() in BUTTONS:
                node = inner
            if node.get_role_name() in BUTTONS and node.get_n_actions() > 0:
                self.locate(node)
                node.do_action(0)
                time.sleep(0.3)  # GTK shows a button as pressed for 250 ms, and only then acts.
                return True
            node = node.get_parent()
        return False

    def click(self, target, button=1):
        if self.knows_places() or button != 1 or not self.press(target):
            self.point(target)
            xdotool("click", "--delay", 0, button)
        self.clicks += 1

    def focus(self):
        """Gives the newest window the keyboard, as a window manager would."""
        windows = xdotool("search", "--sync", "--onlyvisible", "--pid", self.pid).split()
        xdotool("windowfocus", windows[-1])

    def key(self, *keys):
        xdotool("key", *keys)

    def screenshot(self, path):
        subprocess.run(["import", "-window", "root", path], check=True)


def get_program(build):
    installed = Path(build, "bin/sortie")
    return (installed if installed.exists() else Path(build, "src/app/sortie")).resolve()


def write_config(home, name, text):
    path = Path(home, ".config", name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def prepare_home(desktop, build, home, settings=None, look=Look()):
    """Writes the settings, and returns the environment in which the game finds them."""
    width, height = desktop.size
    catalogs = Path(build, "po").resolve()
    settings = {"window-width": width, "window-height": height, **(settings or {})}
    lines = "".join(f"{key}={value!r}\n" for key, value in settings.items())
    write_config(home, "glib-2.0/settings/keyfile", f"[org/sortie/Sortie]\n{lines}")
    write_config(home, "gtk-4.0/settings.ini", look.get_gtk_settings())
    Path(home, ".Xdefaults").write_text(f"Xft.dpi: {96 * look.text_scale:.0f}\n")
    return {
        **os.environ,
        "HOME": str(home),
        "G_DEBUG": "fatal-warnings",
        "GSK_RENDERER": "cairo",
        "GTK_MEDIA": os.environ.get("GTK_MEDIA", "none"),
        "GSETTINGS_BACKEND": "keyfile",
        "GSETTINGS_SCHEMA_DIR": str(Path(build, "data").resolve()),
        "ADW_DISABLE_PORTAL": "1",
        **({"SORTIE_LOCALEDIR": str(catalogs)} if catalogs.exists() else {}),
        **look.get_environment(),
    }


class Game(Window):
    """Sortie from a build folder or prefix, with its own home. Any GTK warning ends it."""

    def __init__(self, desktop, build, home, arguments=(), settings=None, look=Look()):
        self.home = Path(home)
        self.environment = prepare_home(desktop, build, home, settings, look)
        self.process = subprocess.Popen([get_program(build), *arguments], env=self.environment)
        super().__init__(self.process.pid, look.scale)
        self.focus()
        # With no window manager, GTK 4.22 puts a right-to-left window left of the screen.
        xdotool("getwindowfocus", "-f", "windowmove", 0, 0)

    def check_alive(self):
        if self.process.poll() is not None:
            raise RuntimeError(f"Sortie ended with status {self.process.returncode}")

    def quit(self):
        """Quits as a player does, and returns the exit status."""
        self.key("ctrl+q")
        return self.process.wait(PATIENCE)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.process.kill()
        self.process.wait()


def run(folder, options, arguments):
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    look = Look.from_options(options)
    settings = dict(setting.split("=") for setting in options.set)
    with Desktop(folder, options.size, look.scale) as desktop:
        with Game(desktop, options.build, folder, arguments, settings, look) as game:
            names = ["DISPLAY", "DBUS_SESSION_BUS_ADDRESS", "XDG_RUNTIME_DIR"]
            environment = {name: os.environ[name] for name in names}
            state = {"pid": game.pid, "scale": look.scale, "environment": environment}
            (folder / "desktop.json").write_text(json.dumps(state))
            status = game.process.wait()
    (folder / "desktop.json").unlink()
    return status


def attach(folder):
    path = folder / "desktop.json"
    wait_for(path.exists, "“run” to start")
    state = json.loads(path.read_text())
    os.environ.update(state["environment"])
    return Window(state["pid"], state["scale"])


def parse_target(text):
    return tuple(map(int, text.split(","))) if re.fullmatch(r"\d+,\d+", text) else text


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", metavar="DIR", type=lambda text: Path(text).resolve())
    commands = parser.add_subparsers(dest="command", required=True)
    runner = commands.add_parser("run")
    runner.add_argument("build")
    Look.add_options(runner)
    runner.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    commands.add_parser("list")
    commands.add_parser("focus")
    for name in "click", "point":
        commands.add_parser(name).add_argument("target", type=parse_target)
    commands.add_parser("key").add_argument("keys", nargs="+")
    commands.add_parser("shot").add_argument("path")

    end = sys.argv.index("--") if "--" in sys.argv else len(sys.argv)
    options = parser.parse_args(sys.argv[1:end])
    if options.command == "run":
        return run(options.folder, options, sys.argv[end + 1:])

    window = attach(options.folder)
    if options.command == "list":
        for node in window.walk():
            if node.get_role_name() not in ("panel", "filler") and node.get_name():
                print(f"{node.get_role_name()}: {node.get_name()}")
    elif options.command == "focus":
        window.focus()
    elif options.command == "key":
        window.key(*options.keys)
    elif options.command == "shot":
        window.screenshot(options.path)
    else:
        getattr(window, options.command)(options.target)
    return 0


if __name__ == "__main__":
    sys.exit(main())
