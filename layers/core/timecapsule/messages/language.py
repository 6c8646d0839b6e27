"""Puts wording into one language.

A translation may list other grammatical forms after its plain one: "среда|on=в среду|until=до среды".
A placeholder such as `{due:on}` asks for that form of its value, and of the values within it. Whatever has
no such form gives its plain one.
"""

import re
from functools import cache
from gettext import GNUTranslations, NullTranslations
from string import Formatter
from typing import NamedTuple

from timecapsule.domain.richtext import RichText, Span, join
from timecapsule.language.languages import DEFAULT
from timecapsule.messages.catalogues import NotCompiled, compiled_from, source_of
from timecapsule.messages.wording import Joined, Text, Value, Wording, text_in

# Translators: as in 12,000. For a space, use U+00A0.
_THOUSANDS = text_in("thousands separator", ",")
# Translators: as in 1.5.
_DECIMAL = text_in("decimal mark", ".")


class Language(NamedTuple):
    code: str
    catalogue: NullTranslations

    def plain(self, wording: Wording) -> str:
        return self.rich(wording).text

    def rich(self, wording: Wording | RichText, form: str = "") -> RichText:
        """Values are put in as they are: braces in a person's words are never read as placeholders."""
        if isinstance(wording, RichText):
            return wording
        if isinstance(wording, Joined):
            whole = join((self.rich(part, form) for part in wording.parts), wording.separator)
            style = (Span(wording.style, 0, len(whole)),) if wording.style and whole else ()
            return RichText(whole.text, style + whole.spans)
        template = self._template(wording)
        if "=" in template:
            forms = forms_of(template)
            template = forms.get(form, forms[""])
        parts: list[RichText | str] = []
        for literal, name, own_form, _ in Formatter().parse(template):
            parts.append(literal)
            if name is not None:
                parts.append(self._value(wording.values[name], own_form or form))
        return join(parts)

    def _template(self, text: Text) -> str:
        if text.english_plural is not None:
            count = text.values[text.counted_by]
            assert isinstance(count, int)
            return self.catalogue.ngettext(text.english, text.english_plural, count)
        if text.context is not None:
            return self.catalogue.pgettext(text.context, text.english)
        return self.catalogue.gettext(text.english)

    def _value(self, value: Value, form: str) -> RichText | str:
        if isinstance(value, int | float):
            marks = {ord(","): self._template(_THOUSANDS), ord("."): self._template(_DECIMAL)}
            return f"{value:,}".translate(marks)
        return value if isinstance(value, str) else self.rich(value, form)


ENGLISH = Language(DEFAULT, NullTranslations())


def forms_of(translation: str) -> dict[str, str]:
    """By name. The plain form's name is empty."""
    pieces = ["", *re.split(r"\|([a-z]+)=", translation)]
    return dict(zip(pieces[::2], pieces[1::2], strict=True))


@cache
def load_language(code: str | None) -> Language:
    """A language without a catalogue, such as one from a later release, is spoken as English."""
    if code is None or code == DEFAULT or not (source := source_of(code)).exists():
        return ENGLISH
    if not (compiled := compiled_from(source)).exists():
        raise NotCompiled(source)
    with compiled.open("rb") as file:
        return Language(code, GNUTranslations(file))
