"""Writes a student as the engine's weights files, which rust-ai/src/eval/format.rs lays out."""

from __future__ import annotations

import zlib
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from .arrays import Layout
from .student import CODEBOOK_UNIT, POOL_SCALE, SITUATIONS, Student

VERSION = 3
# The integers that stand for 1 in a hidden layer, in a score, and in a point's product with the
# policy vector. A layer's weights have a further factor.
HIDDEN_UNIT, SCORE_UNIT, POLICY_UNIT, LAYER_UNIT = 256, 200, 128 << 7, 1 << 10


@torch.no_grad()
def write(student: Student, layout: Layout, folder: Path) -> None:
    """Writes a file for each network, named for the first rule that plays by it."""
    for network in set(layout.networks):
        rule = layout.networks.index(network)
        content = _content(student, rule)
        checksum = zlib.crc32(content).to_bytes(4, "little")
        (folder / f"{layout.rules[rule]}.bin").write_bytes(content + checksum)


def _content(student: Student, rule: int) -> bytes:
    roles, first_patch = student.codebook.roles[rule].tolist(), student.codebook.first_patch
    table, blank = student.table()
    lines, patches = table[roles[0], :first_patch] + blank, table[roles[0], first_patch:]
    heads = (
        _head(student, role * SITUATIONS + situation, is_white=side == 1)
        for situation in range(SITUATIONS)
        for side, role in enumerate(roles)
    )
    header = b"GMKW" + bytes([VERSION, rule, len(blank), student.summary.shared.shape[1]])
    return b"".join(
        [
            header,
            _integers(lines * CODEBOOK_UNIT, "i1"),
            *heads,
            _integers(patches * CODEBOOK_UNIT, "i1"),
        ]
    )


def _head(student: Student, head: int, is_white: bool) -> bytes:
    """The student puts the channels of the side to move first, and the file puts Black's first."""
    layers = [
        (student.summary, CODEBOOK_UNIT / POOL_SCALE, HIDDEN_UNIT),
        (student.policy, HIDDEN_UNIT, POLICY_UNIT / CODEBOOK_UNIT),
        (student.hidden, HIDDEN_UNIT, HIDDEN_UNIT),
        (student.outputs, HIDDEN_UNIT, SCORE_UNIT),
    ]
    shift, parts = len(student.threshold) * is_white, []
    for layer, input_unit, output_unit in layers:
        weights, biases = (each[head] * output_unit * LAYER_UNIT for each in layer.matrices())
        if layer is student.summary:
            weights = weights.roll(shift, 0)
        if layer is student.policy:
            weights, biases = weights.roll(shift, 1), biases.roll(shift)
        for row, bias in zip(weights.T / input_unit, biases):
            parts += [_integers(row, "<i2"), _integers(bias, "<i4")]
    return b"".join(parts)


def _integers(numbers: Tensor, kind: str) -> bytes:
    rounded = numbers.round().cpu().numpy()
    if np.abs(rounded).max() > np.iinfo(kind).max:
        raise ValueError("a weight is too large for the file: train at a lower rate")
    return bytes(rounded.astype(kind).tobytes())
