#!/usr/bin/env python3
"""Runs clang-tidy on C files in parallel, and skips those that already passed as they are."""

import argparse
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CONFIG = ROOT / ".clang-tidy"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "sortie" / "clang-tidy"

# The flags that decide what the code means. The rest belong to the compiler and the build type.
MEANINGFUL_FLAGS = ("-I", "-D", "-U", "-std=", "-isystem", "-pthread")

# How the preprocessor names a file of the project that it reads.
LINE_MARKER = re.compile(rb'^# 1 "([^"/][^"]*)"', re.MULTILINE)


def read_flags(build: Path) -> dict[Path, list[str]]:
    return {
        (build / entry["file"]).resolve(): [
            flag for flag in shlex.split(entry["command"]) if flag.startswith(MEANINGFUL_FLAGS)
        ]
        for entry in json.loads((build / "compile_commands.json").read_bytes())
    }


def make_generated_headers(build: Path) -> None:
    listing = subprocess.check_output(["ninja", "-t", "targets", "all"], cwd=build, text=True)
    targets = [line.partition(":")[0] for line in listing.splitlines() if "CUSTOM_COMMAND" in line]
    headers = [target for target in targets if target.endswith(".h")]
    subprocess.run(["ninja", "--quiet", "build.ninja", *headers], cwd=build, check=True)


def list_changes(commit: str) -> set[Path] | None:
    """Returns the files that differ from a commit, or None if every file has to be checked."""
    names = []
    for command in (
        ["diff", "--name-only", "--no-renames", "--relative", "-z", commit, "--"],
        ["ls-files", "--others", "--exclude-standard", "-z"],
    ):
        git = subprocess.run(["git", *command], cwd=ROOT, capture_output=True, text=True)
        if git.returncode != 0:
            print(f"Checking every file, since git cannot compare with {commit}.", flush=True)
            return None
        names += git.stdout.split("\0")

    changes = {ROOT / name for name in names if name}
    return None if changes & {CONFIG, ROOT / "meson.build"} else changes


def check(
    source: Path, flags: list[str], build: Path, setup: bytes, changes: set[Path] | None
) -> str:
    """Returns the findings for one file: nothing if it is clean."""
    name = os.path.relpath(source, build)

    # Unlike plain preprocessing, this keeps comments and macros, which some checks read.
    preprocessed = subprocess.run(
        ["clang", "-E", "-frewrite-includes", *flags, name], cwd=build, capture_output=True
    )
    text = preprocessed.stdout
    inputs = {(build / os.fsdecode(path)).resolve() for path in set(LINE_MARKER.findall(text))}
    if preprocessed.returncode == 0 and changes is not None and not changes & {source, *inputs}:
        return ""

    passed = CACHE / hashlib.sha256(setup + shlex.join([name, *flags]).encode() + text).hexdigest()
    if text and passed.exists():
        return ""

    tidy = subprocess.run(
        ["clang-tidy", "--quiet", f"--config-file={CONFIG}", name, "--", *flags],
        cwd=build,
        capture_output=True,
        text=True,
    )
    if tidy.returncode != 0:
        return tidy.stdout or f"{source}: clang-tidy failed\n{tidy.stderr}"
    passed.touch()
    return ""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--since", metavar="COMMIT", help="a commit at which every file passed")
    arguments = parser.parse_intermixed_args()

    build = arguments.build.resolve()
    sources = [path.resolve() for path in arguments.files]
    changes = list_changes(arguments.since) if arguments.since else None
    make_generated_headers(build)
    flags = read_flags(build)
    setup = subprocess.check_output(["clang-tidy", "--version"]).splitlines()[0]
    setup += CONFIG.read_bytes()
    CACHE.mkdir(parents=True, exist_ok=True)

    def findings_for(source: Path) -> str:
        if source not in flags:
            return f"{source}: no meson.build compiles this file\n"
        return check(source, flags[source], build, setup, changes)

    failed = False
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for findings in filter(None, pool.map(findings_for, sources)):
            print(findings, end="", flush=True)
            failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
