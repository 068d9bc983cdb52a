"""`python3 -m tools.distil`: the steps from the arrays of `gomoku positions` to weights files."""

from __future__ import annotations

import argparse
import shutil
from pathlib import Path

import torch

from . import weights_file
from .arrays import DEVICE, Layout, Sheet
from .learner import Learner, Run, compiled
from .teacher import Teacher


def teach(args: argparse.Namespace) -> None:
    """Trains the teacher on the labels of games, and writes teacher.pt."""
    _train(Teacher(Layout.read(args.arrays)), args, "teacher.pt")


@torch.no_grad()
def label(args: argparse.Namespace) -> None:
    """Copies arrays, with the teacher's labels in place of theirs."""
    teacher = Teacher(Layout.read(args.arrays)).to(DEVICE).eval()
    teacher.load(args.teacher)
    shutil.copyfile(args.arrays / "layout.json", args.out / "layout.json")
    # Only the network is compiled: PyTorch 2.11 returns a compiled `Batch._replace` empty.
    judge_full_batch = compiled(teacher.forward)
    for sheet in Sheet.all(args.arrays, "held-out") + Sheet.all(args.arrays, "training"):
        with (args.out / sheet.path.name).open("wb") as file:
            for batch in sheet.in_order(args.batch):
                is_full = len(batch.cells) == args.batch
                outputs = judge_full_batch(batch) if is_full else teacher(batch)
                file.write(teacher.label(batch, outputs).pack().cpu().numpy())


def fit(args: argparse.Namespace) -> None:
    """Trains the engine's networks, and writes student.pt and a weights file for each."""
    layout = Layout.read(args.arrays)
    student = weights_file.read(layout, args.weights)
    _train(student, args, "student.pt")
    weights_file.write(student, layout, args.out)


def _train(learner: Learner, args: argparse.Namespace, name: str) -> None:
    learner.to(DEVICE)
    if args.start:
        learner.load(args.start)
    Run(args.positions, args.batch, args.rate, args.seed).train(
        learner, args.arrays, args.out / name
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.distil", description=__doc__)
    parser.set_defaults(weights=None)
    commands = parser.add_subparsers(required=True)
    for step, batch, rate in [(teach, 1024, 0.002), (label, 4096, None), (fit, 4096, 0.003)]:
        command = commands.add_parser(step.__name__, help=step.__doc__)
        command.set_defaults(step=step)
        command.add_argument("arrays", type=Path, help="a folder of arrays")
        command.add_argument("--out", type=Path, required=True, help="the folder to write to")
        command.add_argument("--batch", type=int, default=batch, help="positions in a step")
        command.add_argument("--seed", type=int, default=1, help="decides all that is random")
        if rate is None:
            command.add_argument("--teacher", type=Path, required=True, help="a teacher.pt")
            continue
        command.add_argument("--positions", type=int, required=True, help="how many to train on")
        command.add_argument("--rate", type=float, default=rate, help="the peak learning rate")
        command.add_argument("--start", type=Path, help="a .pt file to go on from")
        if step is fit:
            command.add_argument(
                "--weights", type=Path, required=True, help="a folder of weights to go on from"
            )
    args = parser.parse_args()
    torch.manual_seed(args.seed)
    torch.set_float32_matmul_precision("high")
    try:
        if args.out.resolve() == args.arrays.resolve():
            raise ValueError("--out must be another folder than the arrays")
        if args.weights and args.out.resolve() == args.weights.resolve():
            raise ValueError("--out must be another folder than --weights")
        args.out.mkdir(parents=True, exist_ok=True)
        args.step(args)
    except (OSError, ValueError) as error:
        parser.exit(1, f"error: {error}\n")


if __name__ == "__main__":
    main()
