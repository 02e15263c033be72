"""Runs the long trials of docs/safety.md, and prints their figures as Markdown.

The exit status is 1 if a trial finds a fault.
"""

import argparse
import os
from collections.abc import Callable
from pathlib import Path

import fuzz
import games
import kills
import leaks
import monkey
import scale
from command import count, exit_with, one_of, run_each
from trial import Trial

# Each prints its figures, and returns whether it found no fault.
TRIALS: dict[str, Callable[[Trial], bool]] = {
    "kills": kills.run,
    "games": games.run,
    "monkey": monkey.run,
    "leaks": leaks.run,
    "scale": scale.run,
    "fuzz": fuzz.run,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="trials/run", description=__doc__)
    add = parser.add_argument
    add("trials", nargs="*", type=one_of(TRIALS), metavar="TRIAL",
        help=f"{', '.join(TRIALS)}; by default all")
    add("--count", type=count, metavar="N",
        help="of games, kills or whatever the trial repeats; by default as many as in the docs")
    add("--seed", type=int, default=1, metavar="N",
        help="the seed, or the number of the first game; by default 1")
    add("--threads", type=count, default=os.cpu_count(), metavar="N",
        help="by default one for each core")
    add("--build", type=lambda text: Path(text).resolve(), metavar="FOLDER",
        help="a build folder to use in place of the release build")
    arguments = parser.parse_args()

    return run_each(TRIALS, arguments.trials,
                    Trial(arguments.count, arguments.seed, arguments.threads, arguments.build))


if __name__ == "__main__":
    exit_with(main)
