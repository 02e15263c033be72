#!/usr/bin/python3
"""Runs benchmarks/clicks.c on the desktop of the window's tests, with no pauses or animations.

Usage: benchmark_clicks.py BUILD CAMPAIGN SEED IDLE-SECONDS
"""
import subprocess
import sys
import tempfile
from pathlib import Path

from driver import Desktop, Look, prepare_home, xdotool


def main(build, *arguments):
    with tempfile.TemporaryDirectory() as scratch, Desktop(scratch) as desktop:
        xdotool("mousemove", 0, 0)  # A tooltip would open where the pointer rests.
        environment = prepare_home(desktop, build, Path(scratch, "home"), {"pace": "instant"},
                                   Look(language="en", reduced_motion=True))
        command = [Path(build, "benchmarks/clicks"), *arguments]
        return subprocess.run(command, env=environment).returncode


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
