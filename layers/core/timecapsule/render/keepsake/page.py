"""What anyone can read in a keepsake: its cover, the field for the key, and a description of its format."""

from base64 import b64encode
from datetime import date
from hashlib import sha256
from html import escape

from timecapsule.messages import book, others
from timecapsule.messages import keepsake as says
from timecapsule.messages.language import Language
from timecapsule.messages.wording import Text
from timecapsule.render.emblem import HOURGLASS
from timecapsule.render.export.style import STYLE
from timecapsule.render.export.wording import date_element, element, wording_html
from timecapsule.render.keepsake.parts import DESCRIPTION, MARK
from timecapsule.render.keepsake.script import SCRIPT

END = b"</body>\n</html>\n"

_STYLE = f"""{STYLE}
[hidden] {{ display: none !important; }}
.cover {{ max-width: 34rem; margin: 0 auto; padding-top: 2.5rem; }}
.cover p {{ text-wrap: balance; }}
.cover .label {{ margin: 0; }}
.cover > .label {{ margin-top: 2rem; }}
.unlocked .cover {{ min-height: 55vh; }}
#lock {{ display: grid; gap: 1rem; width: 100%; margin-top: .8rem; }}
.dedication {{ font-size: 1.5rem; }}
fieldset {{ display: grid; gap: .8rem; min-width: 0; margin: .8rem 0 0; padding: 0; border: 0; }}
fieldset:disabled {{ opacity: .45; }}
input {{
  width: 100%; padding: .8rem .3rem; border: 1px solid var(--soft); border-radius: 0; text-align: center;
  font: clamp(.8rem, 3.7vw, 1.2rem) ui-monospace, Menlo, Consolas, monospace; text-transform: uppercase;
  background: var(--sheet); color: var(--ink);
}}
button {{
  justify-self: center; padding: .55rem 2.4rem; border: 0; font: inherit; cursor: pointer;
  background: var(--wax); color: var(--sheet);
}}
button:disabled {{ cursor: default; }}
:is(input, button):focus-visible {{ outline: 2px solid var(--wax); outline-offset: 2px; }}
.notice {{ padding: .8rem 1rem; border: 1px solid var(--wax); background: var(--sheet); }}
.letter .question {{ margin-top: 1.8rem; }}
.letter .question h3 {{ margin-bottom: .4rem; font-size: 1.1rem; color: var(--wax); }}
#format {{ max-width: 40rem; margin: 3rem auto 0; }}
#format p {{ margin-top: 1rem; font-size: .9rem; white-space: pre-wrap; }}
@media print {{ .unlocked #format {{ display: none; }} .unlocked .cover {{ min-height: 90vh; }} }}
"""


def _hash(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"


_POLICY = (
    f"default-src 'none'; script-src {_hash(SCRIPT)}; style-src {_hash(_STYLE)}; "
    "img-src blob:; media-src blob:; base-uri 'none'; form-action 'none'"
)


def page_start(made_on: date, language: Language, *, has_keeper: bool) -> str:
    """All that comes before the parts. The script is in it, so a file that is cut off can say so."""

    def words(text: Text) -> str:
        return wording_html(text, language)

    command = "<code>timecapsule open FILE --key-file KEY</code>"
    no_keeper = "" if has_keeper else f'<p class="notice">{words(says.NO_KEEPER)}<br>{command}</p>'
    headings = "".join(f"<th>{words(column)}</th>" for column in book.SEALED_COLUMNS)
    return f"""<!doctype html>
<html lang="{escape(language.code.replace("_", "-"))}">
<head>
<meta charset="utf-8">
{MARK}
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<meta http-equiv="x-dns-prefetch-control" content="off">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{words(book.TITLE)} · {words(says.KEEPSAKE)}</title>
<style>{_STYLE}</style>
</head>
<body>
<header class="cover">{HOURGLASS}
<h1>{words(book.TITLE)}</h1>
<p class="years">{words(says.KEEPSAKE)}</p>
<div id="lock">
<p>{words(says.WHAT_IT_IS)}</p>
<p class="note">{words(says.ASK_A_KEEPER)}</p>{no_keeper}
<p class="notice" id="elsewhere">{words(says.USE_A_COMPUTER)}</p>
<form id="form"><fieldset id="fields" disabled>
<label class="label" for="key">{words(says.KEY)}</label>
<input id="key" type="text" autocomplete="off" autocapitalize="characters" spellcheck="false">
<button id="unlock">{words(says.UNLOCK)}</button>
</fieldset></form>
<p class="notice" id="wrong" role="alert" hidden>{words(says.WRONG_KEY)}</p>
</div>
<p class="notice" id="damaged" role="alert" hidden>{words(says.DAMAGED)}</p>
<p class="label">{words(book.GATHERED_ON(date=date_element(made_on, language)))}</p>
</header>
<main>
<div id="letters"></div>
<section class="chapter" id="sealed" hidden>
<header><h2>{words(book.STILL_SEALED)}</h2><p class="tally">{words(says.BY_THIS_CLOCK)}</p></header>
<table><thead><tr>{headings}</tr></thead><tbody id="rows"></tbody></table>
</section>
</main>
<details id="format"><summary>{words(says.FOR_A_PROGRAMMER)}</summary>
<p lang="en">{escape(DESCRIPTION, quote=False)}</p>
</details>
<script>{SCRIPT}</script>
"""


def dedication_html(for_name: str, signature: str, count: int, language: Language) -> str:
    """What replaces the field once the keepsake is open. It is encrypted, since it has names."""
    lines = []
    if for_name:
        lines.append(("dedication", others.CARD_FOR(name=element("bdi", for_name))))
    if for_name and signature:
        lines.append(("note", others.CARD_FROM(signature=element("bdi", signature))))
    lines.append(("tally", book.CAPSULE_COUNT(count=count)))
    html = "".join(f'<p class="{kind}">{wording_html(text, language)}</p>' for kind, text in lines)
    return f"<div>{html}</div>"
