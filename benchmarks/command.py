"""What the command lines of benchmarks/run and trials/run share."""

import argparse
import subprocess
import sys
from collections.abc import Callable, Collection, Mapping
from typing import TypeVar

Options = TypeVar("Options")


def one_of(names: Collection[str]) -> Callable[[str], str]:
    """An argument's type. With `choices`, argparse would refuse an empty list."""
    def name(text: str) -> str:
        if text not in names:
            raise argparse.ArgumentTypeError(f"{text} is not one of {', '.join(names)}")
        return text
    return name


def count(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text} is less than 1")
    return int(text)


def run_each(jobs: Mapping[str, Callable[[Options], bool]], chosen: list[str],
             options: Options) -> int:
    """Runs the chosen jobs, or else all, and returns the exit status."""
    missed = [name for name in chosen or jobs if not jobs[name](options)]
    if missed:
        print(f"Goals missed in: {', '.join(missed)}", file=sys.stderr)
    return 1 if missed else 0


def exit_with(main: Callable[[], int]) -> None:
    try:
        sys.exit(main())
    except subprocess.CalledProcessError as error:
        sys.exit(f"Failed: {' '.join(map(str, error.cmd))}")
