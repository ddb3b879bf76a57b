"""Where the kernels' memory is: on a GPU through PyTorch, or on the host for the emulator."""

from typing import Any, Protocol

import numpy as np

from netfile import Array

# An array or a tensor, whichever the device uses.
Buffer = Any


class Device(Protocol):
    blocks: int

    def zeros(self, *shape: int, dtype: str = "int64") -> Buffer: ...
    def upload(self, array: Array) -> Buffer: ...
    def download(self, buffer: Buffer) -> Array: ...
    def address(self, buffer: Buffer) -> int: ...
    def stream(self) -> int: ...


class Host:
    blocks = 1

    def zeros(self, *shape: int, dtype: str = "int64") -> Buffer:
        return np.zeros(shape, dtype)

    def upload(self, array: Array) -> Buffer:
        return np.ascontiguousarray(array)

    def download(self, buffer: Buffer) -> Array:
        return np.array(buffer)

    def address(self, buffer: Buffer) -> int:
        return int(buffer.ctypes.data)

    def stream(self) -> int:
        return 0


class Torch:
    """Tensors on the GPU, or on the host for trying training out on the emulator."""

    def __init__(self, on_gpu: bool) -> None:
        import torch

        self.torch, self.on_gpu = torch, on_gpu
        self.place = torch.device("cuda" if on_gpu else "cpu")
        self.blocks: int = torch.cuda.get_device_properties(0).multi_processor_count if on_gpu else 1

    def zeros(self, *shape: int, dtype: str = "int64") -> Buffer:
        return self.torch.zeros(shape, dtype=getattr(self.torch, dtype), device=self.place)

    def upload(self, array: Array) -> Buffer:
        return self.torch.tensor(np.ascontiguousarray(array), device=self.place)

    def download(self, buffer: Buffer) -> Array:
        return np.array(buffer.cpu().numpy())

    def address(self, buffer: Buffer) -> int:
        return int(buffer.data_ptr())

    def stream(self) -> int:
        return int(self.torch.cuda.current_stream().cuda_stream) if self.on_gpu else 0
