"""Compares the kernels' rules, inputs and search with the engine's, and fails if they differ."""

import argparse
import json
import struct
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import numpy as np

import netfile
from kernels import BEST_PIT, Kernels, Player
from netfile import PITS, Array, Net
from selfplay import SelfPlay

NETWORKS = Path(__file__).parent.parent / "crates" / "togyz" / "networks"
# A wide one, which `kumalak analyse` uses, and a narrow one.
SHIPPED, NARROW = NETWORKS / "togyz.net", NETWORKS / "proof-guide.net"
# `HINDSIGHT` in the engine's `episode.rs`.
HINDSIGHT = 0.8


def expect(what: str, holds: bool | np.bool_) -> None:
    print("ok    " if holds else "WRONG ", what, flush=True)
    if not holds:
        raise SystemExit(1)


def ask(kumalak: Path, *words: object, given: str = "") -> list[Any]:
    command = [str(word) for word in (kumalak.resolve(), *words, "--json", "--threads", 1)]
    answer = subprocess.run(command, input=given, check=True, stdout=subprocess.PIPE, encoding="utf-8")
    return [json.loads(line) for line in answer.stdout.splitlines()]


def points_of(scores: Array) -> Array:
    points: Array = 1 / (1 + np.exp(-scores / 256))
    return points


def fen(board: Array) -> str:
    """With the mover as White."""
    own, other = (
        [("t" if pit == half[10] else f"{half[pit]}S" if half[pit] else "1") for pit in range(PITS)]
        for half in board.reshape(2, 16)
    )
    return f"{','.join(reversed(other))}/{','.join(own)} {board[9]} {board[25]} S 1"


def engine_samples(kumalak: Path, network: Path, games: int) -> tuple[Array, Array, Array]:
    """The boards, best pits and targets of the engine's own games at one ply. Each game runs backwards."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "samples")
        ask(kumalak, "lab", "selfplay", "--games", games, "--nodes", 1, "--network", network, "-o", path)
        data = path.read_bytes()
    samples = np.frombuffer(data, np.uint8, 24 * struct.unpack_from("<I", data, 52)[0], 64).reshape(-1, 24)
    boards = np.zeros((len(samples), 32), np.uint8)
    boards[:, :10], boards[:, 16:26] = samples[:, :10], samples[:, 10:20]
    boards[:, 10], boards[:, 26] = samples[:, 20] & 15, samples[:, 20] >> 4
    return boards, samples[:, 21], (samples[:, 22] + 256.0 * samples[:, 23]) / 65535


def check_rules(kernels: Kernels, kumalak: Path) -> None:
    counts = [len(boards) for _, boards in kernels.sequences(7 if kernels.on_gpu else 5)]
    wanted = [ask(kumalak, "lab", "perft", "togyz", "--depth", depth + 1)[0]["nodes"] for depth in range(len(counts))]
    expect(f"perft {counts}", counts == wanted)


def check_network(kernels: Kernels, kumalak: Path, path: Path) -> Array:
    """A target is the position's own score, or that blended with what followed."""
    net = netfile.read(path)
    expect(f"{path.name} is written as it was read", netfile.to_bytes(net) == path.read_bytes())
    boards, pits, targets = engine_samples(kumalak, path, 32 if kernels.on_gpu else 8)
    verdicts = kernels.analyse(Player(net, 1), boards)
    points = points_of(verdicts.scores)
    blends = [HINDSIGHT * later + (1 - HINDSIGHT) * points for later in (1 - np.roll(targets, 1), 0, 0.5, 1)]
    error = np.abs(np.stack([points, *blends]) - targets).min(0).max()
    expect(f"its best pits in {len(boards)} positions at one ply", np.array_equal(verdicts.pits, pits))
    expect(f"their scores, within {error:.6f}", error < 3e-5)
    return boards


def check_search(kernels: Kernels, kumalak: Path, boards: Array) -> None:
    """Positions from all through the games, but for those that the engine's prover settles."""
    boards = boards[:: len(boards) // 40]
    verdicts, compared, differing = kernels.analyse(Player(netfile.read(SHIPPED), 1000), boards), 0, []
    for board, pit, points, depth, finished in zip(
        boards, verdicts.pits, points_of(verdicts.scores), verdicts.depths, verdicts.finished, strict=True
    ):
        # From a new process, so that its table is empty too.
        [answer] = ask(kumalak, "analyse", "togyz", fen(board), "--depth", depth, "--lines", 1, "--memory", "16M")
        line = answer["lines"][0]
        if finished and not line["proven"] and 0.001 < points < 0.999:
            compared += 1
            if int(line["move"][0]) != pit + 1 or abs(line["expected_score"] - points) > 1e-9:
                differing.append(fen(board))
    expect(f"{compared} searches of 1,000 nodes or more {differing or ''}", compared >= 20 and not differing)


def check_self_play(kernels: Kernels, net: Net) -> None:
    games = SelfPlay(kernels, 300 if kernels.on_gpu else 10, 1 << 22, seed=1)
    games.advance(net, 1_000_000 if kernels.on_gpu else 600)
    samples = kernels.device.download(games.latest(games.samples)).astype(np.int64)
    stones = samples[:, :10].sum(1) + samples[:, 16:26].sum(1)
    lifted = samples[np.arange(len(samples)), samples[:, BEST_PIT]]
    is_sound = len(samples) > 0 and np.all(stones == 162) and np.all(lifted > 0)
    expect(f"{len(samples)} samples of self-play at width {netfile.width_of(net)}", is_sound)


def check_model(kernels: Kernels, net: Net, boards: Array) -> None:
    """After a forced move, a search of one ply gives the network's bare value."""
    from model import Cohort

    boards = boards[(boards[:, :PITS] > 0).sum(1) == 1][:16]
    children = kernels.device.upload(kernels.children(boards).max(1))
    values = kernels.device.download(Cohort(kernels, {"net": net}, [0], len(boards)).judge(children).values[0])
    scores = kernels.analyse(Player(net, 1), boards).scores
    error = np.abs(values + scores / 256)[np.abs(scores) < 8000].max()
    expect(f"floating point at width {netfile.width_of(net)}, within {error:.4f}", error < 0.05)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", type=Path)
    parser.add_argument("kumalak", type=Path, help="the program, built from this source")
    parser.add_argument("--model", action="store_true", help="also check the floating-point model; needs PyTorch")
    options = parser.parse_args()
    kernels = Kernels(options.library, needs_torch=options.model)
    check_rules(kernels, options.kumalak)
    for path in NARROW, SHIPPED:
        boards = check_network(kernels, options.kumalak, path)
        check_self_play(kernels, netfile.read(path))
        if options.model:
            check_model(kernels, netfile.read(path), boards)
    check_search(kernels, options.kumalak, boards)


if __name__ == "__main__":
    main()
