"""The sheet with the keepsake key: one page, for a keeper to print."""

from datetime import date
from html import escape

from timecapsule.messages import book, others
from timecapsule.messages import keepsake as says
from timecapsule.messages.dates import day_text
from timecapsule.messages.language import Language
from timecapsule.messages.wording import Text
from timecapsule.render.emblem import HOURGLASS
from timecapsule.render.export.style import STYLE
from timecapsule.render.export.wording import wording_html

# The page's margin is zero because a browser prints its address and the date there.
_STYLE = """
body { padding: 3vw; text-align: center; }
main {
  display: flex; flex-direction: column; justify-content: space-evenly; gap: 8mm;
  width: 100%; max-width: 170mm; min-height: 230mm; margin: auto; padding: 8mm 6%;
  background: var(--sheet); border: 4pt double var(--wax);
}
h1 { font-size: 28pt; line-height: 1.2; }
h1, p { text-wrap: balance; }
.promise { font-size: 16pt; font-style: italic; color: var(--wax); }
.key {
  margin-bottom: 5mm; padding: 6mm 0; border-block: .5pt solid var(--soft); overflow-wrap: normal;
  font: bold 17pt/1.6 ui-monospace, Menlo, Consolas, monospace;
}
footer { display: grid; gap: 2mm; font-size: 10pt; color: var(--soft); }
@page { margin: 0; }
@media print { body { display: flex; min-height: 100vh; padding: 10mm; font-size: 12pt; } }
"""


def sheet_html(key: str, bot_username: str, made_on: date, language: Language) -> str:
    def words(text: Text) -> str:
        return wording_html(text, language)

    return f"""<!doctype html>
<html lang="{escape(language.code.replace("_", "-"))}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{words(says.SHEET_TITLE)}</title>
<style>{STYLE}{_STYLE}</style>
</head>
<body><main>
<header>{HOURGLASS}<p class="label">{words(book.TITLE)}</p><h1>{words(says.SHEET_TITLE)}</h1></header>
<p class="promise">{words(says.SHEET_PROMISE)}</p>
<p>{words(says.SHEET_STORY(bot=f"@{bot_username}"))}</p>
<section><p class="key" translate="no">{escape(key)}</p><p>{words(says.SHEET_HOW)}</p></section>
<footer>
<p>{words(says.SHEET_KEEP_SAFE)}</p>
<p>{words(says.SHEET_LIMITS)}</p>
<p>{words(others.CARD_MADE(day=day_text(made_on)))}</p>
</footer>
</main></body>
</html>
"""
