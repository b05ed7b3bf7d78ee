"""Make the model of `quizgen.scans.network`: `pip install ".[train]"`, then `python training/train.py`.

It sees the invented forms in forms.txt and the shapes of MNIST digits, and none of the writing on which the
benchmarks measure it.
"""

import argparse
from collections import defaultdict

import numpy as np
import torch
from pictures import example
from torch import nn
from torch.nn import functional
from writing import rng

from quizgen.scans.network import CLASSES, FRAME, HEIGHT, MODEL, TRAITS

BATCH = 48
WIDTH = 96  # numbers that describe a frame


def layer(inputs, outputs, kernel=3, padding=1, **more):
    convolution = nn.Conv2d(inputs, outputs, kernel, padding=padding, bias=False, **more)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU())


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        self.shapes = nn.Sequential(
            layer(1, 16, 4, stride=2),
            layer(16, 32),
            layer(32, 64, stride=2),
            layer(64, 64),
            layer(64, 64, stride=(2, 1)),
            layer(64, WIDTH, (HEIGHT // 8, 1), padding=0),
        )
        self.neighbours = nn.ModuleList(
            layer(WIDTH, WIDTH, (1, 3), padding=(0, reach), dilation=(1, reach)) for reach in (1, 2, 4)
        )
        self.head = nn.Conv2d(WIDTH, len(CLASSES) + 1 + len(TRAITS), 1)

    def forward(self, ink):
        frames = self.shapes(ink)
        for neighbours in self.neighbours:
            frames = frames + neighbours(frames)
        signs, traits = self.head(frames)[:, :, 0].float().split([len(CLASSES) + 1, len(TRAITS)], dim=1)
        return signs.log_softmax(dim=1), traits


def batches():
    """Of new examples, each batch of about one width."""
    waiting = defaultdict(list)
    while True:
        one = example()
        frames = 4 * -(-one[0].shape[1] // (4 * FRAME))
        waiting[frames].append(one)
        if len(waiting[frames]) == BATCH:
            yield frames, waiting.pop(frames)


def loss_of(network, frames, examples):
    ink = np.zeros((BATCH, 1, HEIGHT, frames * FRAME), np.float32)
    wanted = np.zeros((BATCH, len(TRAITS), frames), np.float32)
    for row, (shown, _, traits) in enumerate(examples):
        first = rng.randint(0, frames - traits.shape[1])
        ink[row, 0, :, first * FRAME : first * FRAME + shown.shape[1]] = shown / 255
        wanted[row, :, first : first + traits.shape[1]] = traits
    with torch.autocast("cpu", torch.bfloat16):
        signs, traits = network(torch.from_numpy(ink))
    texts = {row: text for row, (_, text, _) in enumerate(examples) if text}
    reading = functional.ctc_loss(
        signs[list(texts)].permute(2, 0, 1),
        torch.tensor([CLASSES.index(sign) for text in texts.values() for sign in text]),
        [frames] * len(texts),
        [len(text) for text in texts.values()],
        blank=len(CLASSES),
        reduction="sum",
        zero_infinity=True,
    )
    telling = functional.binary_cross_entropy_with_logits(traits, torch.from_numpy(wanted), reduction="sum")
    return (reading + 0.25 * telling) / BATCH


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=19_000)
    parser.add_argument("--output", default=MODEL)
    options = parser.parse_args()
    torch.manual_seed(0)
    network = Network().to(memory_format=torch.channels_last)
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 4e-3, options.steps, pct_start=0.05)
    losses = []
    for step, batch in zip(range(1, options.steps + 1), batches(), strict=False):
        loss = loss_of(network, *batch)
        optimizer.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 5)
        optimizer.step()
        schedule.step()
        losses.append(loss.item())
        if step % 500 == 0:
            print(f"{step}: {np.mean(losses[-500:]):.3f}", flush=True)
    torch.onnx.export(
        network.eval(),
        torch.zeros(1, 1, HEIGHT, 100),
        options.output,
        input_names=["ink"],
        dynamic_axes={"ink": {3: "width"}},
        dynamo=False,
    )


if __name__ == "__main__":
    main()
