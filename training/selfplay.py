"""Games that go on from call to call, and a ring of their latest positions."""

import numpy as np

import netfile
from device import Buffer
from kernels import Kernels
from netfile import Net


class SelfPlay:
    def __init__(self, kernels: Kernels, nodes: int, ring_size: int, seed: int) -> None:
        self.kernels, self.nodes, self.seed, self.buckets = kernels, nodes, seed, 2 * nodes
        self.memory = [*kernels.search_memory(self.buckets), kernels.per_warp(kernels.library.episode_bytes())]
        self.ring = kernels.device.zeros(ring_size, 32, dtype="uint8")
        self.counters, self.filled = kernels.device.zeros(3, 1), kernels.device.zeros(1)
        self.samples = self.nodes_visited = self.games = 0

    def advance(self, net: Net, moves: int) -> None:
        device = self.kernels.device
        buffers = [device.upload(netfile.packed(net)), *self.memory, self.ring, device.zeros(1), *self.counters]
        sizes = [self.buckets, len(self.ring), moves, self.nodes, self.seed, netfile.width_of(net)]
        self.kernels.launch("self_play", *buffers, *sizes)
        self.samples, self.nodes_visited, self.games = device.download(self.counters).ravel().tolist()
        self.filled[0] = min(self.samples, len(self.ring))

    def latest(self, count: int) -> Buffer:
        return self.ring[self.kernels.device.upload(np.arange(self.samples - count, self.samples) % len(self.ring))]
