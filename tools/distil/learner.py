"""The training loop that the teacher and the student share."""

from __future__ import annotations

import json
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, dataclass
from itertools import islice
from pathlib import Path
from typing import TypeVar

import torch
from torch import Tensor, nn

from .arrays import DEVICE, Batch, Sheet, shuffled

WARM_UP_STEPS = 100
# The rate holds for this share of a run, and then falls to zero.
STEADY_SHARE = 0.3
CHECKPOINTS = 10
HELD_OUT_BATCHES = 200

Result = TypeVar("Result")


class Learner(nn.Module):
    """A network with named losses, and the weight of each in what it minimises."""

    WEIGHTS: dict[str, float]

    def losses(self, batch: Batch) -> dict[str, Tensor]:
        raise NotImplementedError

    def optimisers(self, rate: float) -> list[torch.optim.Optimizer]:
        return [adam(self.named_parameters(), rate)]

    def augment(self, batches: Iterator[Batch]) -> Iterator[Batch]:
        return batches

    def after_step(self) -> None:
        """Updates running statistics, which must hold still until the gradients are taken."""

    def load(self, path: Path) -> None:
        self.load_state_dict(torch.load(path, map_location=DEVICE))


def adam(parameters: Iterable[tuple[str, Tensor]], rate: float) -> torch.optim.Optimizer:
    """Corrections see few positions, so they decay faster, and faint gradients move them little."""
    named = dict(parameters)
    corrections = [named.pop(name) for name in list(named) if "corrections" in name]
    groups = [
        {"params": list(named.values()), "weight_decay": 0.01},
        {"params": corrections, "weight_decay": 0.1, "eps": 1e-6},
    ]
    return torch.optim.AdamW(groups, rate, betas=(0.9, 0.99), fused=True)


def compiled(function: Callable[[Batch], Result]) -> Callable[[Batch], Result]:
    """Compiling pays on a GPU. On a CPU it would need a C++ compiler."""
    return torch.compile(function, dynamic=False, disable=DEVICE.type == "cpu")


@dataclass(frozen=True)
class Run:
    """One run of training."""

    positions: int
    batch: int
    rate: float
    seed: int

    def train(self, learner: Learner, folder: Path, output: Path) -> None:
        """Trains on the arrays in `folder`, and saves to `output`. The same call resumes."""
        steps, optimisers = self.positions // self.batch, learner.optimisers(self.rate)
        checkpoint = _Checkpoint(output.with_suffix(".checkpoint"), self, [learner, *optimisers])
        done, began = checkpoint.load(), time.monotonic()
        torch.manual_seed(self.seed + done)
        batches = learner.augment(shuffled(folder, self.batch, self.seed + done))
        find_losses = compiled(learner.losses)
        recent: list[dict[str, Tensor]] = []
        for step, batch in zip(range(done + 1, steps + 1), batches):
            losses = find_losses(batch)
            torch.stack(
                [learner.WEIGHTS[name] * loss for name, loss in losses.items()]
            ).sum().backward()
            nn.utils.clip_grad_norm_(learner.parameters(), 1.0)
            share = min(1, step / WARM_UP_STEPS, (1 - (step - 1) / steps) / (1 - STEADY_SHARE))
            for optimiser in optimisers:
                for group in optimiser.param_groups:
                    group["lr"] = self.rate * share
                optimiser.step()
                optimiser.zero_grad()
            learner.after_step()
            recent = [*recent[-99:], {name: loss.detach() for name, loss in losses.items()}]
            if step * CHECKPOINTS % steps < CHECKPOINTS:
                checkpoint.save(step)
                _report(
                    recent, positions=step * self.batch, seconds=round(time.monotonic() - began)
                )
        torch.save(learner.state_dict(), output)
        measure(learner, folder, self.batch)


@torch.no_grad()
def measure(learner: Learner, folder: Path, size: int) -> None:
    """Prints the losses on the held-out positions of each canvas."""
    learner.eval()
    for sheet in filter(len, Sheet.all(folder, "held-out")):
        batches = islice(sheet.in_order(size), HELD_OUT_BATCHES)
        _report([learner.losses(batch) for batch in batches], heldOut=sheet.canvas)


def _report(losses: list[dict[str, Tensor]], **facts: int) -> None:
    means = {name: torch.stack([each[name] for each in losses]).mean() for name in losses[0]}
    print(
        json.dumps({**facts, **{name: round(mean.item(), 5) for name, mean in means.items()}}),
        flush=True,
    )


@dataclass(frozen=True)
class _Checkpoint:
    path: Path
    run: Run
    parts: list[nn.Module | torch.optim.Optimizer]

    def load(self) -> int:
        """Restores the parts, and returns the steps that are done."""
        if not self.path.exists():
            return 0
        saved = torch.load(self.path, map_location=DEVICE)
        if saved["run"] != asdict(self.run):
            raise ValueError(f"{self.path} was made with other settings: {saved['run']}")
        for part, state in zip(self.parts, saved["states"]):
            part.load_state_dict(state)
        return int(saved["steps"])

    def save(self, steps: int) -> None:
        states, draft = [part.state_dict() for part in self.parts], self.path.with_suffix(".part")
        torch.save({"run": asdict(self.run), "steps": steps, "states": states}, draft)
        draft.replace(self.path)
