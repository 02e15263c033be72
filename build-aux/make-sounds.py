#!/usr/bin/env python3
"""Synthesize the sound effects from noise and sine waves. Usage: make-sounds.py FOLDER."""

import math
import random
import struct
import sys
import wave
from pathlib import Path

Samples = list[float]

RATE = 22050
FADE_SECONDS = 0.03


def ring(hertz: float, decay: float) -> Samples:
    """A struck note, which falls to 1/e in `decay` seconds."""
    times = (i / RATE for i in range(round(6 * decay * RATE)))
    return [math.sin(math.tau * hertz * t) * math.exp(-t / decay) for t in times]


def puff(noise: random.Random, cutoff_hertz: float, decay: float) -> Samples:
    """Noise through two low-pass filters, which dies away like a ring."""
    share = 1 - math.exp(-math.tau * cutoff_hertz / RATE)
    first = second = 0.0
    samples = []
    for i in range(round(6 * decay * RATE)):
        first += share * (noise.uniform(-1, 1) - first)
        second += share * (first - second)
        samples.append(second * math.exp(-i / RATE / decay) / math.sqrt(share))
    return samples


def mix(parts: list[tuple[float, float, Samples]]) -> Samples:
    """Each part has its start in seconds, and its gain."""
    total = [0.0] * max(round(start * RATE) + len(part) for start, _, part in parts)
    for start, gain, part in parts:
        for i, sample in enumerate(part, round(start * RATE)):
            total[i] += gain * sample
    return total


def dice(noise: random.Random) -> Samples:
    """Bounces on wood, each sooner and softer than the last."""
    parts = []
    for bounce in range(7):
        start, gain = 0.36 * (1 - 0.74**bounce), 0.76**bounce
        parts += [
            (start, gain, puff(noise, 4500, 0.003)),
            (start, gain * 0.5, ring(noise.uniform(1700, 2400), 0.006)),
            (start, gain * 0.4, ring(noise.uniform(380, 460), 0.012)),
        ]
    return mix(parts)


def guns(noise: random.Random) -> Samples:
    """A short burst, from some way off."""
    parts = []
    for shot in range(6):
        start, gain = 0.062 * shot, noise.uniform(0.75, 1)
        parts += [(start, gain, puff(noise, 1400, 0.016)), (start, gain * 0.5, ring(130, 0.02))]
    return mix(parts)


def hit(noise: random.Random) -> Samples:
    """A blow on sheet metal."""
    overtones = [(0.0, 0.16, ring(hertz, 0.045)) for hertz in (523, 811, 1307)]
    return mix([(0, 1, puff(noise, 2200, 0.03)), (0, 0.7, ring(110, 0.06)), *overtones])


def blast(noise: random.Random) -> Samples:
    """A distant explosion."""
    rumble = puff(noise, 260, 0.17)
    return mix([(0, 0.5, puff(noise, 1500, 0.04)), (0.01, 1.4, rumble), (0, 0.5, ring(62, 0.14))])


def write(path: Path, samples: Samples, peak: float) -> None:
    gain = 32767 * peak / max(abs(sample) for sample in samples)
    fades = (min(1, (len(samples) - i) / RATE / FADE_SECONDS) for i in range(len(samples)))
    frames = [round(gain * fade * sample) for fade, sample in zip(fades, samples)]
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"<{len(frames)}h", *frames))


if __name__ == "__main__":
    for effect, share_of_full_scale in (dice, 0.16), (guns, 0.18), (hit, 0.22), (blast, 0.28):
        wav = Path(sys.argv[1], f"{effect.__name__}.wav")
        write(wav, effect(random.Random(1)), share_of_full_scale)
