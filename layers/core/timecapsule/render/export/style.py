"""The book's look. It uses the reader's own fonts, since it may load none."""

STYLE = """
:root {
  color-scheme: light dark;
  --page: #f7f2e8; --sheet: #fffdf8; --ink: #2a241d; --soft: #6c6152; --rule: #dcd1bd; --wax: #9a3b2b;
  --wash: #efe7d7;
  --serif: "Iowan Old Style", "Palatino Linotype", Palatino, Charter, Georgia, "Noto Serif", serif;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #1b1815; --sheet: #25211c; --ink: #ebe3d5; --soft: #a99d8a; --rule: #40382e; --wax: #e59b82;
    --wash: #322c25;
  }
}
* { box-sizing: border-box; }
html { background: var(--page); color: var(--ink); -webkit-text-size-adjust: 100%; }
body { margin: 0; padding: 0 1.1rem 5rem; font: 1.06rem/1.62 var(--serif); overflow-wrap: anywhere; }
h1, h2, h3, h4, p, figure, ol { margin: 0; padding: 0; font-weight: normal; }
h2, h3, h4, header { break-after: avoid; }
a { color: var(--wax); text-decoration-thickness: 1px; text-underline-offset: .18em; }
nav, .chapter { max-width: 40rem; margin: 0 auto; }
.label, .series, .month, th {
  font-size: .72rem; letter-spacing: .16em; text-transform: uppercase; color: var(--soft);
}
.tally, .note { color: var(--soft); font-style: italic; font-size: .92em; }
.tally span { white-space: nowrap; }

.cover {
  display: flex; flex-direction: column; align-items: center; justify-content: center; gap: .6rem;
  min-height: 86vh; text-align: center;
}
.cover h1 { font-size: clamp(2.4rem, 11vw, 4rem); line-height: 1.1; margin-top: 1.2rem; }
.cover .series { margin-top: 1.4rem; letter-spacing: .3em; }
.cover .series + h1 { margin-top: 0; }
.cover .years { font-size: 1.4rem; letter-spacing: .12em; color: var(--wax); }
.cover .label { margin-top: 3.5rem; }
.emblem { width: 5rem; fill: none; stroke: var(--wax); stroke-width: 1.2; stroke-linecap: round; }
.sand { fill: var(--wax); stroke: none; }

nav h2 { font-size: 1.8rem; text-align: center; margin-bottom: 1.4rem; }
nav li {
  display: flex; gap: 1.2rem; justify-content: space-between; align-items: baseline;
  padding: .75rem 0; border-top: 1px solid var(--rule); text-align: right; break-inside: avoid;
}
nav a { text-decoration: none; }
nav .title { font-size: 1.3rem; white-space: nowrap; }
.months a { display: inline-block; padding: .2rem 0 .2rem .45rem; font-size: .82rem; color: var(--soft); }

.chapter { padding-top: 5rem; }
.chapter > header { text-align: center; margin-bottom: 2rem; }
.chapter h2 { font-size: clamp(2.2rem, 10vw, 3.2rem); line-height: 1.25; color: var(--wax); }
.back { text-decoration: none; }
.month { display: flex; align-items: center; gap: 1rem; margin: 2.6rem 0 1.2rem; scroll-margin-top: 1rem; }
.month::after { content: ""; flex: 1; border-top: 1px solid var(--rule); }

.entry { position: relative; padding-left: 3.4rem; margin: 1.15rem 0; min-height: 2.6rem; }
.entry > time {
  position: absolute; left: 0; top: .15rem; width: 2.3rem; text-align: center; color: var(--soft);
  font-size: .62rem; line-height: 1.3; letter-spacing: .1em; text-transform: uppercase;
}
.entry > time b { display: block; font: 1.3rem/1.15 var(--serif); letter-spacing: 0; color: var(--wax); }

.letter {
  margin: 2rem 0; padding: clamp(1.1rem, 5vw, 2.6rem); scroll-margin-top: 1rem;
  background: var(--sheet); border: 1px solid var(--rule); box-shadow: 0 2px 14px #0000000d;
}
.letter header { text-align: center; margin-bottom: 1.4rem; break-inside: avoid; }
.cover h1, .letter header, .left-out { text-wrap: balance; }
.letter h4 { font-size: 1.22rem; }
.brief { padding-block: 1.2rem; }
.brief header { margin-bottom: 0; break-after: auto; }

/* Each line takes its direction from its own first letter, as it did in the chat. */
.words, .words blockquote { white-space: pre-wrap; unicode-bidi: plaintext; text-align: start; }
.words + .words, .words + .caption { margin-top: 1.62em; }
blockquote { margin: .5em 0; padding-inline-start: 1em; border-inline-start: 2px solid var(--wax); }
code {
  font: .86em/1.5 ui-monospace, Menlo, Consolas, monospace; background: var(--wash); padding: .1em .3em;
}
pre { margin: .5em 0; padding: .7em .9em; background: var(--wash); white-space: pre-wrap; direction: ltr; }
pre code { padding: 0; }
.name { color: var(--wax); }
.forwarded { margin: 1.1rem 0; padding-inline-start: 1em; border-inline-start: 3px double var(--soft); }
.postscript, .forwarded > .note { break-after: avoid; }
.spoiler { border-bottom: 1px dotted var(--soft); }

figure, .left-out { break-inside: avoid; }
img, video { display: block; max-width: 100%; max-height: 32rem; margin: 0 auto; }
audio { display: block; width: 100%; }
.album { display: flex; flex-wrap: wrap; justify-content: center; align-items: center; gap: .5rem; }
.album, .attachment, .sticker, .left-out { margin: 1.1rem 0; }
.album figure { overflow: hidden; }
.album figure:not(:only-child) { width: calc(50% - .25rem); }
.album figure:not(:only-child) img { max-height: 16rem; }
.sticker img { max-height: 8rem; }
summary { cursor: pointer; }
figcaption, summary, .left-out {
  font-size: .82rem; color: var(--soft); text-align: center; padding-top: .3rem;
}
.left-out { padding: .7rem 1rem; border: 1px dashed var(--rule); }
.left-out code { white-space: nowrap; }
/* An entry has no frame, so its files line up with its words. */
.entry .album { justify-content: start; align-items: start; text-align: start; }
.entry :is(img, video) { margin-inline: 0; }
.entry figcaption { text-align: start; }

#interviews:has(.across-2, .across-3) { max-width: 60rem; }
.question { margin-top: 3rem; }
.question h3 { font-size: 1.28rem; line-height: 1.35; font-style: italic; margin-bottom: 1rem; }
.question h3 span { color: var(--wax); font-style: normal; margin-right: .4em; }
.answers {
  display: grid; gap: 1.1rem 1.8rem; grid-template-columns: repeat(var(--across, 1), minmax(0, 1fr));
}
.answer { border-top: 1px solid var(--rule); padding-top: .45rem; font-size: .96em; }
.answer > time { display: block; font-size: .76rem; color: var(--soft); break-after: avoid; }
.answer > time b { font-size: 1.05rem; font-weight: normal; color: var(--wax); margin-right: .3em; }
@media print, (min-width: 34rem) { .across-2, .across-3 { --across: 2; } }
@media print, (min-width: 50rem) { .across-3 { --across: 3; } }

table { width: 100%; border-collapse: collapse; font-size: .92em; overflow-wrap: normal; }
th, td { padding: .55rem .6rem .55rem 0; text-align: left; border-bottom: 1px solid var(--rule); }
th { font-weight: normal; }
tr { break-inside: avoid; }

/* A phone has no width to spare: the day stands above its entry, and each picture has a row of its own. */
@media screen and (max-width: 30rem) {
  .entry { padding-left: 0; margin: 1.7rem 0; }
  .entry > time { display: block; position: static; width: auto; margin-bottom: .3rem; text-align: start; }
  .entry > time b { display: inline; margin-right: .2em; }
  .album figure:not(:only-child) { width: 100%; }
  .album figure:not(:only-child) img { max-height: 32rem; }
}

@media screen {
  .spoiler:not(:hover, :focus-within) { background: var(--rule); cursor: pointer; }
  .spoiler:not(:hover, :focus-within), .spoiler:not(:hover, :focus-within) * { color: transparent; }
  .veiled:not(:hover, :focus) img { filter: blur(1.5rem); }
}

@page {
  margin: 22mm 24mm 24mm; @bottom-center { content: counter(page); font: 9pt Georgia, serif; color: #6c6152; }
}
@page :first { @bottom-center { content: none; } }
@media print {
  :root { color-scheme: light; --page: #fff; --sheet: #fff; --wash: #f4f0e8; font-size: 10pt; }
  body { padding: 0 2px; orphans: 3; widows: 3; }
  nav, .chapter, #interviews:has(.across-2, .across-3) { max-width: none; break-before: page; }
  .cover { min-height: 90vh; }
  .cover, nav { break-after: page; }
  .chapter.short { break-before: auto; }
  .chapter { padding-top: 3rem; }
  /* A frame would run on, empty, to the foot of any page that a picture does not fit on. */
  .letter { box-shadow: none; border-inline: none; padding: 1.4rem 2.4rem; }
  .letter:not(.unbroken) { border-bottom: none; padding-bottom: 0; }
  /* Only for what fits a page: inside anything longer, a browser would ignore the other rules for breaks. */
  .unbroken, .chapter > header, .question h3 { break-inside: avoid; }
  .caption, .entry .words:has(+ .album) { break-after: avoid; }
  .back, .motion, audio, video { display: none; }
  img { max-height: 21rem; }
  /* Pictures are set as lines, so that an album breaks between its rows. */
  .album { display: block; text-align: center; font-size: 0; orphans: 1; widows: 1; }
  .album figure { display: inline-block; vertical-align: middle; max-width: 100%; padding: .25rem; }
  .album figure:not(:only-child) img, .across-2 img, .across-3 img { max-height: 13rem; }
  .entry .album figure { vertical-align: top; padding: 0 .5rem .5rem 0; }
  .entry .album figure:not(:only-child) { width: auto; }
  .entry .album figure:not(:only-child) img { max-height: 11rem; }
  a { text-decoration: none; }
  .worded::after { content: " (" attr(href) ")"; font-size: .8em; color: var(--soft); }
}
"""
