"""Downloads, with a stand-in for the hub's client that writes into a real cache folder."""

from types import SimpleNamespace

import pytest

from kpx_core.base.progress import Progress
from kpx_core.classify import ModelChoice, download_size, missing_extra
from kpx_core.classify.hub import MEGABYTE, fetch
from kpx_core.classify.messages import ClassifyFault, ClassifyStage
from kpx_core.cli import main
from kpx_core.errors import Cancelled, KpxError
from tests.core.classify.samples import collection, needs_extra, write_folders

CHOICE = ModelChoice("xlmr", "owner/encoder")


class Hub:
    def __init__(self, cache):
        self.files = {"config.json": 10, "tokenizer.json": MEGABYTE, "model.safetensors": 3 * MEGABYTE, "code.py": 5}
        self.online = True
        self.breaks_at = None
        self.folder = cache / "models--owner--encoder/snapshots/abc"
        self.folder.mkdir(parents=True)
        (self.folder.parents[1] / "refs").mkdir()
        (self.folder.parents[1] / "refs/main").write_text("abc")

    def snapshot_download(self, name, allow_patterns, dry_run):
        if not self.online:
            raise ConnectionError
        return [
            SimpleNamespace(filename=file, file_size=size, will_download=not (self.folder / file).exists())
            for file, size in self.files.items()
            if file in allow_patterns
        ]

    def hf_hub_download(self, name, file, tqdm_class):
        if file == self.breaks_at:
            raise ConnectionError
        with tqdm_class(total=self.files[file]) as bar:
            bar.update(self.files[file])
        (self.folder / file).touch()


@pytest.fixture
def hub(tmp_path, monkeypatch):
    needs_extra()
    hub = Hub(tmp_path)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr("huggingface_hub.snapshot_download", hub.snapshot_download)
    monkeypatch.setattr("huggingface_hub.hf_hub_download", hub.hf_hub_download)
    return hub


def fault(choice):
    with pytest.raises(KpxError) as raised:
        fetch(choice, Progress())
    return raised.value.cause


def test_tfidf_needs_nothing(monkeypatch):
    monkeypatch.setattr("kpx_core.classify.hub.EXTRA", ("not_installed",))
    assert (missing_extra(ModelChoice()), download_size(ModelChoice())) == (None, 0)
    assert missing_extra(CHOICE).cause is fault(CHOICE) is ClassifyFault.MISSING_EXTRA
    assert download_size(CHOICE) is None


def test_a_download_fetches_no_code_and_then_works_offline(hub):
    assert download_size(CHOICE) == 4 * MEGABYTE + 10
    reports = []
    assert fetch(CHOICE, Progress(reports.append)) == hub.folder
    assert (reports[0].stage, reports[0].total) == (ClassifyStage.DOWNLOADING, 4)
    assert not (hub.folder / "code.py").exists()
    hub.online = False
    assert (download_size(CHOICE), fetch(CHOICE, Progress())) == (0, hub.folder)


def test_a_broken_download_is_announced_explained_and_taken_up_again(hub, tmp_path, capsys):
    hub.breaks_at = "model.safetensors"
    data = write_folders(tmp_path / "data", collection())
    assert main(["classify", "train", data, "--check", "--model", "xlmr", "--encoder", CHOICE.encoder]) == 1
    announced, failed = capsys.readouterr().err.splitlines()
    assert "(5 MB)" in announced
    assert "could not be downloaded" in failed
    assert download_size(CHOICE) == 3 * MEGABYTE + 10


def test_offline_with_nothing_cached(hub):
    hub.online = False
    assert (download_size(CHOICE), fault(CHOICE)) == (None, ClassifyFault.DOWNLOAD_FAILED)


def test_a_download_can_be_cancelled(hub):
    progress = Progress(lambda _: progress.cancel())
    with pytest.raises(Cancelled):
        fetch(CHOICE, progress)


def test_pickled_weights_are_refused(hub, tmp_path):
    hub.files["pytorch_model.bin"] = hub.files.pop("model.safetensors")
    assert fault(CHOICE) is fault(ModelChoice("xlmr", str(tmp_path))) is ClassifyFault.NO_SAFETENSORS


def test_a_folder_that_is_not_there(hub, tmp_path):
    assert fault(ModelChoice("xlmr", str(tmp_path / "missing"))) is ClassifyFault.NO_ENCODER
