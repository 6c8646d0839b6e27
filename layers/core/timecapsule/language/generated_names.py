"""What a language calls the months, the languages and the countries. Every build writes them with Babel."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple


class GeneratedNames(NamedTuple):
    months: list[str]  # From January.
    languages: dict[str, str]  # By code: the bot's, and a few that it does not speak.
    own_names: dict[str, str]  # By code: what each of the bot's languages calls itself.
    countries: dict[str, str]  # By ISO code.


class NotGenerated(Exception):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} is missing. Run make catalogues.")


@cache
def names_in(code: str) -> GeneratedNames:
    path = Path(__file__).parent / code / "generated-names.json"
    try:
        return GeneratedNames(**json.loads(path.read_bytes()))
    except FileNotFoundError:
        raise NotGenerated(path) from None
