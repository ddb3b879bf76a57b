"""The kernels of `cuda/engine.cu`, from a library that `build` made."""

import ctypes
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

import netfile
from device import Buffer, Device, Host, Torch
from netfile import ACTIVE, PITS, Array, Net

# A board is 32 bytes: each side's nine pits, kazan and tuzdyk, at 0 and at 16. A sample adds these.
BEST_PIT, TARGETS = 11, slice(12, 16)
START = ([9] * PITS + [0, 15] + [0] * 5) * 2
BUCKET_BYTES = 64


class Player(NamedTuple):
    net: Net
    nodes: int


class Verdicts(NamedTuple):
    pits: Array
    scores: Array
    nodes: Array
    depths: Array
    # Whether the search ended with its depth, and was not broken off in the next.
    finished: Array


class Kernels:
    def __init__(self, library: Path, needs_torch: bool = False) -> None:
        self.library = ctypes.CDLL(str(library.resolve()))
        self.on_gpu = bool(self.library.is_for_gpu())
        self.device: Device = Torch(self.on_gpu) if self.on_gpu or needs_torch else Host()
        self.warps: int = self.device.blocks * self.library.warps_per_block()

    def launch(self, kernel: str, *fields: Buffer | int) -> None:
        words = [field if isinstance(field, int) else self.device.address(field) for field in fields]
        job, stream = (ctypes.c_int64 * len(words))(*words), ctypes.c_void_p(self.device.stream())
        if error := getattr(self.library, "launch_" + kernel)(job, self.device.blocks, stream):
            raise RuntimeError(f"the {kernel} kernel gave CUDA error {error}")

    def per_warp(self, size: int) -> Buffer:
        return self.device.zeros(self.warps, size, dtype="uint8")

    def search_memory(self, buckets: int) -> list[Buffer]:
        return [self.per_warp(buckets * BUCKET_BYTES), self.per_warp(self.library.workspace_bytes())]

    def seat(self, player: Player) -> list[Buffer | int]:
        return [self.device.upload(netfile.packed(player.net)), netfile.width_of(player.net), player.nodes]

    def batch(self, samples: Buffer, count: int, filled: Buffer = 0, seed: Buffer = 0) -> tuple[Buffer, Buffer, Buffer]:
        """The input rows, phases and bytes of the first `count` samples, or with a seed of random ones."""
        zeros = self.device.zeros
        rows, phases, drawn = zeros(count, ACTIVE), zeros(count), zeros(count, 32, dtype="uint8")
        self.launch("batch", samples, filled, seed, rows, phases, drawn, count)
        return rows, phases, drawn

    def children(self, boards: Array) -> Array:
        """[board, pit], all zeros where there is no such move."""
        children = self.device.zeros(len(boards), PITS, 32, dtype="uint8")
        self.launch("expand", self.device.upload(boards), children, len(boards))
        return self.device.download(children)

    def sequences(self, most_plies: int) -> Iterator[tuple[Array, Array]]:
        """For one ply and on, every sequence of moves with its board. Its pits are digits, the first last."""
        openings: Array = np.zeros(1, np.int64)
        boards = np.array([START], np.uint8)
        for ply in range(most_plies):
            children = self.children(boards)
            parents, pits = np.nonzero(children.any(2))
            openings, boards = openings[parents] + (pits + 1) * 10**ply, children[parents, pits]
            yield openings, boards

    def analyse(self, player: Player, boards: Array) -> Verdicts:
        device, buckets = self.device, max(player.nodes, 4096)
        verdicts = device.zeros(len(boards), len(Verdicts._fields))
        inputs = [*self.seat(player), *self.search_memory(buckets), device.upload(boards)]
        self.launch("analysis", *inputs, verdicts, device.zeros(1), buckets, len(boards))
        return Verdicts(*device.download(verdicts).T)

    def play(self, players: list[Player], openings: Array, whites: Array, noise: int = 0, seed: int = 0) -> Array:
        """White's points in each game. Values are off by up to `noise` 256ths of a unit of log-odds."""
        device, buckets = self.device, max(player.nodes for player in players)
        pairings, sheets = device.upload(np.stack([openings, whites], 1)), device.zeros(len(openings), 4)
        inputs = [*self.seat(players[0]), *self.seat(players[1]), *self.search_memory(2 * buckets), pairings]
        self.launch("match", *inputs, sheets, device.zeros(1), buckets, len(openings), noise, seed)
        return device.download(sheets)[:, 0] / 2
