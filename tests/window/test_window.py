#!/usr/bin/python3
"""Plays in the real window. Usage: test_window.py BUILD [TEST...]. It speaks TAP.

A test is a function test_NAME(launch) in any module of this folder. Each has a process and a
desktop of its own, so that a crash or a hang ends only that test.
"""
import contextlib
import faulthandler
import importlib
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from driver import Desktop, Game, Look

LONGEST = 300  # seconds for one test
ALONE = "--alone"


class Launcher:
    def __init__(self, desktop, build, home):
        self.desktop, self.build, self.home = desktop, build, home

    def __call__(self, *files, look=Look()):
        arguments = ["--seed", "1", *files]
        return Game(self.desktop, self.build, self.home, arguments, {"pace": "instant"}, look)


def find_tests():
    """The module of each test, by the test's name."""
    return {
        name: path.stem
        for path in sorted(Path(__file__).parent.glob("*.py"))
        for name in re.findall(r"^def test_(\w+)", path.read_text(), re.MULTILINE)
    }


def play(build, name, scratch):
    faulthandler.enable()
    test = getattr(importlib.import_module(find_tests()[name]), f"test_{name}")
    with Desktop(scratch, (1024, 640)) as desktop:
        test(Launcher(desktop, build, Path(scratch, "home")))


def play_apart(build, name):
    """Returns the test's exit status and output. Nothing that it started outlives it."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        log = Path(scratch, "log")
        with log.open("w") as output:
            process = subprocess.Popen([__file__, ALONE, build, name, scratch], stdout=output,
                                       stderr=output, start_new_session=True)
        verdict = ""
        try:
            process.wait(LONGEST)
        except subprocess.TimeoutExpired:
            verdict = f"{name} was stopped after {LONGEST} s.\n"
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        return process.wait(), log.read_text(errors="replace") + verdict


def judge(build, name):
    """Returns whether the test passed, its output, and the seconds that it took."""
    start = time.monotonic()
    status, output = play_apart(build, name)
    if status == -signal.SIGSEGV:
        # The driver crashed, which says nothing of Sortie: a crash of the game is an exception.
        status, again = play_apart(build, name)
        output += f"The driver crashed, so {name} was run again.\n{again}"
    return status == 0, output, time.monotonic() - start


def main(build, *names):
    names = names or list(find_tests())
    print(f"1..{len(names)}")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = pool.map(lambda name: judge(build, name), names)
        for number, (name, (passed, output, seconds)) in enumerate(zip(names, results), 1):
            sys.stderr.write(output)
            print(f"{'ok' if passed else 'not ok'} {number} /window/{name.replace('_', '-')}")
            print(f"# {seconds:.0f} s", flush=True)


if __name__ == "__main__":
    if sys.argv[1] == ALONE:
        play(*sys.argv[2:])
    else:
        main(*sys.argv[1:])
