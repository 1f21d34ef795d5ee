"""Short sounds, made by arithmetic. Each only repeats what the picture and the status line say."""

import math
import os
import sys
from array import array
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import shake_128
from pathlib import Path

import pygame

from game.engine.job import Job

RATE = 22050
_SLICE = 300  # samples between yields
Voice = Callable[[float, float], float]  # from the seconds since its start and a noise sample, to a level


def _swish(length: float) -> Voice:
    return lambda t, noise: noise * math.sin(math.pi * min(1, t / length) ** 0.5) ** 2


def _bell(pitch: float, decay: float, overtone: float = 2) -> Voice:
    def voice(t: float, noise: float) -> float:
        phase = math.tau * pitch * t
        return min(1, t * 400) * math.exp(-decay * t) * (math.sin(phase) + 0.3 * math.sin(overtone * phase))

    return voice


def _drum(pitch: float) -> Voice:
    """A hand drum, whose note sinks as it dies."""

    def voice(t: float, noise: float) -> float:
        return min(1, t * 600) * math.exp(-36 * t) * (math.sin(math.tau * pitch * t * (1 - t)) + noise / 3)

    return voice


# Each sound's voices: when it starts, how long it lasts, how loud it is. The win climbs a pentatonic scale.
SOUNDS: dict[str, list[tuple[float, float, float, Voice]]] = {
    "chips": [
        (at * 0.05, 0.07, 0.2 - 0.04 * at, _bell(pitch, 85, 1.6))
        for at, pitch in enumerate((2500, 3100, 2750))
    ],
    "flip": [(0, 0.09, 0.5, _swish(0.09))],
    "deal": [(at * 0.075, 0.06, 0.42, _swish(0.06)) for at in range(6)],
    "turn": [(0.16, 0.3, 0.13, _bell(660, 18)), (0.26, 0.35, 0.13, _bell(880, 16))],
    "win": [
        (0.15 + at * 0.09, 0.45, 0.13, _bell(pitch, 12))
        for at, pitch in enumerate((523, 587, 659, 784, 1047))
    ],
    "drums": [(at * 0.075, 0.16, 0.1 + 0.025 * at, _drum(pitch)) for at, pitch in enumerate((220, 165) * 3)],
    "loss": [(at * 0.14, 0.4, 0.12, _bell(pitch, 13)) for at, pitch in enumerate((392, 294))],
    "fanfare": [
        (at * 0.075, 0.4, 0.12, _bell(pitch, 13, 3))
        for at, pitch in enumerate((523, 659, 784, 659, 784, 1047, 1319, 1568))
    ],
}


def synthesised(name: str) -> "Job[array[int]]":
    voices = SOUNDS[name]
    samples = array("h", bytes(2 * (1 + int(RATE * max(start + length for start, length, _l, _v in voices)))))
    for start, length, level, voice in voices:
        first, noise = int(start * RATE), 0.0
        for at, byte in enumerate(shake_128(b"%d" % first).digest(int(length * RATE))):
            noise += (byte / 128 - 1 - noise) * 0.35  # smoothed, so that it is paper and not hiss
            samples[first + at] += int(32767 * level * voice(at / RATE, noise))
            if not at % _SLICE:
                yield
    return samples


@contextmanager
def _hushed() -> Iterator[None]:
    """ALSA writes a page to standard error when it finds no device."""
    if sys.platform != "linux" or sys.stderr is None:
        yield
        return
    kept = os.dup(2)
    try:
        with Path(os.devnull).open("w") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


class Speaker:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    def start(self) -> Job[None]:
        """Opens the audio device. With no audio device, there are simply no sounds."""
        try:
            with _hushed():
                pygame.mixer.init(RATE, -16, 1, 1024, allowedchanges=0)
            for name in SOUNDS:
                samples = yield from synthesised(name)
                self._sounds[name] = pygame.mixer.Sound(buffer=samples.tobytes())
        except (pygame.error, NotImplementedError):
            return

    def play(self, name: str, volume: float) -> None:
        if sound := self._sounds.get(name):
            sound.set_volume(volume)
            sound.play()
