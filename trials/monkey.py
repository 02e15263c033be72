"""Random clicks and keys in the real window, given by tests/window/hosted/monkey.c."""

import random
import re
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from bench import print_columns, print_heading, print_row
from hosting import Host
from trial import Trial

INPUTS = 20_000
STINT = 500  # inputs, after which the program starts afresh at the next leg
LINES_BEFORE_FAULT = 12
# GTK's own warnings, which docs/safety.md explains. They are counted, but are no faults.
HARMLESS = ("Broken accounting of active state", "GtkListView failed to scroll")
PAGE = re.compile(r"(?:Sortie|Adw|Gtk)(\w*(?:Page|Dialog|Window|Editor|Table|Display|Sky|Coach))")


@dataclass(frozen=True)
class Leg:
    """A place to start: somewhere in a campaign, or where clicks on some labels lead."""

    name: str
    campaigns: tuple[str, ...] = ()
    route: tuple[str, ...] = ()


ZERO = ("zero/midway-1942", "zero/burma-1942", "zero/home-defense-1945")
FULCRUM = ("fulcrum/able-archer-1983", "fulcrum/barents-1987")
MUSTANGS = ("mustangs/rabaul-1944", "mustangs/campaign")
LEGS = (
    Leg("Zero Leader", ZERO),
    Leg("Zero Leader pack", route=("Packs", "New Zero Leader Pack")),
    Leg("Mustangs", MUSTANGS),
    Leg("Campaigns", route=("Campaigns",)),
    Leg("Fulcrum Leader", FULCRUM),
    Leg("Start page"),
    Leg("Squadrons", route=("Squadrons", "New for Zero Leader")),
    Leg("Fulcrum Leader pack", route=("Packs", "New Fulcrum Leader Pack")),
    Leg("Zero Leader for two", ("zero/rabaul-1943-duel",)),
    Leg("Records", route=("Records",)),
    Leg("Mustangs pack", route=("Packs", "New Mustangs Pack")),
)


@dataclass
class Tally:
    inputs: Counter[str] = field(default_factory=Counter)
    refused: Counter[str] = field(default_factory=Counter)
    faults: Counter[str] = field(default_factory=Counter)
    reached: set[str] = field(default_factory=set)
    harmless: Counter[str] = field(default_factory=Counter)

    def add(self, other: "Tally") -> None:
        self.inputs += other.inputs
        self.refused += other.refused
        self.faults += other.faults
        self.reached |= other.reached
        self.harmless += other.harmless

    def read(self, status: int, rows: list[list[str]]) -> None:
        for kind, *fields in rows:
            if kind == "input":
                self.inputs[fields[0]] += 1
            elif kind == "refused":
                self.refused[fields[0]] += 1
            elif kind == "reached" and (page := PAGE.fullmatch(fields[0])):
                self.reached.add(page[1])
            elif kind == "fault" and fields[0].startswith(HARMLESS):
                self.harmless.update(start for start in HARMLESS if fields[0].startswith(start))
            elif kind == "fault":
                self.faults[re.sub(r" ?0x[0-9a-f]+", "", fields[0])] += 1
        if status != 0:
            self.faults[f"The program ended with status {status}"] += 1


def get_leg(seed: int) -> Leg:
    return LEGS[(seed - 1) % len(LEGS)]


def furnish(host: Host, home: Path, seed: int) -> Path | str:
    """Writes the saves for a stint, and returns the one to open."""
    dice = random.Random(seed)
    saves = home / ".local/share/sortie/saves"
    if campaigns := get_leg(seed).campaigns:
        visit = (seed - 1) // len(LEGS)
        answers = 0 if visit % 4 == 3 else dice.randrange(10, 50 * (visit % 4 + 1))
        return host.make_save(saves / "open.xml", campaigns[visit % len(campaigns)], seed, answers)

    for number, campaigns in enumerate((ZERO, FULCRUM, MUSTANGS)):
        host.make_save(saves / f"{number}.xml", campaigns[0], seed, dice.choice((None, 30)))
    return ""


def print_trail(rows: list[list[str]]) -> None:
    """Each fault with its stack, after the inputs that led to it."""
    routine = ("input", "reached", "refused")
    for index, row in enumerate(rows):
        if any(later[0] not in routine for later in rows[index:index + LINES_BEFORE_FAULT]):
            print("  ", *row, file=sys.stderr)


def play_stint(host: Host, seed: int, count: int) -> Tally:
    tally = Tally()
    # Animations and a screen reader's bus each cost much, so only some stints have them.
    pace = "fast" if seed % 5 == 0 else "instant"
    environment = {} if seed % 4 == 0 else {"GTK_A11Y": "none"}
    with tempfile.TemporaryDirectory() as home:
        save = furnish(host, Path(home), seed)
        status, rows = host.run(Path(home), pace, seed, count, save, *get_leg(seed).route,
                                environment=environment)
    tally.read(status, rows)
    if not tally.inputs:
        tally.faults["The program took no input"] += 1
    print(f"Seed {seed}, {get_leg(seed).name}: {tally.inputs.total()} inputs, "
          f"{tally.faults.total()} faults", file=sys.stderr)
    if tally.faults:
        print_trail(rows)
    return tally


def list_counts(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {count:,}" for name, count in counts.most_common()) or "none"


def print_tallies(tallies: dict[Leg, Tally], total: Tally) -> None:
    print_heading("Monkey", f"Inputs: {list_counts(total.inputs)}. "
                  f"Cancelled or refused: {list_counts(total.refused)}. "
                  f"GTK’s own warnings: {list_counts(total.harmless)}.")
    print_columns("Start", "Inputs", "Faults", "Pages and dialogs reached")
    for leg, tally in tallies.items():
        print_row([leg.name, f"{tally.inputs.total():,}", tally.faults.total(),
                   ", ".join(sorted(tally.reached))])
    print_row(["All", f"{total.inputs.total():,}", total.faults.total(), len(total.reached)])
    for message, count in total.faults.most_common():
        print(f"\n{count}× {message}")


def run(trial: Trial) -> bool:
    host = Host.build(trial, "monkey")
    wanted = trial.size(INPUTS)
    tallies: dict[Leg, Tally] = {}
    total = Tally()
    seed = trial.seed

    # An input may quit the program, so a stint can fall short.
    while (left := wanted - total.inputs.total()) > 0 and not total.faults:
        counts = [min(STINT, left - start) for start in range(0, left, STINT)]
        seeds = range(seed, seed + len(counts))
        with ThreadPoolExecutor(trial.threads) as pool:
            stints = pool.map(partial(play_stint, host), seeds, counts)
            for number, tally in zip(seeds, stints):
                tallies.setdefault(get_leg(number), Tally()).add(tally)
                total.add(tally)
        seed = seeds.stop

    print_tallies(tallies, total)
    return not total.faults
