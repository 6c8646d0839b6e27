"""Made-up diary text, the same on every run.

Only its shape matters to a timing: a few words are everywhere, most are rare, lengths have a long tail,
and some entries hold the curly quotes, accents and emoji that keep a text off Python's ASCII paths.
"""

from itertools import product
from random import Random

ENTRY_CHARACTERS = 400  # On average: about seventy words.


def _choices(text: str) -> list[str]:
    return [choice.strip() for choice in text.split(",")]


_PEOPLE = _choices("""
    Mum, Dad, Maya, Tom, my sister, Priya, the neighbours, Grandpa, Zoë, Daniel, the kids, Inés
""")
_DEEDS = _choices("""
    walked to, talked about, drove past, thought about, went back to, cycled to, waited at, argued about,
    took pictures of, had lunch near, hiked up to, got lost behind, painted, cleaned, read about
""")
_PLACES = _choices("""
    the office, the park, the garden, the school, the station, the market, the kitchen, the lake,
    the library, the old house, the harbour, the hospital, the café, the beach, the allotment, the cinema,
    the bridge, the museum, the quarry, the lighthouse
""")
_TIMES = _choices("""
    This morning, After work, Later on, Before dinner, In the afternoon, Tonight, At last,
    On the way home, For the first time in weeks, Once the rain had stopped
""")
_THOUGHTS = _choices("""
    I was more tired than I wanted to admit, it's been a long week at work, we laughed until it hurt,
    I keep meaning to call and never do, the meeting ran late again, I slept badly and it showed,
    there was soup left over from yesterday, I don’t know why it matters so much,
    the dog would not come out of the water, money is tight until the end of the month,
    I finished the book and missed it at once, my knee held up better than I had feared,
    nobody mentioned the wedding, it felt like the first day of spring 🌱, the birthday cake sank 😂
""")
_SYLLABLES = _choices("""
    ka, lo, mar, ben, ti, ros, el, dun, sa, wick, ha, ver, no, bri, ston, le, gar, mi, or, pen
""")
_RARE_NAMES = ["".join(parts).title() for parts in product(_SYLLABLES, repeat=3)]


def prose(random: Random, characters: int) -> str:
    """Exactly this long, with nothing at either end that Telegram would trim."""
    text = ""
    while len(text) < characters:
        text += _sentence(random) + random.choice(["\n\n", *[" "] * 5])
    return text[: characters - 1] + "."


def entry_text(random: Random) -> str:
    return prose(random, min(4000, 20 + round(random.gammavariate(2, (ENTRY_CHARACTERS - 20) / 2))))


def _sentence(random: Random) -> str:
    def pick(choices: list[str]) -> str:
        return choices[int(len(choices) * random.random() ** 2)]  # The first come up most.

    if random.random() < 0.4:
        thought = pick(_THOUGHTS)
        return f"{thought[0].upper()}{thought[1:]}, and {pick(_THOUGHTS)}."
    place = pick(_PLACES) + (f" in {pick(_RARE_NAMES)}" if random.random() < 0.4 else "")
    return f"{pick(_TIMES)} {pick(_PEOPLE)} and I {pick(_DEEDS)} {place}."
