#!/usr/bin/env python3
"""Export randomly initialised PyTorch programs that no pass was developed on, for peaks.py to measure.

Each gives NAME.tensors.mlir, which is torch-mlir's output without the weights, and NAME.mlir, which is that
bufferized by whichever of upstream's recipes has the lowest peak. Needs torch and torch-mlir. Nothing is downloaded.
"""

import argparse
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import torch
import torch.nn.functional as F
from compare import OUR_TOOL, THEIR_TOOL
from peaks import Tools
from recipes import bufferize
from torch import Tensor, nn
from torch.fx.experimental.proxy_tensor import make_fx
from torch_mlir import fx


@dataclass
class Program:
    """A function of the parameters of `layers`, and of `inputs`, whose first has the `dynamic` dimensions."""

    layers: nn.Module
    run: Callable[..., Tensor | tuple[Tensor, ...]]
    inputs: tuple[Tensor, ...]
    dynamic: tuple[int, ...] = ()


class Wrapper(nn.Module):
    def __init__(self, program: Program) -> None:
        super().__init__()
        self.layers, self.run = program.layers, program.run

    def forward(self, *inputs: Tensor) -> Tensor | tuple[Tensor, ...]:
        return self.run(*inputs)


class Residual(nn.Sequential):
    def forward(self, x: Tensor) -> Tensor:
        return x + super().forward(x)


class Attention(nn.Module):
    """Causal attention in which several heads share their keys and values."""

    def __init__(self, width: int, heads: int, groups: int) -> None:
        super().__init__()
        self.size, self.repeats = width // heads, heads // groups
        self.q, self.out = nn.Linear(width, width), nn.Linear(width, width)
        self.k, self.v = nn.Linear(width, groups * self.size), nn.Linear(width, groups * self.size)

    def forward(self, x: Tensor) -> Tensor:
        q, k, v = (each(x).unflatten(-1, (-1, self.size)).transpose(1, 2) for each in (self.q, self.k, self.v))
        if self.repeats > 1:
            k, v = (each.repeat_interleave(self.repeats, 1) for each in (k, v))
        place = torch.arange(x.shape[1])
        scores = (q @ k.transpose(2, 3) * self.size**-0.5).masked_fill(place > place[:, None], -1e9)
        return self.out((scores.softmax(-1) @ v).transpose(1, 2).flatten(2))


def feed_forward(width: int) -> nn.Module:
    return Residual(nn.LayerNorm(width), nn.Linear(width, 4 * width), nn.GELU(), nn.Linear(4 * width, width))


def transformer(depth: int, width: int, heads: int, groups: int) -> nn.Module:
    pairs = (
        (Residual(nn.LayerNorm(width), Attention(width, heads, groups)), feed_forward(width)) for _ in range(depth)
    )
    return nn.Sequential(*(layer for pair in pairs for layer in pair))


def conv(inputs: int, outputs: int, size: int = 3, stride: int = 1) -> nn.Module:
    return nn.Conv2d(inputs, outputs, size, stride, size // 2)


def inference(net: nn.Module, *shape: int, dynamic: tuple[int, ...] = ()) -> Program:
    return Program(net, net, (torch.randn(shape),), dynamic)


def training(net: nn.Module, x: Tensor, target: Tensor) -> Program:
    """The mean squared error, and the parameters after one step of gradient descent."""

    def step(parameters: dict[str, Tensor], x: Tensor, target: Tensor) -> tuple[Tensor, ...]:
        loss = (torch.func.functional_call(net, parameters, (x,)) - target).square().mean()
        gradients = torch.autograd.grad(loss, list(parameters.values()))
        return loss, *(old - 0.01 * change for old, change in zip(parameters.values(), gradients, strict=True))

    traced = make_fx(step)(dict(net.named_parameters()), x, target)
    return Program(net, lambda *inputs: traced(dict(net.named_parameters()), *inputs), (x, target))


def autoencoder_step() -> Program:
    widths = [196, 96, 48, 16, 48, 96, 196]
    layers = [layer for pair in pairwise(widths) for layer in (nn.Linear(*pair), nn.Tanh())]
    return training(nn.Sequential(*layers), torch.randn(1024, 196), torch.randn(1024, 196))


def resmlp_step() -> Program:
    blocks = (Residual(nn.Linear(48, 192), nn.ReLU(), nn.Linear(192, 48)) for _ in range(5))
    return training(nn.Sequential(*blocks, nn.Linear(48, 8)), torch.randn(768, 48), torch.randn(768, 8))


def denoiser_step() -> Program:
    net = nn.Sequential(conv(1, 12), nn.ReLU(), conv(12, 12), nn.ReLU(), conv(12, 12), nn.ReLU(), conv(12, 1))
    return training(net, torch.randn(16, 1, 40, 40), torch.randn(16, 1, 40, 40))


def gqa_loss() -> Program:
    net = nn.Sequential(nn.Embedding(4000, 96), transformer(2, 96, 6, 2), nn.LayerNorm(96), nn.Linear(96, 4000))
    inputs = torch.randint(4000, (1, 384)), torch.randint(4000, (384,))
    return Program(net, lambda tokens, labels: F.cross_entropy(net(tokens)[0], labels), inputs)


def distillation_loss() -> Program:
    student, teacher = nn.Linear(64, 6000), nn.Linear(128, 6000)

    def loss(x: Tensor, y: Tensor) -> Tensor:
        wanted = F.log_softmax(teacher(y) / 2, -1)
        return (wanted.exp() * (wanted - F.log_softmax(student(x) / 2, -1))).sum(-1).mean()

    return Program(nn.ModuleList([student, teacher]), loss, (torch.randn(192, 64), torch.randn(192, 128)))


def recommender() -> Program:
    table = nn.Embedding(5000, 32)
    head = nn.Sequential(nn.Linear(12 * 32, 128), nn.ReLU(), nn.Linear(128, 1), nn.Sigmoid())
    return Program(
        nn.ModuleList([table, head]), lambda ids: head(table(ids).flatten(1)), (torch.randint(9, (2048, 12)),)
    )


def fsrcnn() -> Program:
    body = (layer for _ in range(3) for layer in (conv(12, 12), nn.ReLU()))
    last = nn.ConvTranspose2d(32, 1, 9, 3, 4, 2)
    net = nn.Sequential(conv(1, 32, 5), nn.ReLU(), conv(32, 12, 1), *body, conv(12, 32, 1), nn.ReLU(), last)
    return inference(net, 1, 1, 72, 96)


def style_transfer() -> Program:
    def block(inputs: int, outputs: int, stride: int = 1) -> nn.Module:
        return nn.Sequential(conv(inputs, outputs, 3, stride), nn.GroupNorm(outputs, outputs), nn.ReLU())

    middle = (Residual(block(32, 32), conv(32, 32)) for _ in range(2))
    up = nn.Upsample(scale_factor=2.0), block(32, 16), nn.Upsample(scale_factor=2.0), block(16, 8)
    return inference(
        nn.Sequential(block(3, 8), block(8, 16, 2), block(16, 32, 2), *middle, *up, conv(8, 3)), 1, 3, 160, 160
    )


def segmenter() -> Program:
    down = conv(3, 16, 3, 2), nn.ReLU(), conv(16, 32, 3, 2), nn.ReLU(), conv(32, 48, 3, 2), nn.ReLU()
    net = nn.Sequential(*down, conv(48, 21, 1), nn.Upsample(scale_factor=8.0, mode="bilinear"))
    return Program(net, lambda x: net(x).argmax(1), (torch.randn(1, 3, 192, 256),))


class Quantized(nn.Module):
    """A layer with 8-bit weights and activations, which sums in 32 bits and scales back with a shift."""

    def __init__(self, layer: Callable[[Tensor, Tensor], Tensor], *shape: int) -> None:
        super().__init__()
        self.layer = layer
        self.register_buffer("weights", torch.randint(-127, 128, shape, dtype=torch.int8))

    def forward(self, x: Tensor) -> Tensor:
        return torch.bitwise_right_shift(self.layer(x, self.weights) * 3, torch.tensor(9)).clamp(0, 127).to(torch.int8)


def int8_cnn() -> Program:
    def layer(inputs: int, outputs: int, stride: int) -> nn.Module:
        return Quantized(lambda x, weights: F.conv2d(x.int(), weights.int(), None, stride, 1), outputs, inputs, 3, 3)

    widths, strides = [3, 16, 16, 32, 32, 64, 64], [1, 1, 2, 1, 2, 2]
    net = nn.Sequential(*map(layer, widths, widths[1:], strides))
    return Program(net, net, (torch.randint(-128, 128, (1, 3, 64, 64), dtype=torch.int8),))


def int8_mlp() -> Program:
    widths = [640, 128, 128, 8, 128, 128, 640]
    net = nn.Sequential(*(Quantized(torch._int_mm, *pair) for pair in pairwise(widths)))
    return Program(net, net, (torch.randint(-128, 128, (196, 640), dtype=torch.int8),))


def dynamic_batch() -> Program:
    blocks = (Residual(conv(24, 24), nn.BatchNorm2d(24), nn.ReLU(), conv(24, 24)) for _ in range(2))
    head = nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(24, 10)
    return inference(nn.Sequential(conv(3, 24), nn.ReLU(), nn.MaxPool2d(2), *blocks, *head), 8, 3, 48, 48, dynamic=(0,))


def dynamic_sequence() -> Program:
    return inference(transformer(2, 64, 4, 4), 1, 320, 64, dynamic=(1,))


def dynamic_image() -> Program:
    net = nn.Sequential(conv(3, 32, 5), nn.Tanh(), conv(32, 16), nn.Tanh(), conv(16, 16), nn.Tanh(), conv(16, 3))
    return inference(net, 1, 3, 90, 120, dynamic=(2, 3))


PROGRAMS: list[Callable[[], Program]] = [
    *(autoencoder_step, resmlp_step, denoiser_step),
    *(gqa_loss, distillation_loss, recommender),
    *(fsrcnn, style_transfer, segmenter),
    *(int8_cnn, int8_mlp),
    *(dynamic_batch, dynamic_sequence, dynamic_image),
]


def to_tensors(program: Program) -> str:
    module = Wrapper(program).eval().requires_grad_(False)
    shapes = ((dict.fromkeys(program.dynamic, torch.export.Dim.DYNAMIC),),) if program.dynamic else None
    exported = fx.export_and_import(module, *program.inputs, output_type="linalg-on-tensors", dynamic_shapes=shapes)
    return str(exported).partition("{-#")[0].rstrip() + "\n"


def best_bufferized(tools: Tools, tensors: str) -> str:
    """What upstream's recipe with the lower peak makes of a program on tensors."""
    return min((bufferize(tools.theirs, tensors, recipe) for recipe in ("default", "tuned")), key=tools.upstream_peak)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", action="append", choices=[make.__name__ for make in PROGRAMS], metavar="NAME")
    parser.add_argument("--ours", type=Path, default=OUR_TOOL)
    parser.add_argument("--theirs", type=Path, default=THEIR_TOOL)
    options = parser.parse_args()
    tools = Tools(options.ours, options.theirs)
    options.folder.mkdir(parents=True, exist_ok=True)
    for make in PROGRAMS:
        if options.only and make.__name__ not in options.only:
            continue
        torch.manual_seed(0)
        program = make()
        shapes = " ".join("x".join(map(str, each.shape)) for each in program.inputs)
        header, text = f"// SHAPES: {shapes}\n" if program.dynamic else "", to_tensors(program)
        (options.folder / f"{make.__name__}.tensors.mlir").write_text(header + text)
        (options.folder / f"{make.__name__}.mlir").write_text(header + best_bufferized(tools, text))


if __name__ == "__main__":
    main()
