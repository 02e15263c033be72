"""Mustangs' part of the balance: aircraft of equal points."""

from dataclasses import dataclass
from xml.etree import ElementTree

from bench import PACKS, Bench, print_columns, print_heading, print_row

SCENARIO = "mustangs/basic"
PAIRING_GAMES = 1000


@dataclass(frozen=True)
class Fighter:
    id: str
    side: str
    points: int


def read_fighters() -> list[Fighter]:
    cards = ElementTree.parse(PACKS / "mustangs" / "aircraft.xml").findall("fighter")
    return [Fighter(card.attrib["id"], card.attrib["side"], int(card.attrib["points"]))
            for card in cards]


def measure_pairing(bench: Bench, allied: str, axis: str, games: int) -> str:
    wins = bench.simulate(SCENARIO, games, "--option=variants", f"--side=allies={allied},{allied}",
                          f"--side=axis={axis},{axis}").sides
    return f"{100 * wins['allies'] / max(sum(wins.values()), 1):.0f}"


def print_pairings(bench: Bench) -> None:
    fighters = read_fighters()
    games = bench.count_games(PAIRING_GAMES)

    print_heading("Mustangs: balance",
                  f"The Allies’ share of decided games, in percent. Each cell is {games:,} games.")
    for points in sorted({fighter.points for fighter in fighters}):
        allies, axis = ([each.id for each in fighters if (each.side, each.points) == (side, points)]
                        for side in ("allies", "axis"))
        if allies and axis:
            print_columns(f"{points} points", *(f"`{enemy}`" for enemy in axis))
            for allied in allies:
                print_row([f"`{allied}`",
                           *(measure_pairing(bench, allied, enemy, games) for enemy in axis)])


def print_tables(bench: Bench) -> None:
    if bench.wants(SCENARIO):
        print_pairings(bench)
