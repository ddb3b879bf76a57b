"""Plays two networks against each other, with the search alone."""

import argparse
import math
from pathlib import Path

import numpy as np

import netfile
from kernels import Kernels, Player
from netfile import Array

OPENINGS = Path(__file__).with_name("openings.txt")


def read_openings(path: Path) -> Array:
    return np.array([int(line[::-1]) for line in path.read_text(encoding="utf-8-sig").split()], np.int64)


def elo(score: float) -> float:
    score = min(max(score, 1e-4), 1 - 1e-4)
    return 400 * math.log10(score / (1 - score))


def match(kernels: Kernels, players: list[Player], openings: Array, rounds: int = 1) -> str:
    """Plays each opening from both sides. Several rounds differ by a little noise in the values.

    The interval holds 95%, and takes an opening's games together as one observation.
    """
    games = openings.repeat(2 * rounds)
    whites = np.arange(len(games), dtype=np.int64) % 2
    points = kernels.play(players, games, whites, noise=4 * (rounds > 1))
    points = np.where(whites == 0, points, 1 - points)
    scores = points.reshape(len(openings), -1).mean(1)
    score, error = scores.mean(), 1.96 * scores.std() / math.sqrt(len(scores))
    wins, draws, losses = (np.sum(points == result) for result in (1, 0.5, 0))
    return f"{elo(score):+.0f} ±{(elo(score + error) - elo(score - error)) / 2:.0f} Elo, +{wins} ={draws} -{losses}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", type=Path)
    parser.add_argument("networks", type=Path, nargs=2)
    parser.add_argument("--nodes", type=int, default=2000)
    parser.add_argument("--rounds", type=int, default=1, help="the pairs of games from each opening")
    parser.add_argument("--openings", type=Path, default=OPENINGS)
    options = parser.parse_args()
    players = [Player(netfile.read(path), options.nodes) for path in options.networks]
    print(match(Kernels(options.library), players, read_openings(options.openings), options.rounds))


if __name__ == "__main__":
    main()
