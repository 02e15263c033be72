"""A million numbered games, played in slices by tests/property/soak.c."""

import json
import resource
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from bench import print_columns, print_heading, print_row
from trial import Trial

GAMES = 1_000_000
SLICE = 10_000


@dataclass(frozen=True)
class Tally:
    """The games of one campaign and length in one slice. Options are bits."""

    campaign: str
    length: str
    offered: int
    options: int
    games: int
    to_last_day: int
    matches: int
    answers: int
    most_answers: int
    checks: int


def play_slice(program: Path, numbers: range) -> list[Tally]:
    """Empty if a game failed. The program has then named it."""
    done = subprocess.run([program, str(numbers.start), str(len(numbers))], stdout=subprocess.PIPE)
    print(f"Games {numbers[0]:,} to {numbers[-1]:,}: {'FAILED' if done.returncode else 'sound'}",
          file=sys.stderr)
    return [] if done.returncode else [Tally(**json.loads(row)) for row in done.stdout.splitlines()]


def print_sums(game: str, length: str, tallies: list[Tally]) -> None:
    figures = (sum(tally.games for tally in tallies), sum(tally.to_last_day for tally in tallies),
               sum(tally.answers for tally in tallies),
               max((tally.most_answers for tally in tallies), default=0),
               sum(tally.checks for tally in tallies), sum(tally.matches for tally in tallies))
    print_row([game, length, *(f"{figure:,}" for figure in figures)])


def print_coverage(tallies: list[Tally]) -> None:
    unplayed = {(tally.campaign, tally.length): tally.offered for tally in tallies}
    games: dict[tuple[str, str], int] = defaultdict(int)
    for tally in tallies:
        unplayed[tally.campaign, tally.length] &= ~tally.options
        games[tally.campaign, tally.length] += tally.games

    print(f"\nEach of the {len(games)} pairs of a campaign and a length had at least "
          f"{min(games.values(), default=0):,} games. Pairs that never had one of their options: "
          f"{sum(options != 0 for options in unplayed.values())}.")


def read_processor_minutes() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return (usage.ru_utime + usage.ru_stime) / 60


def run(trial: Trial) -> bool:
    program = trial.build("tests/property/soak")
    numbers = range(trial.seed, trial.seed + trial.size(GAMES))
    began = read_processor_minutes()
    with ThreadPoolExecutor(trial.threads) as pool:
        slices = list(pool.map(lambda start: play_slice(program, numbers[start:start + SLICE]),
                               range(0, len(numbers), SLICE)))

    tallies = [tally for part in slices for tally in part]
    rows = defaultdict(list)
    for tally in tallies:
        rows[tally.campaign.split("/")[0], tally.length].append(tally)

    print_heading("Games", f"Games {numbers[0]:,} to {numbers[-1]:,} took "
                  f"{read_processor_minutes() - began:.1f} minutes of processor time. "
                  f"Slices with a fault, which the table leaves out: {slices.count([])}.")
    print_columns("Game", "Length", "Games", "Reached the last day", "Answers", "Most in one game",
                  "Positions checked", "Also as a match")
    for (game, length), row in rows.items():
        print_sums(f"`{game}`", length, row)
    print_sums("All", "", tallies)
    print_coverage(tallies)
    return all(slices)
