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
from timecapsule.render.emblem import HOURGLASS
from timecapsule.render.export.wording import element, wording_html

_LONG_NAME = 16  # A longer one is set smaller, so that the card stays on one page.

# On paper nothing depends on a background, which printers leave out. The page's margin is zero because
# a browser prints its address and the date there.
_STYLE = """
:root { --ink: #2a241d; --soft: #5d5244; --rule: #b9a686; --wax: #9a3b2b; }
* { box-sizing: border-box; margin: 0; }
body {
  padding: 3vw; background: #f0e9db; color: var(--ink); text-align: center; overflow-wrap: anywhere;
  font: 11.5pt/1.5 "Iowan Old Style", "Palatino Linotype", Palatino, Charter, Georgia, "Noto Serif", serif;
}
main { max-width: 170mm; margin: auto; padding: 2mm; background: #fff; border: 1.6pt solid var(--wax); }
article {
  display: flex; flex-direction: column; justify-content: space-evenly; gap: 5mm;
  min-height: 230mm; padding: 7mm 7%; border: .5pt solid var(--wax);
}
p { text-wrap: balance; }
.emblem { width: 17mm; fill: none; stroke: var(--wax); stroke-width: 1.4; stroke-linecap: round; }
.sand { fill: var(--wax); stroke: none; }
h1 { margin: 2mm 0; font-size: 34pt; font-weight: normal; line-height: 1.15; text-wrap: balance; }
.from { font-size: 16pt; font-style: italic; color: var(--wax); }
.long h1 { font-size: 20pt; }
.long .from { font-size: 13pt; }
.story { font-size: 13pt; font-style: italic; }
.qr { display: block; width: 58mm; max-width: 100%; margin: 1mm auto; }
code { display: block; font: 12pt/1.6 ui-monospace, Menlo, Consolas, monospace; overflow-wrap: normal; }
footer { padding-top: 4mm; border-top: .5pt solid var(--rule); font-size: 9pt; color: var(--soft); }
footer code { margin: 2mm 0; font-size: 7pt; overflow-wrap: anywhere; }
@page { margin: 0; }
@media print {
  body { display: flex; min-height: 100vh; padding: 10mm; background: none; }
  main { width: 100%; background: none; }
}
"""


def card_html(recipient: Recipient, bot: str, link: str, today: date, language: Language) -> str:
    def words(text: Text) -> str:
        return wording_html(text, language)

    name, signature = element("bdi", recipient.name), element("bdi", recipient.signature)
    is_long = max(len(recipient.name), len(recipient.signature)) > _LONG_NAME
    # The highest error correction, for a card that will be folded and fade.
    qr = segno.make(link, error="h").svg_inline(omitsize=True, svgclass="qr", dark="#000", light="#fff")
    return f"""<!doctype html>
<html lang="{escape(language.code)}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="only light">
<title>{words(says.CARD_TITLE(name=recipient.name))}</title>
<style>{_STYLE}</style>
</head>
<body><main><article>
<header class="{"long" if is_long else "short"}">
{HOURGLASS}
<h1>{words(says.CARD_FOR(name=name))}</h1>
<p class="from">{words(says.CARD_FROM(signature=signature))}</p>
</header>
<p class="story">{words(says.CARD_STORY)}</p>
<section>
<p>{words(says.CARD_HOW)}</p>
{qr}
<p>{words(says.CARD_BY_HAND(bot=f"@{bot}"))}</p>
<code>/start {" ".join(wrap(recipient.code, 4))}</code>
</section>
<footer>
<p>{words(says.CARD_KEEP_SAFE)}</p>
<p>{words(says.CARD_IF_MOVED)}</p>
<code>{escape(link)}</code>
<p>{words(says.CARD_MADE(day=day_text(today)))}</p>
</footer>
</article></main></body>
</html>
"""
