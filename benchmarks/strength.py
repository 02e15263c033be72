"""The advisor against the autopilot, on the same seeds."""

import resource
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from math import sqrt
from statistics import fmean, stdev

from bench import (LEADER_GAMES, Bench, Campaign, flag, print_columns, print_heading, print_row,
                   with_error)

GAMES = 150  # of each Leader game, shared among its campaigns
PLAYOUTS = 200
LEAST_ERRORS = 3

FIGHT = "mustangs/basic"
MUSTANGS_GAMES = 100


def get_processor_time() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def play_pair(bench: Bench, campaign: Campaign, seed: int) -> tuple[float, float]:
    """The VP of the autopilot and of the advisor."""
    single = replace(bench, seed=seed, threads=1)
    single.cli = bench.cli
    autopilot, advisor = (
        single.simulate(campaign.id, 1, f"--player={player}", f"--playouts={PLAYOUTS}",
                        f"--length={bench.length or 'short'}").mean_vp
        for player in ("autopilot", "advisor"))
    return autopilot, advisor


def print_game(bench: Bench, title: str, campaigns: list[Campaign]) -> bool:
    games = max(bench.count_games(GAMES), 2)
    before = get_processor_time()
    with ThreadPoolExecutor(bench.threads) as pool:
        pairs = list(pool.map(
            lambda i: play_pair(bench, campaigns[i % len(campaigns)], bench.seed + i),
            range(games)))

    autopilot, advisor = map(fmean, zip(*pairs))
    gains = [ours - theirs for theirs, ours in pairs]
    gain, error = fmean(gains), stdev(gains) / sqrt(games)
    met = gain > LEAST_ERRORS * error

    print_row([title, games, f"{autopilot:.1f}", f"{advisor:.1f}",
               flag(with_error(gain, error, 2), met, f"{LEAST_ERRORS} standard errors"),
               f"{gain / autopilot:.0%}" if autopilot > 0 else "",
               f"{get_processor_time() - before:.0f} s"])
    return met


def print_mustangs(bench: Bench) -> None:
    games = bench.count_games(MUSTANGS_GAMES)

    print_heading("Mustangs: the advisor’s strength", f"Each row is {games:,} games.")
    print_columns("Opponent", "Won", "Lost", "Tied", "Mean lead in VP", "Processor time")
    for opponent in ("random", "autopilot"):
        before = get_processor_time()
        duel = bench.simulate(FIGHT, games, "--player=advisor", f"--opponent={opponent}")
        print_row([f"`{opponent}`", *(duel.results[end] for end in ("player", "opponent", "tie")),
                   with_error(duel.mean_vp, duel.vp_error),
                   f"{get_processor_time() - before:.0f} s"])


def run(bench: Bench) -> bool:
    met = True
    standard = {title: [each for each in bench.campaigns(game) if each.difficulty == "standard"]
                for game, title in LEADER_GAMES.items()}

    if any(standard.values()):
        print_heading("The advisor’s strength",
                      f"Mean VP in {bench.length or 'short'} Standard campaigns, with at most "
                      f"{PLAYOUTS} playouts for a question.")
        print_columns("Game", "Seeds", "Autopilot", "Advisor", "Paired difference", "Gain",
                      "Processor time")
    for title, campaigns in standard.items():
        if campaigns:
            met &= print_game(bench, title, campaigns)

    if bench.wants(FIGHT):
        print_mustangs(bench)
    return met
