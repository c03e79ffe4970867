"""The fine-tuning recipe: fit a linear probe to the frozen encoder, then tune it together with the upper layers.

Each step shows two views of a document, and asks both for its category and for agreement with each other.
"""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn.functional import cosine_similarity, cross_entropy

from kpx_core.base.progress import Progress
from kpx_core.classify.encoder import Encoder, Window
from kpx_core.classify.messages import ClassifyStage

EPOCHS = 2
TOKEN_BUDGET = 100_000
"""A large training set gets fewer epochs, so that the first views hold no more tokens than this."""
BATCH = 8
LAYER_RATE, HEAD_RATE = 5e-5, 1e-4
WARM_UP, MIN_WARM_UP_STEPS = 0.1, 16
"""The floor keeps the few steps of a tiny training set from upsetting the probe."""
TOKEN_DROPOUT = 0.15
LABEL_SMOOTHING = 0.1
PROBE_C = 0.003
PROBE_DOCUMENTS = 700
"""The probe is regularised as if there were this many, so that a small set does not leave it undecided."""
PROBE_SCALE = 0.5
"""The head starts less sure than the probe, which leaves the layers something to learn."""

Pair = tuple[Window, Window]


@dataclass(frozen=True, eq=False)
class Views:
    """The windows of one document."""

    windows: list[Window]
    shares: NDArray[np.float64]
    glosses: dict[int, int]
    """The place of a window's code-switched version, where it has one."""
    frozen: torch.Tensor
    """What the encoder pools from each before it is tuned."""

    def draw(self, chance: np.random.Generator) -> Pair:
        """A window with its gloss, or else with another draw."""
        first, second = chance.choice(len(self.windows), 2, p=self.shares).tolist()
        twins = self.glosses | {gloss: written for written, gloss in self.glosses.items()}
        return self.windows[first], self.windows[twins.get(first, second)]


def tune(
    encoder: Encoder, examples: Sequence[Views], classes: NDArray[np.intp], seed: int, progress: Progress
) -> tuple[torch.nn.ModuleList, torch.Tensor, torch.Tensor]:
    """Return the tuned upper layers, and the weights and bias that turn what they pool into a score for each class."""
    torch.manual_seed(seed)
    batches = _batches(examples, np.random.default_rng(seed))
    progress.begin(ClassifyStage.TRAINING, len(batches))
    head, centre, spread = (part.to(encoder.device) for part in _probe(examples, classes))
    upper = encoder.copy_upper(torch.float32).requires_grad_().train()
    groups = [{"params": upper.parameters(), "lr": LAYER_RATE}, {"params": head.parameters(), "lr": HEAD_RATE}]
    optimizer = torch.optim.AdamW(groups, fused=True)
    steps, warm_up = len(batches), max(WARM_UP * len(batches), MIN_WARM_UP_STEPS)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / warm_up, (steps - step) / ((1 - WARM_UP) * steps), 1)
    )
    for places, pairs in batches:
        windows = [_thinned(pair[side]) for side in (0, 1) for pair in pairs]
        pooled = (encoder.pool(upper, windows) - centre) / spread
        _loss(pooled, head(pooled), torch.tensor(classes[places], device=encoder.device)).backward()
        torch.nn.utils.clip_grad_norm_([*upper.parameters(), *head.parameters()], 1.0)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        progress.step()
    weights = head.weight.detach() / spread
    return upper.requires_grad_(False).cpu(), weights.cpu(), (head.bias.detach() - weights @ centre).cpu()


def _loss(pooled: torch.Tensor, scores: torch.Tensor, truth: torch.Tensor) -> torch.Tensor:
    """Cross-entropy, plus the two views' symmetric KL divergence and cosine distance. The first views come first."""
    first, second = scores.log_softmax(dim=1).chunk(2)
    divergence = ((first.exp() - second.exp()) * (first - second)).sum(dim=1).mean() / 2
    distance = 1 - cosine_similarity(*pooled.chunk(2)).mean()
    return cross_entropy(scores, truth.repeat(2), label_smoothing=LABEL_SMOOTHING) + divergence + distance


def _probe(examples: Sequence[Views], classes: NDArray[np.intp]) -> tuple[torch.nn.Linear, torch.Tensor, torch.Tensor]:
    """A logistic regression as a layer, with the centre and spread that standardise its input."""
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.linear_model import LogisticRegression

    pooled = torch.cat([each.frozen for each in examples])
    centre, spread = pooled.mean(dim=0), pooled.std(dim=0).clamp(min=1e-3)
    regression = LogisticRegression(C=PROBE_C * PROBE_DOCUMENTS / len(examples))
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        regression.fit(
            ((pooled - centre) / spread).numpy(),
            classes.repeat([len(each.windows) for each in examples]),
            sample_weight=np.concatenate([each.shares for each in examples]),
        )
    weights, bias = torch.tensor(regression.coef_).float(), torch.tensor(regression.intercept_).float()
    if len(weights) == 1:  # For two classes, scikit-learn gives only the difference of their scores.
        weights, bias = torch.cat([-weights, weights]) / 2, torch.cat([-bias, bias]) / 2
    head = torch.nn.Linear(weights.shape[1], len(weights))
    head.load_state_dict({"weight": PROBE_SCALE * weights, "bias": PROBE_SCALE * bias})
    return head, centre, spread


def _batches(examples: Sequence[Views], chance: np.random.Generator) -> list[tuple[list[int], list[Pair]]]:
    """Each epoch draws one pair from each document. Pairs of about one length go together, to save padding."""
    tokens = sum(len(each.windows[0].states) for each in examples)
    batches = []
    for _ in range(min(max(TOKEN_BUDGET // tokens, 1), EPOCHS)):
        drawn = [each.draw(chance) for each in examples]
        order = np.argsort([len(first.states) * chance.uniform(0.85, 1.15) for first, _ in drawn]).tolist()
        for start in chance.permutation(range(0, len(order), BATCH)):
            places = order[start : start + BATCH]
            batches.append((places, [drawn[place] for place in places]))
    return batches


def _thinned(window: Window) -> Window:
    """Without a random share of its tokens, so that no single word decides."""
    kept = (torch.rand(len(window.is_mask)) > TOKEN_DROPOUT) | window.is_mask
    kept[0] = kept[-1] = True
    return Window(window.states[kept], window.is_mask[kept])
