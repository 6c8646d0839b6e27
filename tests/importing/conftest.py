import pytest

from timecapsule.importing import storing


@pytest.fixture(autouse=True)
def _small_batches(monkeypatch):
    """So that a few entries take several writes."""
    monkeypatch.setattr(storing, "_ENTRIES_AT_ONCE", 2)
