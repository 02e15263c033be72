"""What every trial is given."""

from dataclasses import dataclass
from pathlib import Path

import bench


@dataclass(frozen=True)
class Trial:
    """The options of a run."""

    count: int | None  # None leaves the number to each trial
    seed: int
    threads: int
    folder: Path | None  # a build folder to use in place of the release build

    def size(self, in_docs: int) -> int:
        return self.count or in_docs

    def build(self, target: str) -> Path:
        """Builds a program, given by its path in the build folder."""
        return bench.build(target, self.threads, self.folder or bench.BUILD)
