"""Fits a `Network` to lists of candidates, one list a document, with Adam."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kpx_core.progress import Progress
from kpx_core.ranking.learned.network import Matrix, Network

Example = tuple[Matrix, Matrix]
"""One document's features, and a label from 0 to 1 for each row."""


@dataclass(frozen=True)
class Recipe:
    units: int
    epochs: int
    rate: float = 0.004
    decay: float = 0.3
    """Pulls the weights toward where they started."""
    dropout: float = 0.1
    """The share of features hidden from each list."""
    listwise: float = 0.5
    """The weight of the softmax loss over a document's list, against the logistic loss of each row."""
    lists_per_step: int = 8


def fit(
    examples: Sequence[Example], recipe: Recipe, seed: int, progress: Progress, start: Network | None = None
) -> Network:
    """Train a new network, or carry on from `start`. `progress` gets a step for each epoch."""
    random = np.random.default_rng(seed)
    sample = np.concatenate([features[::4] for features, _ in examples])
    mean, scale = sample.mean(axis=0), sample.std(axis=0) + np.float32(0.05)
    if start is None:
        hidden = random.standard_normal((len(mean), recipe.units), np.float32) * len(mean) ** -0.5
        output = random.standard_normal(recipe.units, np.float32) * 0.3 * recipe.units**-0.5
        weights = [hidden, np.zeros(recipe.units, np.float32), output, np.full(1, -3, np.float32)]
        anchors = [0 * hidden, weights[1].copy(), 0 * output, weights[3].copy()]
    else:
        anchors = [start.hidden * scale[:, None], start.bias + mean @ start.hidden, start.output, start.offset]
        weights = [each.copy() for each in anchors]
    scaled = [((features - mean) / scale, labels) for features, labels in examples]
    momenta, variances = [0 * each for each in weights], [0 * each for each in weights]
    steps, step = recipe.epochs * -(-len(examples) // recipe.lists_per_step), 0
    for _ in range(recipe.epochs):
        order = random.permutation(len(scaled))
        for at in range(0, len(order), recipe.lists_per_step):
            step += 1
            rate = recipe.rate * min(step / (0.05 * steps), 1.02 - step / steps)
            batch = [scaled[each] for each in order[at : at + recipe.lists_per_step]]
            gradients = _gradients(Network(*weights), batch, recipe, random)
            for weight, anchor, gradient, momentum, variance in zip(
                weights, anchors, gradients, momenta, variances, strict=True
            ):
                momentum += 0.1 * (gradient - momentum)
                variance += 0.01 * (gradient * gradient - variance)
                weight -= rate * (momentum / (1 - 0.9**step) / (np.sqrt(variance / (1 - 0.99**step)) + 1e-6))
                weight -= rate * recipe.decay * (weight - anchor)
            progress.step(0)
        progress.step()
    hidden = weights[0] / scale[:, None]
    return Network(hidden, weights[1] - mean @ hidden, weights[2], weights[3])


def _gradients(network: Network, batch: list[Example], recipe: Recipe, random: np.random.Generator) -> list[Matrix]:
    lengths = np.array([len(labels) for _, labels in batch])
    offsets = lengths.cumsum() - lengths
    shown = (random.random((len(batch), len(network.hidden))) >= recipe.dropout) / np.float32(1 - recipe.dropout)
    features = np.concatenate([rows * mask for (rows, _), mask in zip(batch, shown.astype(np.float32), strict=True)])
    labels = np.concatenate([labels for _, labels in batch])
    units = np.maximum(features @ network.hidden + network.bias, 0)
    odds = np.exp(np.clip(units @ network.output + network.offset, -30, 30))
    expected = odds * (np.add.reduceat(labels, offsets) / np.add.reduceat(odds, offsets)).repeat(lengths)
    errors = (recipe.listwise * expected + (1 - recipe.listwise) * odds / (1 + odds) - labels) / len(batch)
    back = errors[:, None] * network.output * (units > 0)
    return [features.T @ back, back.sum(axis=0), errors @ units, errors.sum(keepdims=True)]
