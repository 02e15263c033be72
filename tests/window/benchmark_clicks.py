#!/usr/bin/python3
"""Runs benchmarks/clicks.c on the desktop of the window's tests, with no pauses or animations.

Usage: benchmark_clicks.py BUILD CAMPAIGN SEED IDLE-SECONDS
"""
import subprocess
import sys
import tempfile
from pathlib import Path

from host import host


def main(build, *arguments):
    with (tempfile.TemporaryDirectory() as home,
          host(build, home, "instant", (1366, 768)) as (environment, _)):
        command = [Path(build, "benchmarks/clicks"), *arguments]
        return subprocess.run(command, env=environment).returncode


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
