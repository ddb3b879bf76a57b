"""Lets the first network play itself, and trains it and the others on its games as they come.

A network is given as NAME=FILE.net, or as NAME=256 or NAME=512 for random weights of that width.
One whose name starts with "long" learns the target that looks further ahead.
"""

import argparse
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch

import arena
import netfile
from kernels import Kernels, Player
from model import Cohort, revived
from netfile import Net
from selfplay import SelfPlay

RIVAL_NODES = 500


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", type=Path)
    parser.add_argument("folder", type=Path, help="where NAME.net is written")
    parser.add_argument("--main", nargs="+", required=True, help="the player, and networks trained as much")
    parser.add_argument("--side", nargs="*", default=[], help="networks with a share of the time of their own")
    parser.add_argument("--shares", type=float, nargs=2, default=[0.27, 0.18], help="of the time, for each group")
    parser.add_argument("--rates", type=float, nargs=2, required=True, help="the first and the last learning rate")
    parser.add_argument("--seconds", type=float, required=True)
    parser.add_argument("--nodes", type=int, default=300)
    parser.add_argument("--window", type=int, default=200_000_000, help="the latest positions that are kept")
    parser.add_argument("--fill", type=int, default=15_000_000, help="the positions before training starts")
    parser.add_argument("--round", type=int, default=1_000_000, help="the moves between refreshes of the player")
    parser.add_argument("--batch", type=int, default=32768)
    parser.add_argument("--report", type=float, default=120, help="the seconds between saves and reports")
    parser.add_argument("--rival", type=Path, help="a network against which each report plays a short match")
    parser.add_argument("--revive", action="store_true", help="start dead hidden units anew")
    parser.add_argument("--seed", type=int, default=1)
    return parser.parse_args()


def load(sources: list[str], rng: np.random.Generator) -> dict[str, Net]:
    widths = [str(width) for width in netfile.WIDTHS]
    named = (source.partition("=") for source in sources)
    return {
        name: netfile.untrained(int(start), rng) if start in widths else netfile.read(Path(start))
        for name, _, start in named
    }


def now(kernels: Kernels) -> float:
    """The time, once the GPU has done all that it was given."""
    if kernels.on_gpu:
        torch.cuda.synchronize()
    return time.monotonic()


class Course:
    """A cohort with its share of the time. On a GPU its step is one graph, on a stream of its own."""

    def __init__(self, games: SelfPlay, nets: dict[str, Net], share: float, options: argparse.Namespace) -> None:
        kernels = games.kernels
        if options.revive:
            rows, phases, _ = kernels.batch(games.ring, 4 * options.batch, games.filled, kernels.device.zeros(1))
            nets = {name: revived(kernels, net, rows, phases) for name, net in nets.items()}
        self.cohort = Cohort(kernels, nets, [int(name.startswith("long")) for name in nets], options.batch)
        self.cohort.seed.fill_(options.seed << 32)
        self.share, self.stream = share, torch.cuda.Stream() if kernels.on_gpu else None
        self.run: Callable[[], None] = lambda: self.cohort.step(games.ring, games.filled)
        now(kernels)
        self.step()
        if kernels.on_gpu:
            graph = torch.cuda.CUDAGraph()
            with torch.cuda.graph(graph, stream=self.stream):
                self.run()
            self.run = graph.replay
            self.step()
        began = now(kernels)
        for _ in range(5):
            self.step()
        self.step_seconds = (now(kernels) - began) / 5
        print(f"{', '.join(nets)}: {self.step_seconds * 1e3:.2f} ms a step")

    def step(self) -> None:
        with torch.cuda.stream(self.stream):
            self.run()


def teach(kernels: Kernels, courses: list[Course], seconds: float, rate: float) -> None:
    """Trains for about `seconds` times each course's share, with their steps interleaved."""
    turns = []
    for course in courses:
        course.cohort.rate.fill_(rate)
        steps = max(1, round(seconds * course.share / course.step_seconds))
        turns += [(step / steps, course) for step in range(steps)]
    now(kernels)
    for _, course in sorted(turns, key=lambda turn: turn[0]):
        course.step()
    now(kernels)


def report(games: SelfPlay, courses: list[Course], options: argparse.Namespace) -> None:
    """Saves the networks, and prints their errors on the newest positions."""
    print(f"{games.samples:,} positions, {games.games:,} games, {games.nodes_visited:,} nodes")
    batches = min(8, max(1, options.round // options.batch // 2))
    unseen = games.latest(options.batch * batches).split(options.batch)
    for course in courses:
        judged = zip(*map(course.cohort.judge, unseen), strict=True)
        values, targets, likelihoods = (torch.cat(part, -1) for part in judged)
        errors, likelihoods = (values.sigmoid() - targets).square().mean(1).sqrt(), likelihoods.exp().mean(1)
        for (name, net), error, likelihood in zip(course.cohort.nets().items(), errors, likelihoods, strict=True):
            netfile.write(net, options.folder / f"{name}.net")
            print(f"  {name}: error {error:.5f}, likelihood of the best move {likelihood:.4f}")
            if options.rival:
                players = [Player(net, RIVAL_NODES), Player(netfile.read(options.rival), RIVAL_NODES)]
                print("   ", arena.match(games.kernels, players, arena.read_openings(arena.OPENINGS)))


def main() -> None:
    options, began = arguments(), time.monotonic()
    options.folder.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(options.seed)
    kernels, rng = Kernels(options.library, needs_torch=True), np.random.default_rng(options.seed)
    groups = [load(options.main, rng), load(options.side, rng)]
    name, player = next(iter(groups[0].items()))
    games = SelfPlay(kernels, options.nodes, options.window, options.seed)
    while games.samples < options.fill:
        games.advance(player, options.round)

    courses = [Course(games, nets, share, options) for nets, share in zip(groups, options.shares, strict=True) if nets]
    playing_share, (first_rate, last_rate) = 1 - sum(course.share for course in courses), options.rates
    next_report = time.monotonic() + options.report
    while True:
        start = now(kernels)
        games.advance(courses[0].cohort.nets()[name], options.round)
        seconds, progress = now(kernels) - start, (time.monotonic() - began) / options.seconds
        if progress >= 1 or time.monotonic() > next_report:
            next_report = time.monotonic() + options.report
            report(games, courses, options)
        if progress >= 1:
            return
        teach(kernels, courses, seconds / playing_share, first_rate + (last_rate - first_rate) * progress)


if __name__ == "__main__":
    main()
