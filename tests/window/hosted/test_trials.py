#!/usr/bin/python3
"""Quick, seeded versions of the trials in the window. Usage: test_trials.py PROGRAM CLI"""
import sys
from pathlib import Path

import leaks
import monkey
from hosting import Host

INPUTS = 100


def test_monkey(host):
    for seed, page in (34, "RosterPage"), (2, "Editor"), (3, "HexSky"), (4, "ManagerPage"):
        tally = monkey.play_stint(host, seed, INPUTS)
        assert not tally.faults, tally.faults
        assert page in tally.reached, tally.reached


def test_leaks(host):
    games = leaks.ROUND[:3]
    found = leaks.find_leaks(leaks.take_censuses(host, 1, games, 3, warm_up=2))
    assert not found, found

    found = leaks.find_leaks(leaks.take_censuses(host, 1, games[2:], 1, warm_up=2, plant=True))
    assert "1 of GtkAdjustment a round" in found and found[-1].endswith("bytes a round"), found


if __name__ == "__main__":
    program, cli = (Path(argument).resolve() for argument in sys.argv[1:])
    {"monkey": test_monkey, "leaks": test_leaks}[program.name](Host(program, cli))
