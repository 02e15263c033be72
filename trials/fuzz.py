"""The readers of packs, saves and spreadsheets under libFuzzer, ASan and UBSan."""

import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import bench
from bench import print_columns, print_heading, print_row
from trial import Trial

READERS = ("pack", "save", "csv")
SECONDS = 15 * 60
BUILD = bench.ROOT / "_build-fuzz"

# Tracing comparisons, as -fsanitize=fuzzer-no-link does, would only slow the mutators down.
SETUP = (f"--native-file={bench.ROOT}/trials/fuzzer/clang.ini",
         "-Dbuildtype=debug", "-Doptimization=1", "-Db_sanitize=address,undefined",
         "-Db_lundef=false",
         "-Dc_args=-fno-sanitize-recover=all -fsanitize-coverage=inline-8bit-counters,pc-table")

OPTIONS = ("-timeout=300", "-report_slow_units=300", "-max_len=200000", "-len_control=0")

# GLib's slice allocator would hide errors from ASan.
ENVIRONMENT = {"G_SLICE": "always-malloc", "UBSAN_OPTIONS": "print_stacktrace=1",
               "ASAN_OPTIONS": "malloc_context_size=2:quarantine_size_mb=16"}


def build(trial: Trial) -> Path:
    subprocess.run([bench.ROOT / "build-aux" / "install-packages", "fuzz"],
                   stdout=sys.stderr, check=True)
    return bench.build("trials/fuzzer/fuzzer", trial.threads, BUILD, SETUP)


@dataclass(frozen=True)
class Run:
    is_sound: bool
    log: str  # libFuzzer's
    seconds: float  # of processor time


def fuzz(program: Path, reader: str, trial: Trial) -> Run:
    corpus = BUILD / "corpus" / reader
    log = BUILD / f"{reader}.log"
    command = [str(program), f"--reader={reader}"]
    environment = os.environ | ENVIRONMENT

    corpus.mkdir(parents=True, exist_ok=True)
    subprocess.run([*command, f"--seeds={corpus}"], env=environment, check=True)
    with log.open("w") as output, subprocess.Popen(
            [*command, str(corpus), f"-max_total_time={trial.size(SECONDS)}", f"-seed={trial.seed}",
             *OPTIONS, f"-artifact_prefix={BUILD}/{reader}-"],
            env=environment, stderr=output) as process:
        _, status, usage = os.wait4(process.pid, 0)

    print(f"{reader}: {'FAILED' if status else 'sound'}; see {log}", file=sys.stderr)
    return Run(status == 0, log.read_text(errors="replace"), usage.ru_utime + usage.ru_stime)


def print_run(reader: str, done: Run) -> None:
    """A run that ends in a crash does not tell how many files loaded."""
    progress = re.findall(r"^#(\d+)\s.* cov: (\d+) ", done.log, re.MULTILINE)
    tried, edges = map(int, progress[-1] if progress else (0, 0))
    loaded = re.search(r"^Loaded: (\d+)", done.log, re.MULTILINE)

    print_row([f"`{reader}`", f"{tried:,}", f"{int(loaded[1]) / tried:.0%}" if loaded else "",
               f"{edges:,}", f"{done.seconds / 60:.1f} min", 0 if done.is_sound else "**1**"])


def run(trial: Trial) -> bool:
    program = build(trial)
    with ThreadPoolExecutor(trial.threads) as pool:
        runs = list(pool.map(lambda reader: fuzz(program, reader, trial), READERS))

    print_heading("Fuzzing", f"{trial.size(SECONDS):,} seconds for each reader.")
    print_columns("Reader", "Files tried", "Loaded", "Edges covered", "Processor time", "Findings")
    for reader, done in zip(READERS, runs):
        print_run(reader, done)
    return all(done.is_sound for done in runs)
