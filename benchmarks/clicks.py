"""What a click costs the window's main thread, and what an idle window costs the processor."""

import math
import statistics
import subprocess
import sys
from dataclasses import dataclass

from bench import BUILD, ROOT, Bench, flag, print_columns, print_heading, print_row

CAMPAIGNS = ("zero/leyte-gulf-1944", "fulcrum/able-archer-1983", "mustangs/campaign")
PLAYER = ROOT / "tests" / "window" / "benchmark_clicks.py"
IDLE_SECONDS = 3
MOST_MILLISECONDS = 16
MOST_GROWTH = 1.5


@dataclass(frozen=True)
class Click:
    day: int
    answering: float
    afterwards: float
    painting: float

    @property
    def work(self) -> float:
        return self.answering + self.afterwards


@dataclass(frozen=True)
class Pause:
    work: float
    longest_stretch: float


@dataclass(frozen=True)
class Idling:
    page: str
    milliseconds: float
    wake_ups: int


@dataclass(frozen=True)
class Play:
    campaign: str
    clicks: list[Click]
    pauses: list[Pause]
    idlings: list[Idling]


def play_campaign(campaign: str, seed: int) -> Play:
    output = subprocess.run([PLAYER, BUILD, campaign, str(seed), str(IDLE_SECONDS)],
                            stdout=subprocess.PIPE, text=True, check=True).stdout
    rows = [line.split("\t") for line in output.splitlines()]
    return Play(campaign,
                [Click(int(row[1]), *map(float, row[4:])) for row in rows if row[0] == "click"],
                [Pause(*map(float, row[1:])) for row in rows if row[0] == "pause"],
                [Idling(row[1], float(row[2]), int(row[3])) for row in rows if row[0] == "idle"])


def percentile(times: list[float], percent: int) -> float:
    return sorted(times)[math.ceil(len(times) * percent / 100) - 1]


def describe(times: list[float]) -> list[str]:
    return [f"{percentile(times, percent):.1f}" for percent in (50, 99, 100)]


def print_work(plays: list[Play]) -> bool:
    all_met = True

    print_heading("Clicks", "Milliseconds of the main thread’s processor time.")
    print_columns("Campaign", "Clicks", "Median", "99th percentile", "Most",
                  f"Over {MOST_MILLISECONDS}", "Painting: median", "99th percentile", "Most")
    for play in plays:
        work = [click.work for click in play.clicks]
        median, high, most = describe(work)
        met = percentile(work, 99) < MOST_MILLISECONDS
        all_met &= met
        print_row([f"`{play.campaign}`", len(work), median,
                   flag(high, met, f"under {MOST_MILLISECONDS}"), most,
                   sum(time >= MOST_MILLISECONDS for time in work),
                   *describe([click.painting for click in play.clicks])])
    return all_met


def print_growth(plays: list[Play]) -> bool:
    all_met = True

    print_columns("Campaign", "Day", "Clicks", "Median", "99th percentile", "Most", "Mean",
                  "Against day 1")
    for play in plays:
        last_day = max(click.day for click in play.clicks)
        first, last = ([click.work for click in play.clicks if click.day == day]
                       for day in (1, last_day))
        growth = statistics.mean(last) / statistics.mean(first)
        met = growth <= MOST_GROWTH
        all_met &= met
        print_row([f"`{play.campaign}`", 1, len(first), *describe(first),
                   f"{statistics.mean(first):.1f}", ""])
        print_row(["", last_day, len(last), *describe(last), f"{statistics.mean(last):.1f}",
                   flag(f"{growth:.2f}×", met, f"at most {MOST_GROWTH}×")])
    return all_met


def print_pauses(plays: list[Play]) -> None:
    print_columns("Campaign", "Pauses", "All its work: median", "Most", "Longest stretch: median",
                  "Most")
    for play in plays:
        print_row([f"`{play.campaign}`", len(play.pauses),
                   *(f"{percentile(times, percent):.1f}"
                     for times in ([pause.work for pause in play.pauses],
                                   [pause.longest_stretch for pause in play.pauses])
                     for percent in (50, 100))])


def print_idling(plays: list[Play]) -> bool:
    print_heading("The idle window", f"All threads, over {IDLE_SECONDS} seconds on each page.")
    print_columns("Campaign", "Pages", "Most milliseconds", "Wake-ups")
    for play in plays:
        wake_ups = sum(idling.wake_ups for idling in play.idlings)
        print_row([f"`{play.campaign}`", ", ".join(idling.page for idling in play.idlings),
                   f"{max(idling.milliseconds for idling in play.idlings):.1f}",
                   flag(str(wake_ups), wake_ups == 0, "0")])
    return not any(idling.wake_ups for play in plays for idling in play.idlings)


def print_tables(plays: list[Play]) -> bool:
    met = [print_work(plays), print_growth(plays)]
    print_pauses(plays)
    return print_idling(plays) and all(met)


def run(bench: Bench) -> bool:
    if not any(map(bench.wants, CAMPAIGNS)):
        return True

    subprocess.run([ROOT / "build-aux" / "install-packages", "test"], stdout=sys.stderr, check=True)
    bench.build("benchmarks/clicks")
    bench.build("data/gschemas.compiled")
    plays = [play_campaign(campaign, bench.seed) for campaign in CAMPAIGNS if bench.wants(campaign)]
    return print_tables(plays)
