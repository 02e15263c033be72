"""How hard each campaign is, and what the optional rules change: docs/content.md."""

import tempfile
from dataclasses import dataclass
from xml.etree import ElementTree

import mustangs
from bench import (LEADER_GAMES, PACKS, Bench, Campaign, Length, flag, percent, print_columns,
                   print_heading, print_row, with_error)


@dataclass(frozen=True)
class Band:
    """From and to, in percent."""

    low: int
    high: int

    def holds(self, share: float) -> bool:
        return self.low / 100 <= share <= self.high / 100

    def show(self, share: float) -> str:
        return flag(percent(share), self.holds(share), f"{self.low} to {self.high}%")


# How often the autopilot should reach Good or Great.
BANDS = {
    "introductory": Band(60, 85),
    "standard": Band(40, 65),
    "skilled": Band(25, 50),
    "expert": Band(10, 30),
}
RANDOM_LIMIT = 0.05
EVEN_SIDES = Band(35, 65)

GAMES = 1000
DUEL_GAMES = 300
OPTION_GAMES = 300
OPTION_CAMPAIGN = "zero/midway-1942"
OPTION_LENGTH = "medium"

# These add cards, and change no rule.
EXPANSIONS = ("free-undo", "aces", "trainees")


def print_difficulty(bench: Bench, campaign: Campaign, length: Length, games: int) -> bool:
    autopilot, random = (
        bench.simulate(campaign.id, games, f"--length={length.id}", f"--player={player}")
        for player in ("autopilot", "random"))
    band = BANDS[campaign.difficulty]
    skill, luck = autopilot.share("good", "great"), random.share("good", "great")

    print_row([campaign.title, campaign.difficulty.title(), length.id, length.days,
               f"{length.good} / {length.great}", f"{autopilot.mean_vp:.1f}",
               percent(autopilot.targets_destroyed / max(autopilot.missions, 1)),
               percent(autopilot.share("great")), band.show(skill),
               flag(percent(luck), luck < RANDOM_LIMIT, f"under {percent(RANDOM_LIMIT)}")])
    return band.holds(skill) and luck < RANDOM_LIMIT


def print_difficulties(bench: Bench, game: str) -> bool:
    campaigns = bench.campaigns(game)
    games = bench.count_games(GAMES)
    if not campaigns:
        return True

    print_heading(f"{LEADER_GAMES[game]}: balance", f"Each row is {games:,} games by each player.")
    print_columns("Campaign", "Difficulty", "Length", "Days", "VP for Good / Great", "Mean VP",
                  "Missions won", "Great", "Good or Great", "Random player, Good or Great")
    return all([print_difficulty(bench, campaign, length, games)
                for campaign in campaigns for length in campaign.lengths])


def print_duel(bench: Bench, campaign: Campaign, length: Length, games: int) -> bool:
    duel = bench.simulate(campaign.id, games, f"--length={length.id}", "--opponent=autopilot")
    wins = [duel.sides[side] / games for side in ("japan", "allies")]

    print_row([campaign.title, length.id, length.days, *map(EVEN_SIDES.show, wins),
               percent(duel.share("tie")), percent(duel.targets_destroyed / max(duel.missions, 1))])
    return all(map(EVEN_SIDES.holds, wins))


def print_duels(bench: Bench) -> bool:
    campaigns = bench.campaigns("zero", seats=2)
    games = bench.count_games(DUEL_GAMES)
    if not campaigns:
        return True

    print_heading("Zero Leader: two players", f"Each row is {games:,} games.")
    print_columns("Campaign", "Length", "Days", "Japan wins", "Allies win", "Ties", "Missions won")
    return all([print_duel(bench, campaign, length, games)
                for campaign in campaigns for length in campaign.lengths])


def make_free_charts() -> bytes:
    """Zero Leader's charts, without the prices of the optional rules."""
    pack = ElementTree.parse(PACKS / "zero" / "charts.xml").getroot()
    for charts in pack.findall("charts"):
        for option in charts.findall("option"):
            charts.remove(option)
    return bytes(ElementTree.tostring(pack))


def print_options(bench: Bench, campaign: Campaign) -> None:
    games = bench.count_games(OPTION_GAMES)

    def measure(*flags: str) -> str:
        played = bench.simulate(campaign.id, games, f"--length={OPTION_LENGTH}", *flags)
        return with_error(played.mean_vp, played.vp_error)

    print_heading("Zero Leader: optional rules",
                  f"The mean VP of {games:,} games of {OPTION_LENGTH} {campaign.title}.")
    print_columns("Rule", "At its price", "Free")
    print_row(["None", *[measure()] * 2])

    with tempfile.NamedTemporaryFile(suffix=".xml", buffering=0) as free:
        free.write(make_free_charts())
        for option in campaign.options:
            if option not in EXPANSIONS:
                print_row([f"`{option}`", measure(f"--option={option}"),
                           measure(f"--option={option}", f"--pack={free.name}")])


def run(bench: Bench) -> bool:
    met = [print_difficulties(bench, "zero"), print_duels(bench)]
    for campaign in bench.campaigns("zero"):
        if campaign.id == OPTION_CAMPAIGN and bench.length in (None, OPTION_LENGTH):
            print_options(bench, campaign)
    met.append(print_difficulties(bench, "fulcrum"))
    mustangs.print_tables(bench)
    return all(met)
