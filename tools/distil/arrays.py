"""Reads the arrays of `gomoku positions`, which tools/train/src/data/arrays.rs describes."""

from __future__ import annotations

import json
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

VERSION = 1
CANVASES = (15, 22)
WALL, BLACK, WHITE, EMPTY, CANDIDATE, BEST = 0, 1, 2, 3, 4, 255
STEPS_PER_NAT = 16
FACT_BYTES = 32
# Positions are read in blocks of neighbours, and shuffled within a pool of such blocks.
BLOCK = 64
POOL_BYTES = 1 << 27

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")


@dataclass(frozen=True)
class Layout:
    """The rules, and the cells of each line and each patch in the order of the weights file."""

    rules: list[str]
    networks: list[int]
    lines: Tensor
    patches: Tensor

    @classmethod
    def read(cls, folder: Path) -> Layout:
        layout = json.loads((folder / "layout.json").read_text())
        if layout["version"] != VERSION:
            raise ValueError(f"{folder} is from another version: run `gomoku positions` again")
        return cls(
            [rule["name"] for rule in layout["rules"]],
            [rule["network"] for rule in layout["rules"]],
            torch.tensor(layout["lines"]),
            torch.tensor(layout["patches"]),
        )


class Batch(NamedTuple):
    """Positions on one canvas. Each field has a row for each position."""

    cells: Tensor
    rule: Tensor
    head: Tensor
    target: Tensor
    score: Tensor
    policy_weight: Tensor
    sequel: Tensor

    @classmethod
    def unpack(cls, rows: Tensor) -> Batch:
        facts = rows[:, -FACT_BYTES:].contiguous().view(torch.float32)
        rule, head, target, score, weight = facts[:, :5].T.contiguous()
        cells = rows[:, :-FACT_BYTES].contiguous()
        return cls(cells, rule.long(), head.long(), target, score, weight, facts[:, 5:].long())

    def pack(self) -> Tensor:
        facts = torch.column_stack([field.float() for field in self[1:]])
        return torch.cat([self.cells, facts.view(torch.uint8)], 1)


@dataclass(frozen=True)
class Sheet:
    """The file of one canvas. It is opened for each read, so memory does not grow with it."""

    path: Path
    canvas: int

    @classmethod
    def all(cls, folder: Path, name: str) -> list[Sheet]:
        return [cls(folder / f"{name}-{canvas}.bin", canvas) for canvas in CANVASES]

    @property
    def row_bytes(self) -> int:
        return self.canvas**2 + FACT_BYTES

    def __len__(self) -> int:
        return self.path.stat().st_size // self.row_bytes

    def in_order(self, size: int) -> Iterator[Batch]:
        """Every position, in batches of at most `size`."""
        with self.path.open("rb") as file:
            while data := file.read(size * self.row_bytes):
                rows = torch.frombuffer(bytearray(data), dtype=torch.uint8)
                yield Batch.unpack(rows.view(-1, self.row_bytes).to(DEVICE))

    def shuffled(self, size: int, rng: np.random.Generator) -> Iterator[Batch]:
        """Random batches without end. The next pool is read while the last one is in use."""
        with ThreadPoolExecutor(1) as reader:
            coming = reader.submit(self._pool, size, rng)
            while True:
                pool, coming = coming.result(), reader.submit(self._pool, size, rng)
                order = torch.randperm(len(pool), device=DEVICE)
                for rows in order[: len(pool) // size * size].view(-1, size):
                    yield Batch.unpack(pool[rows])

    def _pool(self, size: int, rng: np.random.Generator) -> Tensor:
        block_bytes = BLOCK * self.row_bytes
        blocks = len(self) // BLOCK
        count = max(min(blocks, POOL_BYTES // block_bytes), 1 + size // BLOCK)
        chosen = np.sort(rng.choice(blocks, count, replace=count > blocks))
        pool = np.empty((count, block_bytes), np.uint8)
        with self.path.open("rb", buffering=0) as file:
            for block, into in zip(chosen, pool):
                file.seek(block * block_bytes)
                file.readinto(into)
        return torch.from_numpy(pool).view(-1, self.row_bytes).to(DEVICE)


def shuffled(folder: Path, size: int, seed: int) -> Iterator[Batch]:
    """Random batches of the training set, with each canvas in proportion to its positions."""
    rng = np.random.default_rng(seed)
    sheets = [sheet for sheet in Sheet.all(folder, "training") if len(sheet) >= BLOCK]
    if not sheets:
        raise ValueError(f"{folder} holds too few positions")
    streams = [sheet.shuffled(size, own) for sheet, own in zip(sheets, rng.spawn(len(sheets)))]
    shares = np.array([len(sheet) for sheet in sheets])
    while True:
        yield next(streams[rng.choice(len(sheets), p=shares / shares.sum())])
