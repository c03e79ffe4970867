"""An evaluation's figures as JSON or CSV."""

import csv
import io
import json
from pathlib import Path

from kpx_core.base.files import replacing
from kpx_core.evaluation.sweep import Evaluation


def as_json(evaluation: Evaluation) -> str:
    results = evaluation.rows()
    counts = {"documents": len(evaluation.documents), "without_gold": evaluation.without_gold}
    return json.dumps({**counts, "trained_on": evaluation.trained_on, "results": results}, indent=1)


def as_csv(evaluation: Evaluation) -> str:
    rows, buffer = evaluation.rows(), io.StringIO()
    writer = csv.DictWriter(buffer, list(rows[0]) if rows else [], lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return buffer.getvalue()


def save_figures(evaluation: Evaluation, path: Path) -> None:
    """As JSON if the name says so, and otherwise as CSV."""
    with replacing(path) as file:
        file.write((as_json if path.suffix.lower() == ".json" else as_csv)(evaluation).encode())
