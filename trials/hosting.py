"""What the trials in the real window share."""

import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from bench import ROOT
from trial import Trial


@dataclass(frozen=True)
class Host:
    """Runs a program of tests/window/hosted, each time on a new desktop."""

    program: Path
    cli: Path

    @classmethod
    def build(cls, trial: Trial, name: str) -> "Host":
        subprocess.run([ROOT / "build-aux" / "install-packages", "test"], stdout=sys.stderr,
                       check=True)
        trial.build("data/gschemas.compiled")
        return cls(trial.build(f"tests/window/hosted/{name}"), trial.build("src/cli/sortie-cli"))

    def make_save(self, path: Path, campaign: str, seed: int, answers: int | None) -> Path:
        """The autopilot gives so many answers, or else all."""
        path.parent.mkdir(parents=True, exist_ok=True)
        subprocess.run([self.cli, "new", campaign, path, f"--seed={seed}"],
                       stdout=subprocess.DEVNULL, check=True)
        if answers != 0:
            subprocess.run([self.cli, "auto", path, *([f"--actions={answers}"] if answers else [])],
                           stdout=subprocess.DEVNULL, check=True)
        return path

    def run(self, home: Path, pace: str, *arguments: object,
            environment: dict[str, str]) -> tuple[int, list[list[str]]]:
        """The exit status, and the fields of each line that it printed."""
        command = [ROOT / "tests" / "window" / "host.py", self.cli.parents[2], home, pace,
                   "env", *(f"{name}={value}" for name, value in environment.items()),
                   self.program, *arguments]
        done = subprocess.run(list(map(str, command)), stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT, text=True, errors="replace")
        return done.returncode, [line.split("\t") for line in done.stdout.splitlines()]
