"""Networks in floating point that learn side by side from the same batches."""

from math import log
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from kernels import BEST_PIT, TARGETS, Kernels
from netfile import HIDDEN, INPUTS, LARGEST_WEIGHT, PHASES, PITS, UNITS, Net

# A multiple of 16, which matrix units want.
PADDED_INPUTS = 3856
SUM_CAP, HIDDEN_CAP, POLICY_WEIGHT = 255 / 256, 4.0, 0.08
MOMENTUM, VARIANCE_MEMORY, WEIGHT_DECAY, FLOOR = 0.9, 0.995, 0.01, 1e-6
WARM_UP_STEPS, AVERAGED_STEPS = 300, 500
torch.backends.cuda.matmul.allow_fp16_reduced_precision_reduction = False

# By a network's name and the part's. All first layers together are `ALL_INPUTS`.
Parts = dict[tuple[str, str], Tensor]
ALL_INPUTS = ("", "input")


class Judgement(NamedTuple):
    """Each is [network, sample]."""

    values: Tensor
    targets: Tensor
    # Those of the best moves, as logarithms.
    likelihoods: Tensor


def run_head(head: dict[str, Tensor], products: Tensor, phases: Tensor, is_phase: Tensor) -> tuple[Tensor, Tensor]:
    """The value and the pits' logits. Every phase's units are made, as one large product is fastest."""
    by_phase = (products @ head["mixing"].flatten(0, 1).T).view(len(phases), PHASES, UNITS)
    own = by_phase.gather(1, phases.view(-1, 1, 1).expand(-1, 1, UNITS)).squeeze(1)
    hidden, logits = torch.addmm(own, is_phase, head["bias"]).split([HIDDEN, UNITS - HIDDEN], 1)
    value = (functional.hardtanh(hidden, 0, HIDDEN_CAP) * (is_phase @ head["output"])).sum(1, dtype=torch.float32)
    return value + (is_phase @ head["output_bias"].expand(-1, 8))[:, 0], logits[:, :PITS]


def revived(kernels: Kernels, net: Net, rows: Tensor, phases: Tensor) -> Net:
    """The network with new weights for the hidden units that these positions hardly ever turn on."""
    parts = {name: kernels.device.upload(value) for name, value in net.items()}
    left, right = (functional.embedding_bag(rows, factor, mode="sum").clamp(0, SUM_CAP) for factor in parts["input"])
    for phase in phases.unique().tolist():
        products = (left * right)[phases == phase]
        mixing, bias = parts["mixing"][phase, :HIDDEN], parts["bias"][phase, :HIDDEN]
        dead = (products @ mixing.T + bias > 0).float().mean(0) < 0.001
        mixing[dead] = 0.1 * torch.randn_like(mixing[dead])
        bias[dead] = 0.2 - mixing[dead] @ products.mean(0)
        parts["output"][phase, dead] = 0
    return {name: kernels.device.download(value) for name, value in parts.items()}


def head_of(parts: Parts, name: str) -> dict[str, Tensor]:
    return {part: value for (owner, part), value in parts.items() if owner == name}


class Cohort:
    """Networks whose first layers make one matrix. `targets` says which of a sample's two each learns."""

    def __init__(self, kernels: Kernels, nets: dict[str, Net], targets: list[int], batch_size: int) -> None:
        zeros, upload = kernels.device.zeros, kernels.device.upload
        self.kernels, self.names, self.batch_size = kernels, list(nets), batch_size
        self.products = [net["input"].shape[2] for net in nets.values()]
        parts = {(name, part): upload(net[part]) for name, net in nets.items() for part in net if part != "input"}
        inputs = torch.cat([upload(net["input"][factor]) for factor in (0, 1) for net in nets.values()], 1)
        parts[ALL_INPUTS] = functional.pad(inputs, (0, 0, 0, PADDED_INPUTS - INPUTS))
        self.shapes = {key: value.shape for key, value in parts.items()}
        self.weights = torch.cat([value.flatten() for value in parts.values()])
        self.targets = torch.tensor(targets, device=self.weights.device)
        self.average = self.weights.clone()
        self.mean, self.variance = torch.zeros_like(self.weights), torch.zeros_like(self.weights)
        self.chosen = zeros(batch_size, PADDED_INPUTS, dtype="float16" if kernels.on_gpu else "float32")
        # Tensors, so that a recorded step sees them change.
        self.rate, self.seed, self.steps = zeros(1, dtype="float32"), zeros(1), zeros(1, dtype="float32")

    def unflatten(self, flat: Tensor) -> Parts:
        parts = flat.split([shape.numel() for shape in self.shapes.values()])
        return {key: part.view(shape) for (key, shape), part in zip(self.shapes.items(), parts, strict=True)}

    def nets(self) -> dict[str, Net]:
        """The running averages of the weights, which play better than the weights themselves."""
        parts, download = self.unflatten(self.average), self.kernels.device.download
        inputs = parts.pop(ALL_INPUTS)[:INPUTS].view(INPUTS, 2, -1).transpose(0, 1).split(self.products, 2)
        return {
            name: {part: download(value) for part, value in (head_of(parts, name) | {"input": rows}).items()}
            for name, rows in zip(self.names, inputs, strict=True)
        }

    def forward(self, heads: Parts, sums: Tensor, phases: Tensor, samples: Tensor) -> Judgement:
        products = torch.mul(*functional.hardtanh(sums, 0, SUM_CAP).chunk(2, 1)).split(self.products, 1)
        is_phase = (phases[:, None] == torch.arange(PHASES, device=phases.device)).to(sums.dtype)
        outputs = [
            run_head(head_of(heads, name), own, phases, is_phase)
            for name, own in zip(self.names, products, strict=True)
        ]
        values, logits = (torch.stack(side) for side in zip(*outputs, strict=True))
        best = samples[:, BEST_PIT].long().view(1, -1, 1).expand(len(values), -1, 1)
        likelihoods = logits.float().masked_fill(samples[:, :PITS] == 0, -1e4).log_softmax(2).gather(2, best).squeeze(2)
        low, high = samples[:, TARGETS].float().view(-1, 2, 2).permute(2, 1, 0)
        return Judgement(values, ((low + 256 * high) / 65535)[self.targets], likelihoods)

    def judge(self, samples: Tensor) -> Judgement:
        """One batch of samples, by the averaged weights."""
        rows, phases, samples = self.kernels.batch(samples, self.batch_size)
        heads = self.unflatten(self.average.to(self.chosen.dtype))
        sums = torch.zeros_like(self.chosen).scatter_(1, rows, 1) @ heads.pop(ALL_INPUTS)
        return self.forward(heads, sums, phases, samples)

    def step(self, ring: Tensor, filled: Tensor) -> None:
        rows, phases, samples = self.kernels.batch(ring, self.batch_size, filled, self.seed.add_(1))
        heads = self.unflatten(self.weights.to(self.chosen.dtype))
        self.chosen.scatter_(1, rows, 1)
        sums = (self.chosen @ heads.pop(ALL_INPUTS)).requires_grad_()
        heads = {key: value.detach().requires_grad_() for key, value in heads.items()}

        values, targets, likelihoods = self.forward(heads, sums, phases, samples)
        loss = functional.binary_cross_entropy_with_logits(values, targets, reduction="sum")
        # The choice of move matters most where the game is open.
        loss = loss - POLICY_WEIGHT * ((0.2 + 3.2 * targets * (1 - targets)) * likelihoods).sum()
        *slopes, sum_slopes = torch.autograd.grad(loss, [*heads.values(), sums])
        slopes.append(self.chosen.T @ sum_slopes)
        self.chosen.scatter_(1, rows, 0)
        self.adam(torch.cat([slope.flatten() for slope in slopes]).nan_to_num_().float())

    def adam(self, slopes: Tensor) -> None:
        self.steps += 1
        self.mean.lerp_(slopes, 1 - MOMENTUM)
        self.variance.mul_(VARIANCE_MEMORY).addcmul_(slopes, slopes, value=1 - VARIANCE_MEMORY)
        rate = self.rate * (self.steps / WARM_UP_STEPS).clamp(max=1)
        unbiased = (1 - (self.steps * log(VARIANCE_MEMORY)).exp()).sqrt() / (1 - (self.steps * log(MOMENTUM)).exp())
        self.weights.mul_(1 - rate * WEIGHT_DECAY)
        self.weights.addcdiv_(self.mean * (rate * unbiased), self.variance.sqrt().add_(FLOOR), value=-1)
        self.average.lerp_(self.weights.clamp_(-LARGEST_WEIGHT, LARGEST_WEIGHT), 1 / AVERAGED_STEPS)
