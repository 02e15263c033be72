#!/usr/bin/python3
"""Compares Sortie's start with that of an empty libadwaita window of the same size.

Usage: benchmark.py BUILD EMPTY-WINDOW FIRST-FRAME-MODULE
"""
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from driver import Desktop, get_program, prepare_home

ROUNDS = 9
SETTLING = 1.5  # seconds, for what is drawn after the first frame


def measure(command, environment):
    """Milliseconds to the first frame, and megabytes at the peak."""
    began = time.monotonic()
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            if process.stdout.readline() != "painted\n":
                sys.exit(f"{command[0]} painted nothing")
            delay = time.monotonic() - began
            time.sleep(SETTLING)
            status = Path(f"/proc/{process.pid}/status").read_text()
        finally:
            process.kill()
    return delay * 1000, int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024


def main(build, empty, module):
    with tempfile.TemporaryDirectory() as home, Desktop(home) as desktop:
        environment = prepare_home(desktop, build, home)
        environment["LD_PRELOAD"] = str(Path(module).resolve())
        commands = [Path(empty).resolve(), *map(str, desktop.size)], [get_program(build)]
        rounds = [[measure(each, environment) for each in commands] for _ in range(1 + ROUNDS)]

    # The first round only fills the caches.
    for figure, (title, unit, goal) in enumerate([("First frame", "ms", 2), ("Peak", "MB", 1.5)]):
        base, ours = (statistics.median(r[i][figure] for r in rounds[1:]) for i in (0, 1))
        print(
            f"{title}: {ours:.0f} {unit} against {base:.0f} {unit} for an empty window, "
            f"{ours / base:.2f}× (goal: {goal}×)"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
