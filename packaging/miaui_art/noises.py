"""The lagoon's own sounds."""

import math
from pathlib import Path

from sounds import glide, mix, noise, notes, thud, write


def _bubbles(gap: float, *pitches: float) -> list[float]:
    return mix(*((n * gap, glide(0.09, pitch, pitch * 2, 0.2)) for n, pitch in enumerate(pitches)))


def write_all(folder: Path) -> None:
    """Save every sound."""
    spray = noise(0.6, 0.7, lambda time: 0.25 * min(1, time * 50) * math.exp(-7 * time))
    folder.mkdir(parents=True, exist_ok=True)
    for name, samples in {
        "splash": mix((0, spray), (0.15, _bubbles(0.09, 260, 340, 300, 420))),
        "drum": mix(*((at, thud(0.2, 0.45)) for at in (0, 0.16, 0.32))),
        "catch": notes(0.6, 0.2, (659.3, 0), (987.8, 0.08)),
        "gull": mix(*((at, glide(0.2, 1500, 950, 0.14)) for at in (0, 0.22, 0.4))),
        "escape": _bubbles(0.1, 300, 400, 500, 620, 760),
    }.items():
        write(folder / f"{name}.wav", samples)
