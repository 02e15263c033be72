#!/usr/bin/env python3
"""Counts the test cases in meson's JSON logs, and fails unless all passed and each log has some."""

import json
import re
import sys
from collections import Counter
from pathlib import Path

TAP_RESULT = re.compile(r"^(ok|not ok)\b(.*)$", re.MULTILINE)
TAP_SKIP = re.compile(r"#\s*skip", re.IGNORECASE)


def count_program(result: str, output: str) -> Counter[str]:
    """Counts one program's cases. A program that prints no TAP is one case."""
    counts: Counter[str] = Counter()
    for status, description in TAP_RESULT.findall(output):
        if status == "not ok":
            counts["failed"] += 1
        else:
            counts["skipped" if TAP_SKIP.search(description) else "passed"] += 1

    if result not in ("OK", "SKIP"):
        # A crash or a timeout leaves no "not ok" behind.
        counts["failed"] = max(counts["failed"], 1)
    elif not counts:
        counts["passed" if result == "OK" else "skipped"] = 1
    return counts


def count_log(log: Path) -> Counter[str]:
    counts: Counter[str] = Counter()
    for line in log.read_bytes().splitlines() if log.exists() else []:
        program = json.loads(line)
        cases = count_program(program["result"], program["stdout"] or "")
        if cases["failed"]:
            print(f"{program['result']}: {program['name']}")
        counts += cases

    if not counts["passed"] and not counts["failed"]:
        print(f"No test ran for {log}")
        counts["failed"] = 1
    return counts


def main() -> int:
    total: Counter[str] = Counter()
    for log in sys.argv[1:]:
        total += count_log(Path(log))
    if total["skipped"]:
        print(f"{total['skipped']} skipped")
    print(f"{total['passed']} passed, {total['failed']} failed")
    return 0 if total["passed"] and not total["failed"] else 1


if __name__ == "__main__":
    sys.exit(main())
