"""Learning a catalogue, and the model's figures on records left out."""

import lzma
import sys
import tempfile
from pathlib import Path

from kpx_core.readers import read_documents
from kpx_core.subjects.learning import works_of
from kpx_core.subjects.model import read_model
from tests.benchmarks.measuring import kpx, timed


def unpacked(data, name, folder):
    [path] = (data / "catalogue").glob(f"{name}.mrc*")
    (folder / f"{name}.mrc").write_bytes(
        lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes()
    )
    return folder / f"{name}.mrc"


def main(data):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        learn, check, model = unpacked(data, "learn", folder), unpacked(data, "check", folder), folder / "a.kpxsubjects"
        (folder / "tenfold.mrc").write_bytes(learn.read_bytes() * 10)
        for records in (folder / "tenfold.mrc", learn):
            run = kpx("subjects", "train", records, "-o", model)
            print(f"  {records.name:12}{run.seconds:6.1f} s {run.megabytes:6.0f} MB")
        print(kpx("subjects", "evaluate", model, check).output.decode())
        loaded, works = read_model(model), list(works_of(read_documents([check], on_problem=print)))[:200]
        slowest = max(timed(lambda work=work: loaded.suggest(work.description, 5)) for work in works)
        print(f"  The slowest of 200 suggestions takes {1000 * slowest:.0f} ms")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
