#!/usr/bin/env python3
"""Export a randomly initialised PyTorch model, as in tests/bench/models/{default,tuned} and tests/judge/variants.

  export_models.py resnet18 --recipe tuned -o resnet18.mlir
  export_models.py bert --lower loops -o bert.loops.mlir

Needs torch, torchvision, transformers and torch-mlir. Nothing is downloaded.
"""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

import torch
import torch.nn.functional as F
from compare import THEIR_TOOL
from recipes import RECIPES, bufferize
from torch import Tensor, nn
from torch.fx.experimental.proxy_tensor import make_fx
from torch_mlir import fx

Example = tuple[nn.Module, tuple[Tensor, ...]]
LOWERINGS = {
    "linalg": [],
    "loops": ["--convert-linalg-to-loops"],
    "affine": ["--convert-linalg-to-affine-loops"],
    "cf": ["--convert-linalg-to-loops", "--convert-scf-to-cf"],
}
LAYERS, HIDDEN, HEADS, SEQ, VOCAB = 4, 256, 4, 128, 1024


class UNet(nn.Module):
    """Three levels, with the skip connections concatenated."""

    def __init__(self, widths: tuple[int, ...] = (8, 16, 32, 64)) -> None:
        super().__init__()
        self.down = nn.ModuleList(map(self.block, (3, *widths), widths))
        skips = widths[-2::-1]
        self.up = nn.ModuleList(self.block(3 * w, w) for w in skips)
        self.head = nn.Conv2d(widths[0], 2, 1)

    @staticmethod
    def block(c_in: int, c_out: int) -> nn.Module:
        return nn.Sequential(
            *(nn.Conv2d(c_in, c_out, 3, padding=1, bias=False), nn.BatchNorm2d(c_out), nn.ReLU()),
            *(nn.Conv2d(c_out, c_out, 3, padding=1, bias=False), nn.BatchNorm2d(c_out), nn.ReLU()),
        )

    def forward(self, x: Tensor) -> Tensor:
        skips = []
        for block in self.down[:-1]:
            skips.append(block(x))
            x = F.max_pool2d(skips[-1], 2)
        x = self.down[-1](x)
        for block in self.up:
            x = block(torch.cat([skips.pop(), F.interpolate(x, scale_factor=2.0)], 1))
        return self.head(x)


class Lstm(nn.Module):
    """One cell unrolled over the sequence; returns every hidden state."""

    def __init__(self) -> None:
        super().__init__()
        self.cell = nn.LSTMCell(128, HIDDEN)

    def forward(self, x: Tensor) -> Tensor:
        state, outputs = None, []
        for step in range(x.shape[1]):
            state = self.cell(x[:, step], state)
            outputs.append(state[0])
        return torch.stack(outputs, 1)


class TrainStep(nn.Module):
    """Forward and backward pass of an MLP; returns the loss and the gradients."""

    def __init__(self, net: nn.Module, x: Tensor, target: Tensor) -> None:
        super().__init__()
        self.net = net

        def step(params: dict[str, Tensor], x: Tensor, target: Tensor) -> tuple[Tensor, ...]:
            loss = (torch.func.functional_call(net, params, (x,)) - target).square().mean()
            return loss, *torch.autograd.grad(loss, list(params.values()))

        self.step = make_fx(step)(dict(net.named_parameters()), x, target)

    def forward(self, x: Tensor, target: Tensor) -> tuple[Tensor, ...]:
        return tuple(self.step(dict(self.net.named_parameters()), x, target))


class HiddenStates(nn.Module):
    """Gives a transformers model one tensor in and one tensor out."""

    def __init__(self, model: nn.Module, causal: bool) -> None:
        super().__init__()
        self.model, self.causal = model, causal
        # The importer cannot find buffers that are missing from the state dict.
        for module in model.modules():
            for key, buffer in list(module.named_buffers(recurse=False)):
                module.register_buffer(key, buffer.contiguous(), persistent=True)

    def forward(self, x: Tensor) -> Tensor:
        # Without a mask, decoders run a cumsum, which lowers to the out-of-tree tm_tensor.scan.
        options = {"attention_mask": torch.ones_like(x)} if self.causal else {}
        return self.model(x, **options).last_hidden_state


def image(size: int = 224) -> tuple[Tensor]:
    return (torch.randn(1, 3, size, size),)


def vision(name: str, size: int = 224, **options: object) -> Example:
    import torchvision

    return torchvision.models.get_model(name, weights=None, **options), image(size)


def transformer(name: str) -> Example:
    import transformers as hf

    common = {"attn_implementation": "eager", "use_cache": False, "vocab_size": VOCAB}
    size = {"num_hidden_layers": LAYERS, "hidden_size": HIDDEN, "num_attention_heads": HEADS}
    inputs = (torch.randint(VOCAB, (1, SEQ)),)
    if name == "bert":
        config = hf.BertConfig(intermediate_size=4 * HIDDEN, **size, **common)
        model = hf.BertModel(config, add_pooling_layer=False)
    elif name == "llama":
        config = hf.LlamaConfig(intermediate_size=688, num_key_value_heads=2, **size, **common)
        model = hf.LlamaModel(config)
    else:
        config = hf.ViTConfig(hidden_size=192, num_attention_heads=3, intermediate_size=768, **common)
        model, inputs = hf.ViTModel(config, add_pooling_layer=False), image()
    return HiddenStates(model, causal=name == "llama"), inputs


def mlp() -> nn.Module:
    return nn.Sequential(nn.Linear(256, 512), nn.ReLU(), nn.Linear(512, 512), nn.ReLU(), nn.Linear(512, 64))


def mlp_train() -> Example:
    inputs = torch.randn(64, 256), torch.randn(64, 64)
    return TrainStep(mlp(), *inputs), inputs


def tiny_cnn() -> Example:
    net = nn.Sequential(
        *(nn.Conv2d(3, 8, 3, padding=1), nn.BatchNorm2d(8), nn.ReLU(), nn.MaxPool2d(2)),
        *(nn.Conv2d(8, 16, 3, padding=1), nn.ReLU(), nn.Conv2d(16, 16, 3, padding=1), nn.ReLU()),
        *(nn.MaxPool2d(2), nn.Flatten(), nn.Linear(16 * 8 * 8, 10)),
    )
    return net, image(32)


MODELS: dict[str, Callable[[], Example]] = {
    **{name: partial(vision, name) for name in ("resnet18", "mobilenet_v2", "squeezenet1_1")},
    # Smaller images keep these under 2.5 GMACs.
    "densenet121": partial(vision, "densenet121", 192),
    "convnext_tiny": partial(vision, "convnext_tiny", 160),
    **{name: partial(transformer, name) for name in ("bert", "llama", "vit_tiny")},
    "unet": lambda: (UNet(), image()),
    "lstm": lambda: (Lstm(), (torch.randn(1, 16, 128),)),
    "mlp": lambda: (mlp(), (torch.randn(64, 256),)),
    "mlp_train": mlp_train,
    "tiny_cnn": tiny_cnn,
}


def to_tensors(name: str, dynamic: bool = False, weights: bool = False) -> str:
    """Returns torch-mlir's linalg-on-tensors output for the named model."""
    torch.manual_seed(0)
    model, inputs = MODELS[name]()
    shapes, header = None, ""
    if dynamic:
        # torch.export specialises a dimension of size 1, so trace with batch 2.
        inputs = tuple(torch.cat([x, x]) for x in inputs)
        shapes = tuple({0: torch.export.Dim.DYNAMIC} for _ in inputs)
        header = "// SHAPES: " + " ".join("x".join(map(str, x.shape)) for x in inputs) + "\n"
    model.eval().requires_grad_(False)
    text = str(fx.export_and_import(model, *inputs, output_type="linalg-on-tensors", dynamic_shapes=shapes))
    return header + (text if weights else text.partition("{-#")[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("model", choices=sorted(MODELS))
    parser.add_argument("-o", "--output", type=Path, required=True)
    parser.add_argument("--lower", choices=LOWERINGS, default="linalg", help="form of the compute ops")
    parser.add_argument("--recipe", choices=RECIPES, default="default", help="tensor passes (vector: mlp only)")
    parser.add_argument("--dynamic", action="store_true", help="make the batch dimension dynamic")
    parser.add_argument("--weights", action="store_true", help="keep the resource blobs")
    parser.add_argument("--tensors", action="store_true", help="stop at torch-mlir's own output")
    args = parser.parse_args()
    text = to_tensors(args.model, args.dynamic, args.weights)
    if not args.tensors:
        header = text[: text.index("\n") + 1] if args.dynamic else ""
        text = header + bufferize(THEIR_TOOL, text, args.recipe, *LOWERINGS[args.lower]).rstrip() + "\n"
    args.output.write_text(text)


if __name__ == "__main__":
    main()
