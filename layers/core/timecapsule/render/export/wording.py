"""The catalogue's messages as HTML. A message is text, like anything else: only its values have markup."""

from datetime import date
from html import escape

from timecapsule.domain.richtext import RichText, Span
from timecapsule.messages.dates import day_text
from timecapsule.messages.language import Language
from timecapsule.messages.wording import Wording


def wording_html(wording: Wording | RichText, language: Language) -> str:
    text = language.rich(wording)
    html, at = [], 0
    for span in text.spans:
        attributes = "".join(f' {name}="{escape(value)}"' for name, value in span.details.items())
        inside = escape(text.text[span.start : span.end])
        html.append(f"{escape(text.text[at : span.start])}<{span.kind}{attributes}>{inside}</{span.kind}>")
        at = span.end
    return "".join(html) + escape(text.text[at:])


def element(tag: str, text: str, **attributes: str) -> RichText:
    """A value for a placeholder, which `wording_html` puts in an element of its own."""
    return RichText(text, (Span(tag, 0, len(text), attributes),))


def date_element(day: date, language: Language) -> RichText:
    return element("time", language.plain(day_text(day)), datetime=day.isoformat())
