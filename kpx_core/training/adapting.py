"""Bends a trained ranker toward a few documents.

Moving all of a network's weights on so little does as much harm as good. So they stay, and a logistic regression finds
how much to trust the network, and a small linear correction.
"""

from collections.abc import Sequence

import numpy as np

from kpx_core.base.progress import Progress
from kpx_core.extraction.ranking.learned.network import Network
from kpx_core.training.fitting import Example

RIDGE = 900.0
"""Holds the correction near zero until many documents agree on it."""
ITERATIONS = 60


def adapt(start: Network, examples: Sequence[Example], progress: Progress) -> Network:
    """A network to take the place of `start`. `progress` gets one step."""
    features, labels = (np.concatenate(part) for part in zip(*examples, strict=True))
    mean, scale = features.mean(axis=0), features.std(axis=0) + 0.05
    odds = start(features.T)
    design = np.column_stack([np.ones_like(odds), odds, (features - mean) / scale])
    ridge = np.append(np.ones(2), np.full(len(mean), RIDGE))
    # A quarter bounds the logistic loss's curvature, so these steps cannot overshoot as Newton's own can.
    inverse = np.linalg.inv(design.T @ design / 4 + np.diag(ridge))
    weights = np.zeros(len(ridge), np.float32)
    for _ in progress.checked(range(ITERATIONS)):
        chances = (1 + np.tanh((odds + design @ weights) / 2)) / 2
        weights += inverse @ ((labels - chances) @ design - ridge * weights)
    progress.step()

    # The costs of crowding and of faults are fixed, so the log-odds must keep their spread.
    bent = odds + design @ weights
    stretch = float(odds.std() / max(bent.std(), 1e-6))
    slopes = weights[2:] / scale
    offset = weights[0] - slopes @ mean - bent.mean() * (1 - 1 / stretch)
    parts = [(start, 1 + weights[1]), (Network.linear(start.features, slopes, offset), 1)]
    return Network.summing([(network, stretch * float(weight)) for network, weight in parts])
