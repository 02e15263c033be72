"""Whether any aircraft type, weapon or skill is always or never worth taking: docs/content.md.

First comes the autopilot's habit: how often it takes each card where that is on offer. A habit
proves nothing, so a card that it always or never takes is then withheld or forced, on the same
seeds, and the difference in VP decides.
"""

import math
import statistics
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any

from bench import (LEADER_GAMES, Bench, Campaign, percent, print_columns, print_heading, print_row,
                   with_error)

HABIT_GAMES = 50
TRIAL_GAMES = 1000

# A card is never taken if no campaign has this share, and always if none passes it over as often.
RARELY = 0.05

# A difference counts from so many standard errors.
CLEAR = 2


@dataclass(frozen=True, order=True)
class Card:
    kind: str
    id: str


@dataclass(frozen=True)
class Use:
    """A card in one campaign at one length."""

    campaign: Campaign
    length: str
    offered: int
    taken: int

    @property
    def share(self) -> float:
        return self.taken / self.offered


@dataclass(frozen=True)
class Difference:
    mean: float
    error: float

    @property
    def is_loss(self) -> bool:
        return self.mean < -CLEAR * self.error

    @property
    def is_gain(self) -> bool:
        return self.mean > CLEAR * self.error

    def __str__(self) -> str:
        return with_error(self.mean, self.error, 2)


def pool(differences: list[Difference]) -> Difference:
    return Difference(statistics.fmean(each.mean for each in differences),
                      math.hypot(*(each.error for each in differences)) / len(differences))


def name(campaign: Campaign) -> str:
    return f"`{campaign.id.split('/')[1]}`"


class Study:
    def __init__(self, bench: Bench, program: Path) -> None:
        self.bench = bench
        self.program = program
        self.usual_vp: dict[tuple[str, str], list[int]] = {}

    def play(self, campaign: Campaign, length: str, games: int, *treatment: str) -> Any:
        return self.bench.read_json(self.program, campaign.id, *treatment, f"--length={length}",
                                    f"--games={games}", f"--seed={self.bench.seed}")

    def count_uses(self, campaigns: list[Campaign]) -> dict[Card, list[Use]]:
        games = min(self.bench.count_games(HABIT_GAMES), HABIT_GAMES)
        rows = [(campaign, length.id) for campaign in campaigns for length in campaign.lengths]
        uses = defaultdict(list)

        with ThreadPoolExecutor(self.bench.threads) as threads:
            runs = {threads.submit(self.play, *row, games): row for row in rows}
            for played, row in runs.items():
                for card in played.result()["cards"]:
                    uses[Card(card["kind"], card["id"])].append(
                        Use(*row, card["offered"], card["taken"]))
        return dict(sorted(uses.items()))

    def compare(self, use: Use, card: Card, treatment: str) -> Difference:
        """What the treatment gains."""
        games = max(self.bench.count_games(TRIAL_GAMES), 2)
        row = (use.campaign.id, use.length)
        if row not in self.usual_vp:
            self.usual_vp[row] = self.play(use.campaign, use.length, games)["vp"]

        played = self.play(use.campaign, use.length, games, treatment, card.id)
        if treatment == "forced" and not any(each["taken"] for each in played["cards"]
                                             if each["id"] == card.id):
            return self.compare(use, card, "imposed")

        sign = -1 if played["seat"] == 1 else 1  # The VP of two players are the first one's lead.
        gains = [sign * (vp - usual) for vp, usual in zip(played["vp"], self.usual_vp[row])]
        return Difference(statistics.fmean(gains), statistics.stdev(gains) / math.sqrt(games))

    def print_trial(self, card: Card, uses: list[Use], treatment: str) -> bool:
        shortest = [next(same) for _, same in groupby(uses, key=lambda use: use.campaign.id)]
        with ThreadPoolExecutor(self.bench.threads) as threads:
            gains = list(threads.map(lambda use: self.compare(use, card, treatment), shortest))
        fault = find_fault(gains, treatment)
        ranked = sorted(zip(gains, shortest), key=lambda pair: pair[0].mean)

        print_row([f"`{card.id}`", treatment, len(gains), pool(gains),
                   *(f"{gain} in {name(use.campaign)}" for gain, use in (ranked[0], ranked[-1])),
                   f"**{fault}**" if fault else "a choice"])
        return fault is None


def find_fault(gains: list[Difference], treatment: str) -> str | None:
    if treatment == "forced":
        never = pool(gains).is_loss and not any(gain.is_gain for gain in gains)
    else:
        never = all(gain.is_gain for gain in gains)
        if all(gain.is_loss for gain in gains):
            return "always worth taking"
    return "never worth taking" if never else None


def choose_treatment(uses: list[Use]) -> str | None:
    if all(use.share < RARELY for use in uses):
        return "forced"
    return "withheld" if all(use.share > 1 - RARELY for use in uses) else None


def print_habit(card: Card, uses: list[Use]) -> None:
    extremes = (choose(uses, key=lambda use: use.share) for choose in (min, max))
    print_row([card.kind.title(), f"`{card.id}`",
               f"{sum(use.share >= RARELY for use in uses)} of {len(uses)}",
               percent(statistics.fmean(use.share for use in uses)),
               *(f"{percent(use.share)} in {use.length} {name(use.campaign)}" for use in extremes)])


def print_tables(bench: Bench, game: str) -> bool:
    campaigns = bench.campaigns(game) + bench.campaigns(game, seats=2)
    if not campaigns:
        return True

    study = Study(bench, bench.build("benchmarks/measure-worth"))
    cards = study.count_uses(campaigns)

    print_heading(f"{LEADER_GAMES[game]}: the worth of cards")
    print_columns("Kind", "Card", "Campaigns and lengths that take it", "Mean", "Least", "Most")
    for card, uses in cards.items():
        print_habit(card, uses)

    trials = [(card, uses, treatment) for card, uses in cards.items()
              if (treatment := choose_treatment(uses))]
    if trials:
        print_columns("Card", "Trial", "Campaigns", "Mean gain in VP", "Least", "Most", "Verdict")
    return all([study.print_trial(*trial) for trial in trials])


def run(bench: Bench) -> bool:
    return all([print_tables(bench, game) for game in LEADER_GAMES])
