"""Puts wording into one language."""

from dataclasses import dataclass
from functools import cache
from gettext import NullTranslations, translation
from pathlib import Path
from string import Formatter

from timecapsule.domain.richtext import RichText, Span, join
from timecapsule.messages.wording import Joined, Text, Wording

LOCALES = Path(__file__).parent / "locales"


@dataclass(frozen=True)
class Language:
    code: str
    catalogue: NullTranslations

    def plain(self, wording: Wording) -> str:
        return self.rich(wording).text

    def rich(self, wording: Wording | RichText) -> RichText:
        """Values are put in as they are: braces in a person's words are never read as placeholders."""
        if isinstance(wording, RichText):
            return wording
        if isinstance(wording, Joined):
            whole = join(map(self.rich, wording.parts), wording.separator)
            style = (Span(wording.style, 0, len(whole)),) if wording.style and whole else ()
            return RichText(whole.text, style + whole.spans)
        parts: list[RichText | str] = []
        for literal, name, _, _ in Formatter().parse(self._template(wording)):
            parts += [literal] if name is None else [literal, self._value(wording.values[name])]
        return join(parts)

    def _template(self, text: Text) -> str:
        if text.english_plural is not None:
            count = text.values["count"]
            assert isinstance(count, int)
            return self.catalogue.ngettext(text.english, text.english_plural, count)
        if text.context is not None:
            return self.catalogue.pgettext(text.context, text.english)
        return self.catalogue.gettext(text.english)

    def _value(self, value: Wording | RichText | str | int) -> RichText | str:
        if isinstance(value, int):
            return f"{value:,}"
        return value if isinstance(value, str) else self.rich(value)


ENGLISH = Language("en", NullTranslations())


@cache
def load_language(code: str | None) -> Language:
    """A language without a catalogue, such as one from a later release, is spoken as English."""
    if code is None or code == ENGLISH.code:
        return ENGLISH
    return Language(code, translation("messages", LOCALES, [code], fallback=True))
