"""Instructions for each mission, and how a simulation scales with threads and with games."""

import json
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from bench import LEADER_GAMES, ROOT, Bench, flag, print_columns, print_heading, print_row

MOST_INSTRUCTIONS = 400_000
LEAST_SPEED_UP = 1.7
MOST_GROWTH = 1.05

FIGHT = "mustangs/basic"
FEW_GAMES = 10
COUNTED_GAMES = 100
TIMINGS = 3

# Enough that reading the packs is a small part of the time.
SCALING_GAMES = {"zero/midway-1942": 40_000, "fulcrum/able-archer-1983": 10_000, FIGHT: 20_000}


@dataclass(frozen=True)
class Run:
    """One `simulate` under a tool that writes a report."""

    output: str
    report: str
    seconds: float

    @property
    def missions(self) -> int:
        return int(json.loads(self.output)["missions"])


def simulate(bench: Bench, tool: list[str], campaign: str, games: int, *flags: str) -> Run:
    """The last argument of `tool` gets the path of the report appended."""
    with TemporaryDirectory() as folder:
        report = Path(folder) / "report"
        command = [*tool[:-1], f"{tool[-1]}{report}", str(bench.cli), "simulate", campaign,
                   "--json", f"--games={games}", f"--seed={bench.seed}", *flags,
                   *(f"--pack={pack}" for pack in bench.packs)]
        start = time.perf_counter()
        output = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
        return Run(output, report.read_text(), time.perf_counter() - start)


def count_instructions(bench: Bench, campaign: str, *flags: str) -> float:
    """For each mission. The difference between two sizes leaves out what is done only once."""
    few, many = (
        simulate(bench, ["valgrind", "--quiet", "--tool=callgrind", "--callgrind-out-file="],
                 campaign, games, "--threads=1", *flags)
        for games in (FEW_GAMES, FEW_GAMES + bench.count_games(COUNTED_GAMES)))
    low, high = (int(re.findall(r"^totals: (\d+)", run.report, re.MULTILINE)[0])
                 for run in (few, many))
    return (high - low) / max(many.missions - few.missions, 1)


def in_thousands(count: float) -> str:
    return f"{round(count, -3):,.0f}"


def print_leader_instructions(bench: Bench, game: str, note: str) -> bool:
    rows = [(campaign.id, campaign.lengths[0].id)
            for seats in (1, 2) for campaign in bench.campaigns(game, seats) if campaign.lengths]
    met = True

    if rows:
        print_heading(f"{LEADER_GAMES[game]}: instructions", note)
        print_columns("Campaign", "Length", "Instructions a mission")
    with ThreadPoolExecutor(bench.threads) as pool:
        counts = pool.map(lambda row: count_instructions(bench, row[0], f"--length={row[1]}"), rows)
        for (campaign, length), count in zip(rows, counts):
            print_row([f"`{campaign}`", length,
                       flag(in_thousands(count), count <= MOST_INSTRUCTIONS,
                            f"at most {MOST_INSTRUCTIONS:,}")])
            met &= count <= MOST_INSTRUCTIONS
    return met


def print_instructions(bench: Bench) -> bool:
    note = (f"Callgrind’s difference between {FEW_GAMES} and "
            f"{FEW_GAMES + bench.count_games(COUNTED_GAMES):,} games on autopilot.")
    met = [print_leader_instructions(bench, game, note) for game in LEADER_GAMES]

    if bench.wants(FIGHT):
        print_heading("Mustangs: instructions", note)
        print_columns("Scenario", "Instructions a fight")
        print_row([f"`{FIGHT}`", in_thousands(count_instructions(bench, FIGHT))])
    return all(met)


def run_timed(bench: Bench, campaign: str, games: int, threads: int) -> Run:
    """The quickest of a few runs. Its report is the peak resident memory, in KiB."""
    return min((simulate(bench, ["time", "--format=%M", "--output="], campaign, games,
                         f"--threads={threads}") for _ in range(TIMINGS)),
               key=lambda run: run.seconds)


def print_scaling_row(bench: Bench, campaign: str, games: int) -> bool:
    one, two = (run_timed(bench, campaign, games, threads) for threads in (1, 2))
    tenth = run_timed(bench, campaign, max(games // 10, 1), 2)
    speed_up = one.seconds / two.seconds
    quick = speed_up >= LEAST_SPEED_UP
    same = one.output == two.output
    flat = int(two.report) <= MOST_GROWTH * int(tenth.report)

    print_row([f"`{campaign}`", f"{games:,}", f"{one.seconds:.1f} s", f"{two.seconds:.1f} s",
               flag(f"{speed_up:.2f}", quick, f"at least {LEAST_SPEED_UP}"),
               flag("same" if same else "different", same, "the same"),
               f"{int(tenth.report) / 1024:.1f} MiB",
               flag(f"{int(two.report) / 1024:.1f} MiB", flat, "the same")])
    return quick and same and flat


def print_scaling(bench: Bench) -> bool:
    campaigns = [campaign for campaign in SCALING_GAMES if bench.wants(campaign)]

    if campaigns:
        print_heading("Threads and memory",
                      f"The quickest of {TIMINGS} runs. Memory is the peak on two threads.")
        print_columns("Campaign", "Games", "One thread", "Two threads", "Speed-up", "Results",
                      "Memory, a tenth of the games", "Memory, all")
    return all([print_scaling_row(bench, campaign, bench.count_games(SCALING_GAMES[campaign]))
                for campaign in campaigns])


def run(bench: Bench) -> bool:
    subprocess.run([ROOT / "build-aux" / "install-packages", "speed"], stdout=sys.stderr,
                   check=True)
    return all([print_instructions(bench), print_scaling(bench)])
