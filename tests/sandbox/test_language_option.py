"""The sandbox plays a phone in any language."""

import pytest
from click.testing import CliRunner

from timecapsule_cli.sandbox import startup
from timecapsule_cli.sandbox.command import sandbox


@pytest.mark.parametrize(
    ("given", "code"), [("ja", "ja"), ("zh_Hans", "zh-hans"), ("German", "de"), ("pt-BR", "pt")]
)
def test_any_language_code_reaches_the_sandbox(monkeypatch, given, code):
    started = []
    monkeypatch.setattr(startup, "run", lambda zone, language, save_to: started.append(language))
    CliRunner().invoke(sandbox, ["--language", given], catch_exceptions=False)
    assert started == [code]


def test_what_is_no_code_is_refused():
    assert "not a language code" in CliRunner().invoke(sandbox, ["--language", "Klingon"]).output
