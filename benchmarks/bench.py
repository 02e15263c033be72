"""What every group of tables needs: the release build, the campaigns, simulation and Markdown."""

import json
import subprocess
import sys
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "_build-release"
PACKS = ROOT / "data" / "packs"

LENGTHS = ("short", "medium", "long")
LEADER_GAMES = {"zero": "Zero Leader", "fulcrum": "Fulcrum Leader"}


def build(target: str, threads: int, folder: Path = BUILD,
          setup: Iterable[str] = ("-Dbuildtype=release",)) -> Path:
    """Builds a program, given by its path in the build folder. Only tables go to stdout."""
    if not (folder / "build.ninja").exists():
        subprocess.run([ROOT / "build-aux" / "install-packages", "build"],
                       stdout=sys.stderr, check=True)
        subprocess.run(["meson", "setup", *setup, folder, ROOT], stdout=sys.stderr, check=True)
    subprocess.run(["ninja", "--quiet", "-C", folder, f"-j{threads}", target],
                   stdout=sys.stderr, check=True)
    return folder / target


@dataclass(frozen=True)
class Length:
    id: str
    days: int
    good: int
    great: int


@dataclass(frozen=True)
class Campaign:
    """A campaign of a Leader game, with the lengths that were asked for."""

    id: str
    game: str
    title: str
    seats: int
    difficulty: str
    options: list[str]
    lengths: list[Length]


@dataclass(frozen=True)
class Simulation:
    """What `sortie-cli simulate --json` gives."""

    games: int
    missions: int
    targets_destroyed: int
    mean_vp: float
    vp_error: float
    results: dict[str, int]
    sides: dict[str, int] = field(default_factory=dict)
    games_with_kill: int = 0

    def share(self, *results: str) -> float:
        return sum(self.results[result] for result in results) / self.games


@dataclass
class Bench:
    """The options of a run, and the programs that it measures."""

    only: list[str]
    length: str | None
    games: int | None  # None leaves the number to each table
    seed: int
    threads: int
    packs: list[Path]

    def build(self, target: str) -> Path:
        return build(target, self.threads)

    @cached_property
    def cli(self) -> Path:
        return self.build("src/cli/sortie-cli")

    def read_json(self, program: Path, *arguments: str) -> Any:
        """Runs a program on the packs, in English."""
        command = ["env", "LC_ALL=C", str(program), *arguments,
                   *(f"--pack={pack}" for pack in self.packs)]
        return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)

    @cached_property
    def listing(self) -> Any:
        return self.read_json(self.cli, "list", "--json")

    def find_unknown_ids(self) -> list[str]:
        return [name for name in self.only
                if not any(name in (entry["game"], entry["id"]) for entry in self.listing)]

    def wants(self, campaign: str) -> bool:
        return not self.only or campaign in self.only or campaign.split("/")[0] in self.only

    def campaigns(self, game: str, seats: int = 1) -> list[Campaign]:
        """The campaigns of a Leader game that the options pick."""
        return [
            Campaign(entry["id"], game, entry["title"], seats, entry["difficulty"],
                     entry["options"],
                     [Length(length["id"], length["days"], length["good"], length["great"])
                      for length in entry["lengths"] if self.length in (None, length["id"])])
            for entry in self.listing
            if entry["game"] == game and entry["seats"] == seats and self.wants(entry["id"])
        ]

    def count_games(self, in_docs: int) -> int:
        return self.games or in_docs

    def simulate(self, campaign: str, games: int, *flags: str) -> Simulation:
        return Simulation(**self.read_json(
            self.cli, "simulate", campaign, "--json", f"--games={games}", f"--seed={self.seed}",
            f"--threads={self.threads}", *flags))


def print_heading(title: str, note: str = "") -> None:
    print(f"\n## {title}" + (f"\n\n{note}" if note else ""))


def print_row(cells: Iterable[object]) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def print_columns(*titles: str) -> None:
    """Starts a table. Its rows follow one by one, since each can take a while."""
    print()
    print_row(titles)
    print_row("---" for _ in titles)


def percent(share: float) -> str:
    return f"{share:.0%}"


def with_error(mean: float, error: float, digits: int = 1) -> str:
    return f"{mean:z.{digits}f} ± {error:.{digits}f}".replace("-", "−")


def flag(cell: str, met: bool, goal: str) -> str:
    """Marks a figure that misses its goal."""
    return cell if met else f"**{cell}, not {goal}**"
