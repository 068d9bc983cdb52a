"""A student to and from the engine's weights files, which rust-ai/src/eval/format.rs lays out."""

from __future__ import annotations

import io
import math
import zlib
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from .arrays import EMPTY, Layout
from .student import CODEBOOK_UNIT, HEADS, POOL_SCALE, Layer, Student

VERSION = 3
# The integers that stand for 1 in a hidden layer, in a score, and in a point's product with the
# policy vector. A layer's weights have a further factor.
HIDDEN_UNIT, SCORE_UNIT, POLICY_UNIT, LAYER_UNIT = 256, 200, 128 << 7, 1 << 10


@torch.no_grad()
def write(student: Student, layout: Layout, folder: Path) -> None:
    """Writes a file for each network, named for the first rule that plays by it."""
    scales = student.channel_scales()
    for rule, path in _files(layout, folder):
        path.write_bytes(_sealed(_content(student, rule, scales)))


@torch.no_grad()
def read(layout: Layout, folder: Path) -> Student:
    """A student that starts from the files in `folder`."""
    student = Student(layout)
    table, first_patch = torch.zeros_like(student.origin), student.codebook.first_patch
    half, blank = len(student.threshold), torch.zeros_like(table[:, 0])
    for rule, path in _files(layout, folder):
        content, header = path.read_bytes(), _header(student, rule)
        if not content.startswith(header) or content != _sealed(content[:-4]):
            raise ValueError(f"{path} is damaged, or holds no weights of this version for its rule")
        file = io.BytesIO(content[len(header) :])
        black, white = student.codebook.roles[rule].tolist()
        lines = _numbers(file, "i1", first_patch, 2 * half) / CODEBOOK_UNIT
        for head in _heads(student, rule):
            for layer, weights, biases in _read_head(student, head, file):
                layer.start_at(head, weights, biases)
        patches = _numbers(file, "i1", table.shape[1] - first_patch, 2 * half) / CODEBOOK_UNIT
        blank[[black, white]] = lines[(layout.lines == EMPTY).all(1)]
        vectors = torch.cat([lines - blank[black], patches])
        table[white] = vectors[student.codebook.swapped].roll(half, 1)
        table[black] = vectors
    student.start_at(table, blank)
    return student


def _files(layout: Layout, folder: Path) -> list[tuple[int, Path]]:
    rules = sorted({layout.networks.index(network) for network in layout.networks})
    return [(rule, folder / f"{layout.rules[rule]}.bin") for rule in rules]


def _sealed(content: bytes) -> bytes:
    return content + zlib.crc32(content).to_bytes(4, "little")


def _header(student: Student, rule: int) -> bytes:
    channels, hidden = student.summary.shared[:-1].shape
    return b"GMKW" + bytes([VERSION, rule, channels, hidden])


def _content(student: Student, rule: int, scales: Tensor) -> bytes:
    """Each channel is stored times its scale, and the layers that read it make up for that."""
    roles, first_patch = student.codebook.roles[rule].tolist(), student.codebook.first_patch
    table, blank = (each * scales for each in student.table())
    lines, patches = table[roles[0], :first_patch] + blank[roles[0]], table[roles[0], first_patch:]
    heads = (_head(student, head, scales) for head in _heads(student, rule))
    return b"".join(
        [
            _header(student, rule),
            _integers(lines * CODEBOOK_UNIT, "i1"),
            *heads,
            _integers(patches * CODEBOOK_UNIT, "i1"),
        ]
    )


def _heads(student: Student, rule: int) -> list[int]:
    """The student's heads that a rule plays by, in the file's order."""
    roles = student.codebook.roles[rule].tolist()
    return [roles[head % 2] * HEADS + head for head in range(HEADS)]


def _layers(student: Student) -> list[tuple[Layer, float, float]]:
    """A head's layers in the file's order, each with the units of its inputs and outputs."""
    return [
        (student.summary, CODEBOOK_UNIT / POOL_SCALE, HIDDEN_UNIT),
        (student.policy, HIDDEN_UNIT, POLICY_UNIT / CODEBOOK_UNIT),
        (student.hidden, HIDDEN_UNIT, HIDDEN_UNIT),
        (student.outputs, HIDDEN_UNIT, SCORE_UNIT),
    ]


def _exchange_sides(
    student: Student, head: int, layer: Layer, weights: Tensor, biases: Tensor
) -> tuple[Tensor, Tensor]:
    """The student puts the channels of the side to move first, and the file puts Black's first."""
    shift = len(student.threshold) * (head % 2)
    if layer is student.summary:
        return weights.roll(shift, 0), biases
    if layer is student.policy:
        return weights.roll(shift, 1), biases.roll(shift)
    return weights, biases


def _read_head(
    student: Student, head: int, file: io.BytesIO
) -> Iterator[tuple[Layer, Tensor, Tensor]]:
    for layer, input_unit, output_unit in _layers(student):
        inputs, outputs = layer.shared[:-1].shape
        rows = [(_numbers(file, "<i2", inputs), _numbers(file, "<i4")) for _ in range(outputs)]
        weights, biases = (torch.stack(each) / output_unit / LAYER_UNIT for each in zip(*rows))
        weights = weights.T * input_unit
        weights, biases = _exchange_sides(student, head, layer, weights, biases)
        yield layer, weights, biases


def _head(student: Student, head: int, scales: Tensor) -> bytes:
    parts = []
    for layer, input_unit, output_unit in _layers(student):
        weights, biases = (each[head] * output_unit * LAYER_UNIT for each in layer.matrices())
        if layer is student.summary:
            weights = weights / scales[:, None]
        elif layer is student.policy:
            weights, biases = weights / scales, biases / scales
        weights, biases = _exchange_sides(student, head, layer, weights, biases)
        for row, bias in zip(weights.T / input_unit, biases):
            parts += [_integers(row, "<i2"), _integers(bias, "<i4")]
    return b"".join(parts)


def _integers(numbers: Tensor, kind: str) -> bytes:
    rounded = numbers.round().cpu().numpy()
    if np.abs(rounded).max() > np.iinfo(kind).max:
        raise ValueError("a weight is too large for the file: train at a lower rate")
    return bytes(rounded.astype(kind).tobytes())


def _numbers(file: io.BytesIO, kind: str, *shape: int) -> Tensor:
    data = file.read(np.dtype(kind).itemsize * math.prod(shape))
    return torch.tensor(np.frombuffer(data, kind).astype(np.float32)).view(shape)
