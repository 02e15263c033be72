"""How the cost of a file grows up to the limits, and what a refusal costs beyond them."""

import base64
import copy
import csv
import re
import struct
import subprocess
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

from bench import PACKS, flag, print_columns, print_heading, print_row
from trial import Trial

FACTOR = 10
MOST_GROWTH = 12
MOST_SECONDS = 1
MOST_MEGABYTES = 200

LONG_GAMES = ("zero/rabaul-1943-duel", "fulcrum/able-archer-1983", "mustangs/campaign")
MEGABYTE = 1_000_000

# Writes the files for so many times the least size, and returns the arguments of a command.
Work = Callable[[int], list[str]]


@dataclass(frozen=True)
class Cost:
    seconds: float  # of processor time
    megabytes: float
    failed: bool
    message: str


@dataclass(frozen=True)
class Desk:
    """The command line, in a scratch folder."""

    cli: Path
    folder: Path

    def run(self, *arguments: str) -> None:
        subprocess.run([self.cli, *arguments], cwd=self.folder, stdout=subprocess.DEVNULL,
                       check=True)

    def measure(self, arguments: list[str]) -> Cost:
        run = subprocess.run(
            ["env", "LC_ALL=C", "time", "--quiet", "--format=%U %S %M", "--output=cost", self.cli,
             *arguments], cwd=self.folder, capture_output=True, text=True)
        user, system, kibibytes = map(float, (self.folder / "cost").read_text().split())
        return Cost(user + system, kibibytes * 1024 / MEGABYTE, run.returncode != 0, run.stderr)

    def count_instructions(self, arguments: list[str]) -> int:
        subprocess.run(["valgrind", "--quiet", "--tool=cachegrind", "--cache-sim=no",
                        "--log-file=log", "--cachegrind-out-file=count", self.cli, *arguments],
                       cwd=self.folder, stdout=subprocess.DEVNULL, check=True)
        return int(re.findall(r"^summary: (\d+)", (self.folder / "count").read_text(), re.M)[0])

    def write(self, name: str, root: ElementTree.Element) -> str:
        ElementTree.ElementTree(root).write(self.folder / name, encoding="UTF-8")
        return name


def on_log(desk: Desk, game: str, seed: int, command: str) -> Work:
    """A long game, with its finished chapters repeated."""
    played = desk.folder / game.replace("/", "-")
    if not played.exists():
        desk.run("new", game, played.name, "--length=long", f"--seed={seed}")
        desk.run("auto", played.name)

    def work(times: int) -> list[str]:
        save = ElementTree.parse(played).getroot()
        finished = save.findall("chapter")[:-1]
        start = list(save).index(finished[0])
        save[start:start + len(finished)] = finished * times
        arguments = [command, desk.write("save.xml", save)]
        if command == "auto":
            desk.run(*arguments)  # The backups are written only once.
        return arguments
    return work


def multiply_cards(times: int) -> ElementTree.Element:
    """Copies of Zero Leader's solitaire campaigns, each with its own aircraft and pilots."""
    cards = [card for path in sorted((PACKS / "zero").glob("*.xml"))
             if path.name.startswith(("aircraft", "pilots", "campaign"))
             for card in ElementTree.parse(path).getroot()]
    aircraft = {card.attrib["id"] for card in cards if card.tag == "aircraft"}
    pack = ElementTree.Element("pack", game="zero", format="1")
    for number in range(times):
        for card in copy.deepcopy(cards):
            card.attrib["id"] += f"-{number}"
            for element in card.iter():
                if "aircraft" in element.attrib:
                    element.attrib["aircraft"] = " ".join(
                        f"{word}-{number}" if word in aircraft else word
                        for word in element.attrib["aircraft"].split())
            pack.append(card)
    return pack


def on_cards(desk: Desk, *command: str) -> Work:
    (desk.folder / "one.csv").write_text("id,vp\ncrippled-carrier,3\n")
    return lambda times: [*command, desk.write("pack.xml", multiply_cards(times))]


def on_rows(desk: Desk) -> Work:
    """A hundred targets for each time, into an empty pack."""
    desk.run("export", "targets", "zero", "targets.csv")
    with (desk.folder / "targets.csv").open(encoding="utf-8-sig", newline="") as file:
        header, first, *_ = csv.reader(file)

    def work(times: int) -> list[str]:
        with (desk.folder / "rows.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(
                [header, *([f"target-{number}", *first[1:]] for number in range(100 * times))])
        return ["import", "targets", "rows.csv", desk.write("pack.xml", multiply_cards(0))]
    return work


def list_work(desk: Desk, seed: int) -> Iterator[tuple[str, Work]]:
    for game in LONG_GAMES:
        yield f"Log of `{game}`: read", on_log(desk, game, seed, "show")
        yield f"Log of `{game}`: check", on_log(desk, game, seed, "check")
        yield f"Log of `{game}`: read and write", on_log(desk, game, seed, "auto")
    yield "Cards: read", on_cards(desk, "list", "--pack")
    yield "Cards: check", on_cards(desk, "check")
    yield "Cards: edit and write", on_cards(desk, "import", "targets", "one.csv")
    yield "Rows of CSV: import", on_rows(desk)


def print_growth(desk: Desk, title: str, work: Work) -> bool:
    """What the size 0 costs is taken off, since the start-up would flatter the growth."""
    none, once, often = (desk.count_instructions(work(times)) for times in (0, 1, FACTOR))
    small, large = (desk.measure(work(times)) for times in (1, FACTOR))
    time, memory = (often - none) / (once - none), large.megabytes / small.megabytes
    goal = f"at most {MOST_GROWTH}"
    print_row([title, flag(f"{time:.1f}", time <= MOST_GROWTH, goal),
               flag(f"{memory:.1f}", memory <= MOST_GROWTH, goal),
               f"{large.seconds:.2f} s", f"{large.megabytes:.0f} MB"])
    return time <= MOST_GROWTH and memory <= MOST_GROWTH


def list_excesses() -> Iterator[tuple[str, str, str]]:
    """The title, the root element or `csv`, and the content. Each is as large as a file can be."""
    def fill(item: str) -> str:
        return item * (15 * MEGABYTE // len(item))

    def number(item: str) -> str:
        return "".join(item.format(i) for i in range(15 * MEGABYTE // len(item.format(999_999))))

    heavy = "<a " + " ".join(f"a{i}='{'a' * 16}'" for i in range(99)) + "/>"
    png = b"\x89PNG\r\n\x1a\n" + struct.pack(">I4sII", 13, b"IHDR", 50_000, 50_000)

    yield "Bytes", "save", fill("<a/>") * 10
    yield "Depth", "pack", fill("<a>")
    yield "Elements", "squadron", fill("<a/>")
    yield "Attributes in all", "save", fill(heavy)
    yield "Attributes of one element", "pack", f"<a{number(' a{}=%%')}/>".replace("%", "'")
    yield "Names", "save", number("<a{}/>")
    yield "Comments and texts", "pack", fill("a<!--a-->")
    yield "One text", "pack", fill("a")
    yield "Cards", "pack", number("<pilot id='p{}'/>")
    yield "Chapters", "save", fill("<chapter/>")
    yield "Pixels of a portrait", "squadron", (
        "<plan name='a' campaign='midway-1942' length='short'/><pilot card='chiba' rank='green'>"
        f"<portrait>{base64.b64encode(png).decode()}</portrait></pilot>")
    yield "Bytes", "csv", fill("a,b\n") * 10
    yield "Rows", "csv", "\r\n" * (2 * MEGABYTE - 2)
    yield "Cells", "csv", "," * (4 * MEGABYTE - 4)
    yield "Cards", "csv", "".join(f"\nt{i}" for i in range(99_000))


def print_refusal(desk: Desk, title: str, root: str, content: str) -> bool:
    is_csv = root == "csv"
    (desk.folder / "large").write_text(
        f"id{content}" if is_csv else f"<{root} game='zero' format='1'>{content}</{root}>")
    cost = desk.measure(["import", "targets", "large", "new.xml", "--game=zero"] if is_csv
                        else ["check", "large"])
    refused = cost.failed and re.search(r"\btoo (many|large|long|deeply)", cost.message) is not None
    quick, small = cost.seconds <= MOST_SECONDS, cost.megabytes <= MOST_MEGABYTES
    print_row([flag(title, refused, "refused for that"), "CSV" if is_csv else root,
               flag(f"{cost.seconds:.2f} s", quick, f"at most {MOST_SECONDS}"),
               flag(f"{cost.megabytes:.0f} MB", small, f"at most {MOST_MEGABYTES}")])
    return refused and quick and small


def run(trial: Trial) -> bool:
    with TemporaryDirectory() as folder:
        desk = Desk(trial.build("src/cli/sortie-cli"), Path(folder))

        print_heading("Past the limits")
        print_columns("Too much", "File", "Processor time", "Peak memory")
        met = [print_refusal(desk, *excess) for excess in list_excesses()]

        print_heading(f"{FACTOR} times the size")
        print_columns("Work", "Times the instructions", "Times the memory", "Processor time",
                      "Peak memory")
        met += [print_growth(desk, *work) for work in list_work(desk, trial.seed)]
    return all(met)
