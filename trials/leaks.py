"""Opens and closes campaigns in the real window, by tests/window/hosted/leaks.c."""

import sys
import tempfile
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

from bench import print_columns, print_heading, print_row
from hosting import Host
from trial import Trial

CAMPAIGNS = 100
WARM_UP = 3  # rounds, which fill the caches of glyphs, icons and styles
MOST_BYTES = 8192  # of growth in a round

# A round: each campaign, with the answers that it has had. None is all.
Round = tuple[tuple[str, int | None], ...]
ROUND: Round = (
    ("zero/midway-1942", 30),
    ("fulcrum/able-archer-1983", 45),
    ("mustangs/rabaul-1944", 12),
    ("zero/burma-1942", 0),
    ("fulcrum/barents-1987", 0),
    ("mustangs/campaign", 0),
    ("zero/rabaul-1943-duel", 60),
    ("zero/malaya-1941", None),
    ("fulcrum/danube-1968", 90),
    ("mustangs/basic", None),
)

# Freed memory then goes straight back to the heap.
ALLOCATOR = {"G_SLICE": "always-malloc", "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0"}


@dataclass(frozen=True)
class Census:
    campaigns: int  # since the warm-up
    objects: Counter[str]
    heap: int


def take_censuses(host: Host, seed: int, games: Round, rounds: int, warm_up: int = WARM_UP,
                  plant: bool = False) -> list[Census]:
    """One after the warm-up, and one after each further round."""
    with tempfile.TemporaryDirectory() as home:
        saves = [host.make_save(Path(home, f"{number}.xml"), campaign, seed, answers)
                 for number, (campaign, answers) in enumerate(games)]
        status, rows = host.run(Path(home), "instant", warm_up + rounds,
                                "plant" if plant else "clean", *saves, environment=ALLOCATOR)

    objects: dict[str, Counter[str]] = defaultdict(Counter)
    censuses = []
    for kind, *fields in rows:
        if kind == "objects":
            objects[fields[0]][fields[1]] = int(fields[2])
        elif kind == "heap":
            censuses.append(Census((int(fields[0]) - warm_up) * len(games), objects[fields[0]],
                                   int(fields[1])))
        else:
            print(kind, *fields, file=sys.stderr)
    if status != 0:
        sys.exit(f"The window ended with status {status}")
    return censuses[warm_up - 1:]


def measure_growth(figures: list[int]) -> float:
    """For each round, over the half of the run that grew least.

    The rounds are all alike, so a leak grows in each. A cache or a tooltip grows only in some.
    """
    half = max((len(figures) - 1) // 2, 1)
    return min(after - before for before, after in zip(figures, figures[half:])) / half


def find_leaks(censuses: list[Census]) -> list[str]:
    objects = {name: measure_growth([census.objects[name] for census in censuses])
               for name in censuses[-1].objects}
    leaks = [f"{growth:.0f} of {name} a round" for name, growth in objects.items() if growth >= 1]
    if (growth := measure_growth([census.heap for census in censuses])) > MOST_BYTES:
        leaks.append(f"{growth:,.0f} bytes a round")
    return leaks


def run(trial: Trial) -> bool:
    rounds = -(-trial.size(CAMPAIGNS) // len(ROUND))
    censuses = take_censuses(Host.build(trial, "leaks"), trial.seed, ROUND, rounds)
    leaks = find_leaks(censuses)

    print_heading("Leaks", f"Leaked: {', '.join(leaks) or 'nothing'}.")
    print_columns("Campaigns after the warm-up", "Objects", "Types", "Bytes on the heap")
    for census in censuses:
        print_row([census.campaigns, f"{census.objects.total():,}", len(census.objects),
                   f"{census.heap:,}"])
    return not leaks
