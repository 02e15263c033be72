"""Kills the program at random moments, and checks where it reopens."""

import json
import os
import random
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path
from threading import Timer

from bench import print_columns, print_heading, print_row
from trial import Trial

KILLS = 1000
MOST_KILLS_A_FILE = 10
GAMES = ("zero", "fulcrum", "mustangs")
# They take turns, each with all three games. Only the window has a display.
VICTIMS = ("session", "editor", "command", "window", "session", "editor",
           "session", "session", "editor", "session", "session")
MOST_HEAD_START = 600  # answers, before the first kill
MOST_ACTIONS = 8  # between two kills
MOST_DELAY = 0.04  # seconds after those, which is longer than most actions and writes
PATIENCE = 120  # seconds; only a failure waits this long

LAST, BEFORE, LOST = "At the last action", "At the one before", "Elsewhere"


@dataclass
class Past:
    """The fingerprints that a victim has reported: see tests/app/victim.c."""

    done: list[str]
    begun: list[str] = field(default_factory=list)  # since the last that was done
    is_over: bool = False

    def hear(self, line: str) -> None:
        word, state = line.split()
        self.is_over |= word == "over"
        if word == "begun":
            self.begun.append(state)
        elif state != self.done[-1]:
            self.done.append(state)
            self.begun.clear()

    def judge(self, state: str) -> str:
        if state in (self.done[-1], *self.begun):
            return LAST
        return BEFORE if state in self.done[-2:] else LOST


@dataclass
class Scene:
    """One file in a home folder of its own, and the programs that work on it."""

    cli: Path
    victim: Path
    environment: dict[str, str]
    file: Path
    dice: random.Random

    def command(self, *arguments: object) -> bytes:
        return subprocess.run([self.cli, *map(str, arguments)], env=self.environment,
                              stdout=subprocess.PIPE, check=True).stdout

    def begin_campaign(self, game: str) -> None:
        campaign = self.dice.choice([entry for entry in json.loads(self.command("list", "--json"))
                                     if entry["game"] == game])
        length = campaign["lengths"][-1]["id"]
        seed = self.dice.getrandbits(32)
        answers = self.dice.randint(1, MOST_HEAD_START)
        while True:
            self.command("new", campaign["id"], self.file, f"--length={length}", f"--seed={seed}")
            self.command("auto", self.file, f"--actions={answers}")
            if not self.is_over():
                return
            self.file.unlink()
            answers = (answers + 1) // 2

    def is_over(self) -> bool:
        return json.loads(self.command("show", self.file, "--json"))["seat"] is None

    def kill_command(self) -> str:
        """The same command, left alone with a copy, shows what it would write and how soon."""
        copy = shutil.copy(self.file, self.file.with_name("copy.xml"))
        before = self.file.read_bytes()
        began = time.monotonic()
        self.command("auto", copy, "--actions=1")
        duration = time.monotonic() - began
        with subprocess.Popen([self.cli, "auto", self.file, "--actions=1"], env=self.environment,
                              stdout=subprocess.DEVNULL) as process:
            time.sleep(self.dice.uniform(0, duration))
            process.kill()
        if process.returncode == 0:
            return ""
        return {before: BEFORE, Path(copy).read_bytes(): LAST}.get(self.file.read_bytes(), LOST)

    def kill_commands(self, n_kills: int) -> Iterator[str]:
        while n_kills > 0 and not self.is_over():
            if verdict := self.kill_command():
                n_kills -= 1
                yield verdict
            if verdict == LOST:
                return

    def kill_victim(self, mode: str, n_actions: int) -> Past | None:
        """None if it cannot open the file, stalls, or ends by itself."""
        with subprocess.Popen([self.victim, mode, str(self.dice.getrandbits(32)), self.file],
                              env=self.environment, stdout=subprocess.PIPE, text=True) as process:
            assert process.stdout is not None
            watchdog = Timer(PATIENCE, process.terminate)
            watchdog.start()
            past = Past(process.stdout.readline().split()[1:])
            while len(past.done) <= n_actions and not past.is_over and (
                    line := process.stdout.readline()):
                past.hear(line)
            time.sleep(self.dice.uniform(0, MOST_DELAY))
            process.kill()
            watchdog.cancel()
            for line in process.stdout:
                past.hear(line)
        if past.done and process.returncode == -signal.SIGKILL:
            return past
        print(f"The victim stalled or failed, with status {process.returncode}", file=sys.stderr)
        return None

    def kill_victims(self, mode: str, n_kills: int) -> Iterator[str]:
        """Each victim opens what the last one left, and so gives the verdict on that kill."""
        past = self.kill_victim(mode, self.dice.randint(1, MOST_ACTIONS))
        for left in reversed(range(n_kills)):
            n_actions = self.dice.randint(1, MOST_ACTIONS) if left else 0
            present = self.kill_victim(mode, n_actions)
            if past is None or present is None:
                yield LOST
                return
            yield past.judge(present.done[0])
            if past.is_over:
                return
            past = present

    def play(self, victim: str, game: str, n_kills: int) -> list[str]:
        """Fewer verdicts than kills were asked for, if the game ends or the file is lost."""
        if victim == "editor":
            self.file.write_text(f'<pack format="1" game="{game}"/>')
        else:
            self.begin_campaign(game)
        return list(self.kill_commands(n_kills) if victim == "command"
                    else self.kill_victims(victim, n_kills))


@contextmanager
def open_display() -> Iterator[str]:
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-noreset",
                           "-nolisten", "tcp"],
                          stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout is not None
        try:
            yield ":" + server.stdout.readline().strip()
        finally:
            server.terminate()


def make_environment(home: str, display: str, schemas: Path) -> dict[str, str]:
    """Nothing of the user's own desktop is in it."""
    return {"PATH": os.environ["PATH"], "HOME": home, "XDG_RUNTIME_DIR": home, "LC_ALL": "C.UTF-8",
            "DISPLAY": display, "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "GSETTINGS_BACKEND": "memory", "GSETTINGS_SCHEMA_DIR": str(schemas),
            "GSK_RENDERER": "cairo", "GDK_DEBUG": "gl-disable", "GTK_A11Y": "none",
            "GTK_MEDIA": "none", "ADW_DISABLE_PORTAL": "1", "G_DEBUG": "fatal-criticals"}


def kill_all(build: Path, n_kills: int, seed: int) -> bool:
    dice = random.Random(seed)
    rows = [(victim, game) for victim in VICTIMS for game in GAMES]
    kills_a_file = min(max(n_kills // len(rows), 1), MOST_KILLS_A_FILE)
    verdicts: dict[tuple[str, str], Counter[str]] = {row: Counter() for row in sorted(rows)}
    total: Counter[str] = Counter()

    with open_display() as display:
        for victim, game in cycle(rows):
            with tempfile.TemporaryDirectory() as home:
                scene = Scene(build / "src/cli/sortie-cli", build / "tests/app/victim",
                              make_environment(home, display, build / "data"),
                              Path(home, "file.xml"), random.Random(dice.random()))
                found = scene.play(victim, game, min(kills_a_file, n_kills - total.total()))
            verdicts[victim, game].update(found)
            total.update(found)
            print(f"{total.total():,} kills, {total[LOST]} lost: {victim}, {game}", file=sys.stderr)
            if total.total() >= n_kills:
                break

    print_heading("Kills", "Where the program reopened.")
    print_columns("Killed", "Game", "Kills", LAST, BEFORE, LOST)
    for names, counts in (*verdicts.items(), (("All", ""), total)):
        print_row([*names, counts.total(), counts[LAST], counts[BEFORE], counts[LOST]])
    return total[LOST] == 0


def run(trial: Trial) -> bool:
    trial.build("data/gschemas.compiled")
    trial.build("src/cli/sortie-cli")
    return kill_all(trial.build("tests/app/victim").parents[2], trial.size(KILLS), trial.seed)


# The quick version, for `meson test`, which has built all that it needs.
if __name__ == "__main__":
    sys.exit(not kill_all(Path(sys.argv[1]), int(sys.argv[2]), seed=1))
