"""The card that carries a recipient's link: one page, to be printed and kept in a drawer for years."""

from datetime import date
from html import escape
from textwrap import wrap

import segno

from timecapsule.domain.recipients import Recipient
from timecapsule.messages import others as says
from timecapsule.messages.dates import day_text
from timecapsule.messages.language import Language
from timecapsule.messages.wording import Text

_INK = "#2b2118"
_STYLE = f"""
@page {{ margin: 12mm; }}
* {{ box-sizing: border-box; margin: 0; }}
body {{ font: 12.5pt/1.5 "Iowan Old Style", Palatino, Georgia, serif; color: {_INK}; background: #efe9df; }}
main {{ max-width: 150mm; margin: 4vw auto; padding: 3mm; background: #fffdf8; border: 1.5pt solid #9a7b4f; }}
article {{ padding: 11mm 7%; border: 0.5pt solid #9a7b4f; text-align: center; overflow-wrap: anywhere; }}
.emblem {{ width: 15mm; fill: none; stroke: #9a7b4f; stroke-width: 1.6; stroke-linecap: round; }}
h1 {{ margin-top: 3mm; font-size: 30pt; font-weight: normal; line-height: 1.15; }}
.from {{ font-size: 15pt; font-style: italic; }}
p + p, .story {{ margin-top: 4mm; }}
.story {{ padding-top: 5mm; border-top: 0.5pt solid #d8c9ad; }}
.qr {{ display: block; width: 58mm; max-width: 100%; margin: 2mm auto; }}
code {{ font: 12pt/1.6 ui-monospace, Menlo, Consolas, monospace; letter-spacing: 0.04em; }}
.small {{ font-size: 9.5pt; color: #5d4f40; }}
.small code {{ font-size: 7.5pt; letter-spacing: 0; }}
@media print {{ body, main {{ background: none; }} main {{ margin: 0 auto; break-inside: avoid; }} }}
"""
_HOURGLASS = (
    '<svg class="emblem" viewBox="0 0 64 64" aria-hidden="true"><circle cx="32" cy="32" r="30"/>'
    '<path d="M21 17h22M21 47h22M24 17c0 10 8 11 8 15s-8 5-8 15M40 17c0 10-8 11-8 15s8 5 8 15"/></svg>'
)


def card_html(recipient: Recipient, bot: str, link: str, today: date, language: Language) -> str:
    def words(text: Text) -> str:
        return escape(language.plain(text))

    # The highest error correction, for a card that will be folded and fade.
    qr = segno.make(link, error="h").svg_inline(omitsize=True, svgclass="qr", dark="#000", light="#fff")
    return f"""<!doctype html>
<html lang="{escape(language.code)}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{words(says.CARD_TITLE(name=recipient.name))}</title>
<style>{_STYLE}</style>
</head>
<body><main><article>
{_HOURGLASS}
<h1>{words(says.CARD_FOR(name=recipient.name))}</h1>
<p class="from">{words(says.CARD_FROM(signature=recipient.signature))}</p>
<p class="story">{words(says.CARD_STORY)}</p>
<p>{words(says.CARD_HOW)}</p>
{qr}
<p>{words(says.CARD_BY_HAND(bot=f"@{bot}"))}<br><code>/start {" ".join(wrap(recipient.code, 4))}</code></p>
<p class="small">{words(says.CARD_KEEP_SAFE)} {words(says.CARD_IF_MOVED)}</p>
<p class="small"><code>{escape(link)}</code><br>{words(says.CARD_MADE(day=day_text(today)))}</p>
</article></main></body>
</html>
"""
