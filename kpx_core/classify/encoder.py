"""A pretrained encoder, split into lower layers that stay frozen and upper layers that are tuned."""

import copy
import os
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path
from typing import Any

import torch
from torch.nn.utils.rnn import pad_sequence

from kpx_core.classify.messages import ClassifyFault
from kpx_core.classify.windows import cut
from kpx_core.errors import KpxError

ARCHITECTURES = ("xlm-roberta", "roberta", "camembert", "bert")
TUNED_LAYERS = 8
PROMPT = ("Category: {mask} |", "Tags: {mask}, {mask}, {mask}")
"""Before and after each window. The encoder was pretrained to fill in masks, so its states there name the subject."""
ARABIC_MARKS = re.compile("[\u0640\u064b-\u0652\u0670]")
"""Diacritics and tatweel break a word into pieces that the encoder has rarely seen."""
NOT_TEXT = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True, eq=False)
class Window:
    states: torch.Tensor
    """What the frozen layers make of each token."""
    is_mask: torch.Tensor


class Encoder:
    def __init__(self, folder: Path, name: str) -> None:
        self.tokenizer, model = _load(folder, name)
        self.device = _device()
        self.dtype = _working_type(self.device)
        self.width = 3 * model.config.hidden_size
        """Of what `pool` returns."""
        self.embeddings = model.embeddings
        layers = model.encoder.layer
        self.upper = layers[-TUNED_LAYERS:]
        """As pretrained, in full precision. Never changed."""
        self.fingerprint = _fingerprint(model)
        self._lower = layers[:-TUNED_LAYERS].to(self.device, self.dtype)
        before, after = (self._ids(part.format(mask=self.tokenizer.mask_token)) for part in PROMPT)
        self._before, self._after = [self.tokenizer.cls_token_id, *before], [*after, self.tokenizer.sep_token_id]

    def copy_upper(self, dtype: torch.dtype) -> torch.nn.ModuleList:
        return copy.deepcopy(self.upper).to(self.device, dtype)

    def cut(self, text: str, most: int) -> list[list[int]]:
        plain = ARABIC_MARKS.sub("", unicodedata.normalize("NFKC", NOT_TEXT.sub(" ", text)))
        return cut(plain, self._plain_ids, most)

    def read(self, pieces: Sequence[list[int]]) -> list[Window]:
        """Put the prompt around each piece, and run the frozen layers."""
        rows = [torch.tensor([*self._before, *piece, *self._after]) for piece in pieces]
        with torch.no_grad():
            states = [self.embeddings(input_ids=row[None])[0].to(self.device, self.dtype) for row in rows]
            batch, present = _pad(states)
            for layer in self._lower:
                batch = layer(batch, present[:, None, None, :])
        return [
            Window(each[: len(row)].cpu(), row == self.tokenizer.mask_token_id)
            for each, row in zip(batch, rows, strict=True)
        ]

    def pool(self, upper: torch.nn.ModuleList, windows: Sequence[Window]) -> torch.Tensor:
        """A row for each window: the mean of its words in the last layer but one, and of its masks in the last two."""
        states, present = _pad([window.states.to(self.device) for window in windows])
        masks = pad_sequence([window.is_mask for window in windows], batch_first=True).to(self.device)
        states = states.to(next(upper.parameters()).dtype)
        with torch.autocast(self.device.type, torch.bfloat16, enabled=states.dtype != self.dtype):
            for layer in upper:
                previous, states = states, layer(states, present[:, None, None, :])
        return torch.cat([_mean(previous, present & ~masks), _mean(previous, masks), _mean(states, masks)], dim=1)

    def _ids(self, text: str) -> list[int]:
        return self.tokenizer(text, add_special_tokens=False).input_ids

    def _plain_ids(self, text: str) -> list[int]:
        """A document that happens to hold ``<mask>`` or ``<pad>`` must not steer the encoder."""
        controls = {*self.tokenizer.all_special_ids} - {self.tokenizer.unk_token_id}
        return [token for token in self._ids(text) if token not in controls]


def _load(folder: Path, name: str) -> tuple[Any, Any]:
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    from transformers import AutoConfig, AutoModel, AutoTokenizer, logging

    logging.set_verbosity_error()
    logging.disable_progress_bar()
    safe = {"local_files_only": True, "trust_remote_code": False}
    try:
        if AutoConfig.from_pretrained(folder, **safe).model_type not in ARCHITECTURES:
            raise ValueError("another architecture")
        tokenizer = AutoTokenizer.from_pretrained(folder, **safe)
        model, report = AutoModel.from_pretrained(
            folder,
            use_safetensors=True,
            dtype=torch.float32,
            attn_implementation="sdpa",
            add_pooling_layer=False,
            output_loading_info=True,
            **safe,
        )
        # transformers makes up missing weights, and a vocabulary of special tokens alone, without raising.
        has_vocabulary = len(tokenizer.all_special_ids) < len(tokenizer) <= model.config.vocab_size
        if report["missing_keys"] or not has_vocabulary or tokenizer.mask_token is None:
            raise ValueError("parts are missing")
    except MemoryError:
        raise
    except Exception as error:  # The tokenizers and safetensors libraries raise Exception itself.
        raise KpxError(ClassifyFault.UNUSABLE_ENCODER, encoder=name) from error
    return tokenizer, model.eval().requires_grad_(False)


def _device() -> torch.device:
    if torch.cuda.is_available():
        return torch.device("cuda")
    return torch.device("mps" if torch.backends.mps.is_available() else "cpu")


def _working_type(device: torch.device) -> torch.dtype:
    """bfloat16 where the processor computes in it. Where it would be emulated, it is far slower than float32."""
    if device.type != "cpu" or os.environ.get("KPX_FLOAT32"):
        return torch.float32
    native = torch.cpu._is_avx512_bf16_supported() and torch.ops.mkldnn._is_mkldnn_bf16_supported()
    return torch.bfloat16 if native else torch.float32


def _fingerprint(model: Any) -> str:
    """Tells one set of weights from another by the start of each tensor."""
    digest = blake2b(digest_size=16)
    for _, weights in sorted(model.named_parameters()):
        digest.update(weights.flatten()[:256].numpy().tobytes())
    return digest.hexdigest()


def _pad(rows: Sequence[torch.Tensor]) -> tuple[torch.Tensor, torch.Tensor]:
    present = [torch.ones(len(row), dtype=torch.bool, device=row.device) for row in rows]
    return pad_sequence(list(rows), batch_first=True), pad_sequence(present, batch_first=True)


def _mean(states: torch.Tensor, chosen: torch.Tensor) -> torch.Tensor:
    return (states.float() * chosen[..., None]).sum(dim=1) / chosen.sum(dim=1, keepdim=True)
