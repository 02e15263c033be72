#!/usr/bin/python3
"""Runs a program that is built on Sortie's window, on a desktop of its own at 1024x640.

Usage: host.py BUILD HOME PACE PROGRAM [ARGUMENT...]

Animations are on unless the pace is instant. A warning is not fatal.
"""
import contextlib
import signal
import subprocess
import sys
import tempfile

from driver import Desktop, Look, prepare_home, xdotool


@contextlib.contextmanager
def host(build, home, pace, size):
    """Yields the environment for a program on a new desktop, and a scratch folder."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    with tempfile.TemporaryDirectory() as scratch, Desktop(scratch, size) as desktop:
        xdotool("mousemove", 0, 0)  # A tooltip would open where the pointer rests.
        look = Look(language="en", reduced_motion=pace == "instant")
        yield prepare_home(desktop, build, home, {"pace": pace}, look), scratch


def main(build, home, pace, *command):
    with host(build, home, pace, (1024, 640)) as (environment, scratch):
        environment.update(G_DEBUG="", GIO_USE_VFS="local", GDK_DEBUG="gl-disable", TMPDIR=scratch)
        return subprocess.run(command, env=environment, cwd=home).returncode


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
