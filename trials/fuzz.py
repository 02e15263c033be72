"""The readers of packs, saves and spreadsheets under libFuzzer, ASan and UBSan."""

import os
import re
import resource
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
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

# GLib's slice allocator would hide errors from ASan.
ENVIRONMENT = {"G_SLICE": "always-malloc", "UBSAN_OPTIONS": "print_stacktrace=1",
               "ASAN_OPTIONS": "malloc_context_size=2:quarantine_size_mb=16"}


def build(trial: Trial) -> Path:
    subprocess.run([bench.ROOT / "build-aux" / "install-packages", "fuzz"],
                   stdout=sys.stderr, check=True)
    return bench.build("trials/fuzzer/fuzzer", trial.threads, BUILD, SETUP)


def fuzz(program: Path, reader: str, trial: Trial) -> tuple[bool, str]:
    """Returns whether nothing was found, and libFuzzer's log."""
    corpus = BUILD / "corpus" / reader
    log = BUILD / f"{reader}.log"
    command = [str(program), f"--reader={reader}"]
    environment = os.environ | ENVIRONMENT

    corpus.mkdir(parents=True, exist_ok=True)
    subprocess.run([*command, f"--seeds={corpus}"], env=environment, check=True)
    with log.open("w") as output:
        done = subprocess.run(
            [*command, str(corpus), f"-max_total_time={trial.size(SECONDS)}", f"-seed={trial.seed}",
             "-timeout=300", "-report_slow_units=300", "-max_len=200000", "-len_control=0",
             f"-artifact_prefix={BUILD}/{reader}-"], env=environment, stderr=output)

    print(f"{reader}: {'FAILED' if done.returncode else 'sound'}; see {log}", file=sys.stderr)
    return done.returncode == 0, log.read_text(errors="replace")


def run(trial: Trial) -> bool:
    program = build(trial)
    began = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    with ThreadPoolExecutor(trial.threads) as pool:
        results = list(pool.map(lambda reader: fuzz(program, reader, trial), READERS))

    minutes = (resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - began) / 60
    print_heading("Fuzzing", f"{trial.size(SECONDS):,} seconds for each reader, which took "
                  f"{minutes:.1f} minutes of processor time in all.")
    print_columns("Reader", "Files tried", "Edges covered", "Corpus", "Findings")
    for reader, (is_sound, log) in zip(READERS, results):
        lines = re.findall(r"^#(\d+)\s.* cov: (\d+) .* corp: (\d+)", log, re.MULTILINE)
        figures = (f"{int(figure):,}" for figure in (lines[-1] if lines else (0, 0, 0)))
        print_row([f"`{reader}`", *figures, 0 if is_sound else "**1**"])
    return all(is_sound for is_sound, _ in results)
