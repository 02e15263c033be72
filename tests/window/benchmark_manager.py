#!/usr/bin/python3
"""Compares the campaign manager's opening with 500 saves and with 5.

Usage: benchmark_manager.py BUILD FIRST-FRAME-MODULE OPEN-MANAGER-MODULE
"""
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from driver import Desktop, get_program, prepare_home
from player import get_saves, run_cli

ROUNDS = 7
COUNTS = 5, 500
GOAL = 1.5
CAMPAIGNS = "zero/midway-1942", "fulcrum/danube-1968", "mustangs/basic"


def make_samples(build, folder):
    """A finished game of each kind, since those are the largest files."""
    paths = [Path(folder, f"{number}.xml") for number in range(len(CAMPAIGNS))]
    for campaign, path in zip(CAMPAIGNS, paths):
        run_cli(build, "new", campaign, path, "--seed", "1")
        run_cli(build, "auto", path)
    return paths


def fill_library(home, samples, count):
    get_saves(home).mkdir(parents=True)
    for number in range(count):
        shutil.copyfile(samples[number % len(samples)], get_saves(home) / f"game-{number}.xml")


def measure(build, environment):
    """Milliseconds to the first frame, and from the click to the list: passed, and worked."""
    began = time.monotonic()
    command = [get_program(build)]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            if process.stdout.readline() != "painted\n":
                sys.exit("Sortie painted nothing")
            start = (time.monotonic() - began) * 1000
            return start, *map(float, process.stdout.readline().split())
        finally:
            process.kill()


def main(build, *modules):
    preload = {"LD_PRELOAD": " ".join(str(Path(module).resolve()) for module in modules)}
    with tempfile.TemporaryDirectory() as scratch, Desktop(scratch) as desktop:
        samples = make_samples(build, scratch)
        environments = []
        for count in COUNTS:
            home = Path(scratch, f"home-{count}")
            fill_library(home, samples, count)
            environments.append({**prepare_home(desktop, build, home), **preload})
        rounds = [[measure(build, each) for each in environments] for _ in range(1 + ROUNDS)]

    # The first round only fills the caches.
    for figure, title in enumerate(["Start", "Click to list", "Click to list, processor time"]):
        few, many = (statistics.median(r[i][figure] for r in rounds[1:]) for i in (0, 1))
        print(
            f"{title}: {many:.0f} ms with {COUNTS[1]} saves against {few:.0f} ms with {COUNTS[0]}, "
            f"{many / few:.2f}× (goal: {GOAL}×)"
        )
    print(f"Load average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    main(*sys.argv[1:])
