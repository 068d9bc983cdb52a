"""The learned vectors of lines and patches, as the side to move sees them."""

from __future__ import annotations

import math

import torch
from torch import Tensor, nn
from torch.nn import functional

from .arrays import BLACK, CANVASES, EMPTY, WALL, WHITE, Batch, Layout

REACH = 4
LINES = 4
# The cells of a point's four lines and two patches, as rows and columns from the point.
STEPS = [step for step in range(-REACH, REACH + 1) if step]
PATCH = [(beside, along) for along in (-2, 2, -3, 3) for beside in (-1, 1)]
TERMS = [
    *(
        [(row * step, col * step) for step in STEPS]
        for row, col in ((0, 1), (1, 0), (1, 1), (1, -1))
    ),
    PATCH,
    [(col, row) for row, col in PATCH],
]
CODES = 4 ** len(STEPS)
MAPPING_UNITS = 192
# Rows of zeros for the terms with no stone. One row would make a GPU queue up its gradients.
SPARE_ROWS = CANVASES[-1] ** 2


def own_cells(batch: Batch) -> Tensor:
    """The boards with the side to move as Black, and every candidate as a plain empty point."""
    cells = batch.cells.clamp(max=EMPTY).int()
    is_swapped = (batch.head % 2 == 1)[:, None] & ((cells == BLACK) | (cells == WHITE))
    return torch.where(is_swapped, BLACK + WHITE - cells, cells)


class Codebook(nn.Module):
    """A vector has the channels of the side to move, and then those of its opponent.

    Most lines are rare, so a small network maps their cells to a first guess, which each role then
    corrects. A role is a rule's network, or White in Renju, where the sides differ.
    """

    images: Tensor
    places: Tensor
    swapped: Tensor
    has_stone: Tensor
    roles: Tensor

    def __init__(self, layout: Layout, channels: int) -> None:
        super().__init__()
        lines = torch.stack([layout.lines, layout.lines.flip(1)] * 2, 1)
        images = torch.cat([lines, layout.patches])
        self.first_patch = len(lines)
        kinds = (torch.arange(len(images)) >= self.first_patch)[:, None] * CODES

        def codes(cells: Tensor) -> Tensor:
            return kinds + (cells * 4 ** torch.arange(len(STEPS))).sum(2)

        places = torch.zeros(2 * CODES, dtype=torch.int32)
        places[codes(images)] = torch.arange(len(images), dtype=torch.int32)[:, None]
        is_stone = (images == BLACK) | (images == WHITE)
        swapped = places[codes(torch.where(is_stone, BLACK + WHITE - images, images))[:, 0]]
        has_stone = is_stone[:, 0].any(1)
        roles = torch.tensor(layout.networks)[:, None].repeat(1, 2)
        renju, self.role_count = layout.rules.index("renju"), max(layout.networks) + 2
        roles[renju, 1] = self.role_count - 1
        self.opponents = list(range(self.role_count))
        self.opponents[-1], self.opponents[renju] = renju, self.role_count - 1

        buffers = {
            "images": functional.one_hot(images)[..., :EMPTY].flatten(2).float(),
            "places": torch.where(has_stone[places], places, -1),
            "swapped": swapped.long(),
            "has_stone": has_stone[:, None],
            "roles": roles,
        }
        for name, buffer in buffers.items():
            self.register_buffer(name, buffer, persistent=False)
        self.line_mapping, self.patch_mapping = _Mapping(channels // 2), _Mapping(channels // 2)
        self.corrections = nn.Parameter(
            torch.zeros(1 + self.role_count, len(images), channels // 2)
        )

    def silence(self) -> None:
        """Makes the first guesses zero, in a way that they can still be learned."""
        for mapping in (self.line_mapping, self.patch_mapping):
            nn.init.zeros_(mapping.last.weight)
            nn.init.zeros_(mapping.last.bias)

    def role(self, batch: Batch) -> Tensor:
        return self.roles[batch.rule, batch.head % 2]

    def table(self) -> Tensor:
        """For each role, the vector of each line and each patch. With no stone it is zero."""
        lines = self.line_mapping(self.images[: self.first_patch, :2])
        patches = self.patch_mapping(self.images[self.first_patch :])
        own = torch.cat([lines, patches / 2]) + self.corrections[0] + self.corrections[1:]
        theirs = torch.stack([own[role] for role in self.opponents]).index_select(1, self.swapped)
        return torch.cat([own, theirs], 2) * self.has_stone

    def terms(self, batch: Batch, table: Tensor, count: int = len(TERMS)) -> list[Tensor]:
        """The vectors of the first `count` terms of every point. Stones and walls get zeros."""
        cells = own_cells(batch)
        size, side = cells.shape[1], math.isqrt(cells.shape[1])
        padded = functional.pad(cells.view(-1, side, side), (REACH,) * 4, value=WALL)
        rows = functional.pad(table.flatten(0, 1), (0, 0, SPARE_ROWS, 0))
        first_row = (SPARE_ROWS + self.role(batch) * table.shape[1])[:, None]
        spare = torch.arange(size, device=cells.device)
        vectors = []
        for term, offsets in enumerate(TERMS[:count]):
            seen = padded if term < LINES else padded.masked_fill(padded == WALL, EMPTY)
            code = sum(
                seen[:, REACH + row :, REACH + col :][:, :side, :side] * 4**digit
                for digit, (row, col) in enumerate(offsets)
            )
            place = self.places[code + CODES * (term >= LINES)].view(-1, size)
            vectors.append(
                rows[torch.where((cells == EMPTY) & (place >= 0), first_row + place, spare)]
            )
        return vectors


class _Mapping(nn.Module):
    """From the mirror images of some cells to one vector for them all."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.first = nn.Linear(len(STEPS) * EMPTY, MAPPING_UNITS)
        self.second = nn.Linear(MAPPING_UNITS, MAPPING_UNITS)
        self.last = nn.Linear(MAPPING_UNITS, channels)
        for layer in (self.first, self.second):
            nn.init.kaiming_normal_(layer.weight)

    def forward(self, images: Tensor) -> Tensor:
        vectors: Tensor = self.last(self.second(self.first(images).relu()).relu().mean(1))
        return vectors
