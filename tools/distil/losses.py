"""How wrong a prediction is, in nats beyond a perfect one. Values and scores are log-odds."""

from __future__ import annotations

import torch
from torch import Tensor
from torch.nn import functional

from .arrays import CANDIDATE, STEPS_PER_NAT, Batch

IMPOSSIBLE = -1e4


def value(logits: Tensor, batch: Batch) -> Tensor:
    target = batch.target
    entropy = -torch.xlogy(target, target) - torch.xlogy(1 - target, 1 - target)
    return functional.binary_cross_entropy_with_logits(logits, target) - entropy.mean()


def log_chances(logits: Tensor, batch: Batch) -> Tensor:
    """Makes a logit for each cell into a distribution over the candidates."""
    return logits.masked_fill(batch.cells < CANDIDATE, IMPOSSIBLE).log_softmax(1)


def policy(logits: Tensor, batch: Batch) -> Tensor:
    wanted = log_chances(batch.cells / STEPS_PER_NAT, batch)
    divergence = (wanted.exp() * (wanted - log_chances(logits, batch))).sum(1)
    return (divergence * batch.policy_weight).sum() / batch.policy_weight.sum()


def pinball(excess: Tensor, quantile: Tensor | float) -> Tensor:
    """Least where the prediction, which is `excess` above the truth, is that quantile of it."""
    return (excess * ((excess > 0).float() - quantile)).mean()
