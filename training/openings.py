"""Prints openings of four to six plies that both a deep search and games find even."""

import argparse
from pathlib import Path

import numpy as np

import netfile
from kernels import Kernels, Player

# In 256ths of a unit of log-odds; it makes the games from one opening differ.
NOISE = 16


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", type=Path)
    parser.add_argument("network", type=Path)
    parser.add_argument("--count", type=int, default=500)
    parser.add_argument("--plies", type=int, nargs=2, default=[4, 6], help="the fewest and the most")
    parser.add_argument("--search-nodes", type=int, default=30_000)
    parser.add_argument("--games", type=int, default=128, help="from each opening that the search finds even")
    parser.add_argument("--game-nodes", type=int, default=1000)
    options = parser.parse_args()
    kernels, net, rng = Kernels(options.library), netfile.read(options.network), np.random.default_rng(1)

    drawn = []
    for openings, boards in list(kernels.sequences(options.plies[1]))[options.plies[0] - 1 :]:
        distinct = rng.permutation(np.unique(boards, axis=0, return_index=True)[1])[: 10 * options.count]
        drawn.append((openings[distinct], boards[distinct]))
    openings, boards = map(np.concatenate, zip(*drawn, strict=True))

    scores = kernels.analyse(Player(net, options.search_nodes), boards).scores
    openings = openings[np.abs(scores).argsort()[: options.count * 8 // 5]]
    games = openings.repeat(options.games)
    points = kernels.play([Player(net, options.game_nodes)] * 2, games, np.zeros_like(games), NOISE, seed=1)
    leans = np.abs(points.reshape(len(openings), -1).mean(1) - 0.5)
    print(*sorted(str(opening)[::-1] for opening in openings[leans.argsort()[: options.count]]), sep="\n")


if __name__ == "__main__":
    main()
