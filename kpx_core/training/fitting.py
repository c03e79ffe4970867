"""Fits a `Network` to lists of candidates, one list a document, with Adam."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kpx_core.base.progress import Progress
from kpx_core.extraction.ranking.learned.network import Matrix, Network

DECAY = 0.6
LISTWISE = 0.5
"""The weight of the softmax loss over a document's list, against the logistic loss of each row."""
LISTS_PER_STEP = 8
USUAL_ODDS = -3

Example = tuple[Matrix, Matrix]
"""One document's features, and a label from 0 to 1 for each row."""


@dataclass(frozen=True)
class Recipe:
    units: int
    epochs: int
    rate: float = 0.004
    networks: int = 1
    dropout: float = 0.1
    """The share of features hidden from each list."""


def fit(examples: Sequence[Example], names: tuple[str, ...], recipe: Recipe, seed: int, progress: Progress) -> Network:
    """`progress` gets a step for each epoch."""
    random = np.random.default_rng(seed)
    sample = np.concatenate([features[::4] for features, _ in examples])
    mean, scale = sample.mean(axis=0), sample.std(axis=0) + np.float32(0.05)
    hidden = random.standard_normal((len(mean), recipe.units), np.float32) * len(mean) ** -0.5
    output = random.standard_normal(recipe.units, np.float32) * 0.3 * recipe.units**-0.5
    weights = [hidden, np.zeros(recipe.units, np.float32), output, np.full(1, USUAL_ODDS, np.float32)]
    anchors = [0, 0, 0, USUAL_ODDS]
    momenta, variances = [0 * each for each in weights], [0 * each for each in weights]
    steps, step = recipe.epochs * -(-len(examples) // LISTS_PER_STEP), 0
    for _ in range(recipe.epochs):
        order = random.permutation(len(examples))
        for at in range(0, len(order), LISTS_PER_STEP):
            step += 1
            rate = recipe.rate * min(step / (0.05 * steps), 1.02 - step / steps)
            batch = [examples[each] for each in order[at : at + LISTS_PER_STEP]]
            batch = [((features - mean) / scale, labels) for features, labels in batch]
            gradients = _gradients(Network(names, *weights), batch, recipe, random)
            for weight, anchor, gradient, momentum, variance in zip(
                weights, anchors, gradients, momenta, variances, strict=True
            ):
                momentum += 0.1 * (gradient - momentum)
                variance += 0.01 * (gradient * gradient - variance)
                weight -= rate * (momentum / (1 - 0.9**step) / (np.sqrt(variance / (1 - 0.99**step)) + 1e-6))
                weight -= rate * DECAY * (weight - anchor)
            progress.step(0)
        progress.step()
    hidden = weights[0] / scale[:, None]
    return Network(names, hidden, weights[1] - mean @ hidden, weights[2], weights[3])


def _gradients(network: Network, batch: list[Example], recipe: Recipe, random: np.random.Generator) -> list[Matrix]:
    lengths = np.array([len(labels) for _, labels in batch])
    offsets = lengths.cumsum() - lengths
    shown = (random.random((len(batch), len(network.hidden))) >= recipe.dropout) / np.float32(1 - recipe.dropout)
    features = np.concatenate([rows * mask for (rows, _), mask in zip(batch, shown.astype(np.float32), strict=True)])
    labels = np.concatenate([labels for _, labels in batch])
    units = np.maximum(features @ network.hidden + network.bias, 0)
    odds = np.exp(np.clip(units @ network.output + network.offset, -30, 30))
    expected = odds * (np.add.reduceat(labels, offsets) / np.add.reduceat(odds, offsets)).repeat(lengths)
    errors = (LISTWISE * expected + (1 - LISTWISE) * odds / (1 + odds) - labels) / len(batch)
    back = errors[:, None] * network.output * (units > 0)
    return [features.T @ back, back.sum(axis=0), errors @ units, errors.sum(keepdims=True)]
