"""Makes a release build, and prints the measured tables of the docs as Markdown.

The exit status is 1 if a figure misses its goal. Such a figure is marked in its table.
"""

import argparse
import os
import sys
from collections.abc import Callable
from pathlib import Path

import balance
import clicks
import speed
import strength
import worth
from bench import LENGTHS, Bench
from command import count, exit_with, one_of, run_each

# Each prints its tables, and returns whether all its figures meet their goals.
GROUPS: dict[str, Callable[[Bench], bool]] = {
    "balance": balance.run,
    "worth": worth.run,
    "speed": speed.run,
    "strength": strength.run,
    "clicks": clicks.run,
}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="benchmarks/run", description=__doc__)
    add = parser.add_argument
    add("groups", nargs="*", type=one_of(GROUPS), metavar="GROUP",
        help=f"{', '.join(GROUPS)}; by default all")
    add("--only", action="append", default=[], metavar="ID",
        help="a game or campaign, such as zero or zero/midway-1942; repeatable")
    add("--length", choices=LENGTHS, help="only campaigns of this length")
    add("--games", type=count, metavar="N", help="for each row; by default as many as in the docs")
    add("--seed", type=int, default=1, metavar="N", help="of the first game; by default 1")
    add("--threads", type=count, default=os.cpu_count(), metavar="N",
        help="by default one for each core")
    add("--pack", action="append", default=[], type=Path, metavar="FILE",
        help="lays a pack over the built-in cards; repeatable")
    return parser.parse_args()


def main() -> int:
    arguments = parse_arguments()
    bench = Bench(arguments.only, arguments.length, arguments.games, arguments.seed,
                  arguments.threads, arguments.pack)
    if unknown := bench.find_unknown_ids():
        print(f"No such game or campaign: {', '.join(unknown)}", file=sys.stderr)
        return 2
    return run_each(GROUPS, arguments.groups, bench)


if __name__ == "__main__":
    exit_with(main)
