"""The engine's network in floating point, for all rules at once. rust-ai/src/eval describes it."""

from __future__ import annotations

import torch
from torch import Tensor, nn
from torch.nn import functional

from . import losses
from .arrays import BLACK, CANVASES, EMPTY, WHITE, Batch, Layout
from .codebook import LINES, Codebook
from .learner import Learner

SITUATIONS = 4
# A role has a head for each situation and side to move. The sides differ only in their origins.
HEADS = 2 * SITUATIONS
# The integer that stands for 1 in the codebook, whose numbers are bytes.
CODEBOOK_UNIT = 64
# Brings the sum of the points' vectors to about 1. The engine's sum would wrap at twice the limit.
POOL_SCALE, POOL_LIMIT = 1 / 16, 16.0
# Stones that are scattered over the largest board make larger sums than any game does. Where one
# comes this near to wrapping, its channel is scaled to bring it down to the second number.
SCATTERED_LIMIT, SCATTERED_AIM = 31.0, 28.0
SCATTERED_BOARDS = 640
# As in tools/train/src/fit/swing.rs.
SWING_QUANTILE, USUAL_SWING, MAX_CHANGE = 0.92, 1.2, 5.0


class Student(Learner):
    """It is the same under all eight symmetries, so its positions need no augmenting.

    Start it from trained weights: from random ones, half of its channels switch off for good.
    """

    WEIGHTS = {"value": 1.0, "policy": 0.1, "swing": 0.1, "excess": 0.1}  # noqa: RUF012

    origin: Tensor
    origin_threshold: Tensor

    def __init__(self, layout: Layout, channels: int = 64, hidden: int = 32) -> None:
        super().__init__()
        self.codebook = Codebook(layout, channels)
        self.threshold = nn.Parameter(torch.full((channels // 2,), 0.05))
        roles = self.codebook.role_count
        self.summary = Layer(roles, channels, hidden)
        self.policy = Layer(roles, hidden, channels)
        self.hidden = Layer(roles, hidden, 32)
        self.outputs = Layer(roles, 32, 3)
        self.register_buffer("origin", torch.zeros_like(self.codebook.table()))
        self.register_buffer("origin_threshold", torch.zeros(roles, channels // 2))

    @torch.no_grad()
    def start_at(self, table: Tensor, blank: Tensor) -> None:
        """Makes a new student's `table()` give these. Weight decay then pulls it back to them."""
        self.codebook.silence()
        self.origin.copy_(table)
        self.threshold.zero_()
        self.origin_threshold.copy_(-blank[:, : len(self.threshold)])

    def table(self) -> tuple[Tensor, Tensor]:
        """The codebook as the file will round it, and each role's vector of a line with no stone.

        That vector is never positive, so far points stay at zero and any size of board fits.
        """
        blank = _round(-(self.origin_threshold + self.threshold).abs().repeat(1, 2))
        table = self.origin + self.codebook.table()
        is_line = torch.arange(table.shape[1], device=table.device) < self.codebook.first_patch
        base = is_line[:, None] * blank[:, None]
        return _round(table + base) - base, blank

    def sums(self, batch: Batch) -> Tensor:
        table, blank = self.table()
        blanks = LINES * blank[self.codebook.role(batch), None]
        return sum(self.codebook.terms(batch, table), blanks)

    def points(self, batch: Batch) -> Tensor:
        return self.sums(batch).relu()

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
        """The value with the fall and the rise, each cell's logit, and the pooled channels."""
        head = self.codebook.role(batch) * HEADS + batch.head
        points = self.points(batch)
        pooled = points.sum(1) * POOL_SCALE
        summary = self.summary(pooled, head).relu()
        outputs = self.outputs(self.hidden(summary, head).relu(), head)
        return outputs, (points * self.policy(summary, head)[:, None]).sum(2), pooled

    def losses(self, batch: Batch) -> dict[str, Tensor]:
        outputs, moves, pooled = self(batch)
        value, fall, rise = outputs.unbind(1)
        change = (batch.score - value.detach()).clamp(-MAX_CHANGE, MAX_CHANGE)
        excess = USUAL_SWING + torch.stack([fall + change, rise - change])
        return {
            "value": losses.value(value, batch),
            "policy": losses.policy(moves, batch),
            "swing": 2 * losses.pinball(excess, SWING_QUANTILE),
            "excess": (pooled - POOL_LIMIT).relu().sum(1).mean(),
        }

    def channel_scales(self) -> Tensor:
        """What to multiply each channel by, so that its sum fits a sample of scattered boards."""
        shape, seeded = (SCATTERED_BOARDS, CANVASES[-1] ** 2), torch.Generator().manual_seed(0)
        # Each colour covers up to a third of the board.
        share = torch.linspace(0, 1 / 3, SCATTERED_BOARDS)[:, None]
        draws = torch.rand(shape, generator=seeded)
        cells = torch.where(draws < share, BLACK, torch.where(draws < 2 * share, WHITE, EMPTY))
        rule = torch.arange(SCATTERED_BOARDS) % len(self.codebook.roles)
        fields = [cells, rule, *[torch.zeros_like(rule)] * (len(Batch._fields) - 2)]
        boards = Batch(*(field.to(self.origin.device) for field in fields))
        # A side's channel and its opponent's change places with the turn, so they share a scale.
        most = (self.points(boards).sum(1) * POOL_SCALE).view(-1, len(self.threshold)).amax(0)
        return torch.where(most > SCATTERED_LIMIT, SCATTERED_AIM / most, 1.0).repeat(2)

    def after_step(self) -> None:
        for layer in (self.summary, self.policy, self.hidden, self.outputs):
            layer.mean.lerp_(layer.last_mean, 0.01)


class Layer(nn.Module):
    """A dense layer for each role in each situation, as the sum of parts that they share.

    Its inputs are all positive, which would make steps slow, so their running mean is taken off.
    """

    origin: Tensor
    mean: Tensor
    last_mean: Tensor

    def __init__(self, roles: int, inputs: int, outputs: int) -> None:
        super().__init__()
        self.shared = nn.Parameter(
            functional.pad(torch.randn(inputs, outputs) / inputs**0.5, (0, 0, 0, 1), value=0.2)
        )
        self.by_situation = nn.Parameter(torch.zeros(SITUATIONS, inputs + 1, outputs))
        self.corrections = nn.Parameter(torch.zeros(roles, SITUATIONS, inputs + 1, outputs))
        self.register_buffer("origin", torch.zeros(roles * HEADS, inputs + 1, outputs))
        self.register_buffer("mean", torch.zeros(inputs))
        self.register_buffer("last_mean", torch.zeros(inputs), persistent=False)

    @torch.no_grad()
    def start_at(self, head: int, weights: Tensor, biases: Tensor) -> None:
        """Makes a new layer's `matrices()` give these for `head`."""
        self.shared.zero_()
        self.origin[head] = torch.cat([weights, biases[None]])

    def matrices(self) -> tuple[Tensor, Tensor]:
        """Each head's weights by input and output, and its biases."""
        whole = (self.shared + self.by_situation / 2 + self.corrections / 4).flatten(0, 1)
        whole = whole.repeat_interleave(2, 0)
        shift = (whole[:, :-1] * self.mean[:, None]).sum(1)
        whole = whole + self.origin
        return whole[:, :-1], whole[:, -1] - shift

    def forward(self, inputs: Tensor, head: Tensor) -> Tensor:
        weights, biases = self.matrices()
        if self.training:
            self.last_mean.copy_(inputs.detach().mean(0))
        every = torch.einsum("bi,hio->bho", inputs, weights) + biases
        return (every * functional.one_hot(head, len(weights))[..., None]).sum(1)


def _round(vectors: Tensor) -> Tensor:
    """Rounds to the file's bytes, and passes the gradient through."""
    held = vectors.clamp(-127 / CODEBOOK_UNIT, 127 / CODEBOOK_UNIT)
    return held + ((held * CODEBOOK_UNIT).round() / CODEBOOK_UNIT - held).detach()
