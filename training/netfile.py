"""Networks as the engine's files, as dictionaries of floats, and as the kernels want them."""

import struct
import zlib
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
# `input` is [left or right factor, row, product], and `mixing` is [phase, unit, product].
Net = dict[str, Array]

INPUTS, ACTIVE, PHASES, HIDDEN, UNITS, PITS = 3847, 29, 8, 32, 48, 9
WIDTHS = (256, 512)
LARGEST_WEIGHT = 3.9
BITS = {"input": 8, "mixing": 10, "bias": 22, "output": 9, "output_bias": 19}
HEADER = b"KMLK-NET" + struct.pack("<HH", 1, 0)
# `OFFSET` in `cuda/network.cuh`.
INPUT_OFFSET = 1000


def layout(width: int) -> np.dtype[np.void]:
    head = [
        ("mixing", "<i2", (width // 4, UNITS, 2)),
        ("bias", "<i4", (UNITS,)),
        ("output", "<i4", (HIDDEN,)),
        ("output_bias", "<i4", (16,)),
    ]
    return np.dtype([("input", "<i2", (INPUTS, width)), ("heads", head, (PHASES,))])


def width_of(net: Net) -> int:
    return 2 * int(net["input"].shape[2])


def whole(net: Net) -> Net:
    return {name: np.rint(value * 2 ** BITS[name]).astype(np.int32) for name, value in net.items()}


def sealed(contents: bytes) -> bytes:
    return HEADER + struct.pack("<I", zlib.crc32(HEADER + contents)) + contents


def read(path: Path) -> Net:
    data = path.read_bytes()
    contents, layouts = data[16:], {layout(width).itemsize: layout(width) for width in WIDTHS}
    if data != sealed(contents) or len(contents) not in layouts:
        raise SystemExit(f"{path} is damaged, or is no network for standard Togyzkumalak")
    stored = np.frombuffer(contents, layouts[len(contents)])[0]
    net = {name: stored["heads"][name] for name in stored["heads"].dtype.names}
    net["input"] = stored["input"].reshape(INPUTS, -1, 2, 64).transpose(2, 0, 1, 3).reshape(2, INPUTS, -1)
    net["mixing"] = net["mixing"].transpose(0, 2, 1, 3).reshape(PHASES, UNITS, -1)
    net["output_bias"] = net["output_bias"][:, :1]
    return {name: (value / 2 ** BITS[name]).astype(np.float32) for name, value in net.items()}


def to_bytes(net: Net) -> bytes:
    stored: Array = np.zeros((), layout(width_of(net)))
    numbers, heads = whole(net), stored["heads"]
    stored["input"] = numbers["input"].reshape(2, INPUTS, -1, 64).transpose(1, 2, 0, 3).reshape(INPUTS, -1)
    heads["mixing"] = numbers["mixing"].reshape(PHASES, UNITS, -1, 2).transpose(0, 2, 1, 3)
    heads["bias"], heads["output"] = numbers["bias"], numbers["output"]
    heads["output_bias"][:, :1] = numbers["output_bias"]
    return sealed(stored.tobytes())


def write(net: Net, path: Path) -> None:
    """A run that is cut off leaves the last whole network."""
    unfinished = path.with_name(path.name + ".new")
    unfinished.write_bytes(to_bytes(net))
    unfinished.replace(path)


def untrained(width: int, rng: np.random.Generator) -> Net:
    def noise(size: float, *shape: int) -> Array:
        return rng.uniform(-size, size, shape)

    head = {
        "mixing": noise(0.2 * (256 / width) ** 0.5, UNITS, width // 2),
        "bias": np.zeros(UNITS),
        "output": noise(0.4, HIDDEN),
        "output_bias": np.zeros(1),
    }
    head["mixing"][HIDDEN:], head["bias"][:HIDDEN] = 0, 0.1
    net = {name: np.stack([value] * PHASES) for name, value in head.items()}
    net["input"] = 0.25 / ACTIVE + noise(0.04, 2, INPUTS, width // 2)
    return {name: value.astype(np.float32) for name, value in net.items()}


def packed(net: Net) -> Array:
    """The words of the heads and the rows, as `cuda/network.cuh` lays them out."""

    def pairs(numbers: Array) -> Array:
        return np.ascontiguousarray(numbers, np.int16).view(np.int32)

    net = whole(net)
    rows = pairs(net["input"] + INPUT_OFFSET).reshape(2, INPUTS, -1, 2, 32).transpose(1, 2, 4, 3, 0)
    mixing, pits = pairs(net["mixing"]), slice(HIDDEN, HIDDEN + PITS)
    hidden = mixing[:, :HIDDEN].reshape(PHASES, HIDDEN, -1, 4).transpose(0, 2, 1, 3)
    value_bias = net["output_bias"].repeat(32 - PITS, 1)
    parts = [hidden, mixing[:, pits], net["bias"][:, :HIDDEN], net["output"], net["bias"][:, pits], value_bias]
    heads = np.concatenate([part.reshape(PHASES, -1) for part in parts], 1)
    return np.concatenate([heads.ravel(), rows.ravel()])
