import hashlib
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from timecapsule.embedding import files

WEIGHTS = b"weights" * 100_000


@pytest.fixture
def published(monkeypatch, tmp_path):
    """The one file of a small model, on a local server."""
    file = files.File("model.onnx", len(WEIGHTS), hashlib.sha256(WEIGHTS).hexdigest())
    path = tmp_path / files.NAME / "resolve" / "main" / file.path
    path.parent.mkdir(parents=True)
    path.write_bytes(WEIGHTS)
    monkeypatch.setattr(files, "FILES", (file,))
    monkeypatch.setattr(files, "BESIDE_THE_SOURCE", tmp_path / "source")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield path
        server.shutdown()


def test_the_model_is_fetched_once_with_progress(published):
    progress = []
    files.fetch(progress.append)
    published.unlink()
    files.fetch()
    assert (files.find_folder() / "model.onnx").read_bytes() == WEIGHTS
    assert len(progress) > 1 and progress[-1] == len(WEIGHTS)


@pytest.mark.parametrize(
    ("served", "cause"), [(WEIGHTS[:-1], "checksum"), (None, "404")], ids=["cut", "gone"]
)
def test_a_failed_fetch_names_its_cause_and_leaves_nothing(published, served, cause):
    published.write_bytes(served) if served else published.unlink()
    with pytest.raises(files.FetchFailed, match=cause):
        files.fetch()
    assert files.find_folder() is None and not list(files.cache_folder().iterdir())
