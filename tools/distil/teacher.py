"""A residual network that is far too slow to search with, and far better than one that is not."""

from __future__ import annotations

import math
from collections.abc import Iterator

import torch
from torch import Tensor, nn
from torch.nn import functional

from . import losses
from .arrays import BEST, CANDIDATE, EMPTY, STEPS_PER_NAT, WALL, Batch, Layout
from .codebook import LINES, Codebook, own_cells
from .learner import Learner, adam

LINE_CHANNELS = 32
HEADS = 8
# The search's score is predicted as this many quantiles, and counts for no more than the limit.
QUANTILES = 16
MAX_SCORE = 15.0
# Where a search would prove a loss, its move says little.
LOST_SCORE, LOST_WEIGHT = -10.0, 0.2
SEQUEL_PLIES = 3


class Teacher(Learner):
    """One network for all rules. It also foretells the next moves, to learn more per game."""

    WEIGHTS = {"value": 1.0, "policy": 0.25, "sequel": 0.1, "score": 0.05}  # noqa: RUF012

    def __init__(self, layout: Layout, channels: int = 128, blocks: int = 6) -> None:
        super().__init__()
        self.codebook = Codebook(layout, LINE_CHANNELS)
        self.stem = nn.Linear(LINES * LINE_CHANNELS + 8, channels)
        self.context = nn.Linear(len(layout.rules) * HEADS, channels, bias=False)
        self.blocks = nn.ModuleList(
            _Block(channels, pools=index % 3 == 2) for index in range(blocks)
        )
        self.points = nn.Linear(channels, channels)
        self.moves = nn.Linear(channels, 8)
        self.hidden = nn.Linear(2 * channels, channels)
        self.outputs = nn.Linear(channels, 1 + QUANTILES)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
        """The value, the score's quantiles, and each cell's logits for this move and the sequel."""
        cells, side = own_cells(batch), math.isqrt(batch.cells.shape[1])
        lines = self.codebook.terms(batch, self.codebook.table(), LINES)
        kinds = cells + (batch.cells >= CANDIDATE)
        planes = kinds[..., None] == torch.arange(8, device=cells.device)
        context = functional.one_hot(batch.rule * HEADS + batch.head, self.context.in_features)
        on_board = (cells != WALL).view(-1, side, side, 1)
        with torch.autocast(cells.device.type, torch.bfloat16, enabled=cells.is_cuda):
            state = (
                self.stem(torch.cat([*lines, planes], 2)) + self.context(context.float())[:, None]
            )
            state = state.unflatten(1, (side, side))
            for block in self.blocks:
                state = block(state, on_board)
            state = _activate(state, on_board)
            moves = self.moves(state).flatten(1, 2)
            pooled = _pool(self.points(state).relu() * on_board)
        outputs = self.outputs(self.hidden(pooled).relu())
        return outputs[:, 0], 4 * outputs[:, 1:], moves[..., : 1 + SEQUEL_PLIES].float()

    def losses(self, batch: Batch) -> dict[str, Tensor]:
        value, scores, moves = self(batch)
        levels = (torch.arange(QUANTILES, device=value.device) + 0.5) / QUANTILES
        later = moves[..., 1:].masked_fill((batch.cells < EMPTY)[..., None], losses.IMPOSSIBLE)
        foretold = later.log_softmax(1).gather(1, batch.sequel.clamp(min=0)[:, None])[:, 0]
        return {
            "value": losses.value(value, batch),
            "policy": losses.policy(moves[..., 0], batch),
            "sequel": -(foretold * (batch.sequel >= 0)).mean(),
            "score": losses.pinball(
                scores - batch.score.clamp(-MAX_SCORE, MAX_SCORE)[:, None], levels
            ),
        }

    def optimisers(self, rate: float) -> list[torch.optim.Optimizer]:
        kernels = [kernel for name, kernel in self.named_parameters() if "kernel" in name]
        others = [pair for pair in self.named_parameters() if "kernel" not in pair[0]]
        muon = torch.optim.Muon(kernels, rate, weight_decay=0.1, adjust_lr_fn="match_rms_adamw")
        return [muon, adam(others, rate)]

    def augment(self, batches: Iterator[Batch]) -> Iterator[Batch]:
        """Turns each batch by the next of the eight symmetries."""
        for count, batch in enumerate(batches):
            side = math.isqrt(batch.cells.shape[1])
            grid = torch.arange(side * side, device=batch.cells.device).view(side, side)
            sources = (grid.T if count & 4 else grid).rot90(count % 4).flatten()
            sequel = torch.where(batch.sequel < 0, -1, sources.argsort()[batch.sequel])
            yield batch._replace(cells=batch.cells[:, sources], sequel=sequel)

    @staticmethod
    def label(batch: Batch, outputs: tuple[Tensor, Tensor, Tensor]) -> Batch:
        """The same positions with the value and policy of `outputs`, and one of its scores."""
        value, scores, moves = outputs
        chances = losses.log_chances(moves[..., 0], batch)
        steps = (STEPS_PER_NAT * (chances - chances.amax(1, keepdim=True))).round()
        graded = (BEST + steps).clamp(min=CANDIDATE).to(torch.uint8)
        drawn = torch.randint(QUANTILES, (len(value), 1), device=value.device)
        return batch._replace(
            cells=torch.where(batch.cells >= CANDIDATE, graded, batch.cells),
            target=value.sigmoid(),
            score=scores.gather(1, drawn)[:, 0],
            policy_weight=torch.where(scores < LOST_SCORE, LOST_WEIGHT, 1.0).mean(1),
        )


class _Block(nn.Module):
    """Two 3x3 convolutions. Their kernels are kept as matrices, which is what Muon steps."""

    def __init__(self, channels: int, pools: bool) -> None:
        super().__init__()
        inputs = 9 * channels
        self.first_kernel = nn.Parameter(torch.randn(channels, inputs) * (2 / inputs) ** 0.5)
        self.second_kernel = nn.Parameter(torch.randn(channels, inputs) * 0.3 / inputs**0.5)
        self.bias = nn.Parameter(torch.zeros(channels))
        self.overview = nn.Linear(2 * channels, channels) if pools else None

    def forward(self, state: Tensor, on_board: Tensor) -> Tensor:
        active = _activate(state, on_board)
        inner = _convolve(active, self.first_kernel) + self.bias.to(state.dtype)
        if self.overview:
            inner = inner + self.overview(_pool(active) / 4)[:, None, None]
        return state + _convolve(inner.relu() * on_board, self.second_kernel)


def _activate(state: Tensor, on_board: Tensor) -> Tensor:
    scale = (state.float().square().mean(3, keepdim=True) + 1e-4).rsqrt()
    return (state.relu() * scale * on_board).to(state.dtype)


def _convolve(state: Tensor, kernel: Tensor) -> Tensor:
    weights = kernel.view(len(kernel), 3, 3, -1).permute(0, 3, 1, 2)
    return functional.conv2d(state.permute(0, 3, 1, 2), weights, padding=1).permute(0, 2, 3, 1)


def _pool(state: Tensor) -> Tensor:
    points = state.float().flatten(1, 2)
    return torch.cat([points.sum(1) / 128, points.amax(1) / 2], 1)
