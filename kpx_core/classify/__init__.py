"""Subject categories: train a model on labelled documents, check it, and apply it.

Importing this package is cheap: scikit-learn, PyTorch and transformers load where they are first used.
"""

from kpx_core.classify.checking import Check, cross_validate, evaluate
from kpx_core.classify.classifier import Prediction
from kpx_core.classify.hub import download_size, missing_extra
from kpx_core.classify.model import DEFAULT_ENCODER, ModelChoice
from kpx_core.classify.storage import saved_choice
from kpx_core.classify.training import Training, predict, train

__all__ = [
    "DEFAULT_ENCODER",
    "Check",
    "ModelChoice",
    "Prediction",
    "Training",
    "cross_validate",
    "download_size",
    "evaluate",
    "missing_extra",
    "predict",
    "saved_choice",
    "train",
]
