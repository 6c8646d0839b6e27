"""Makes up words, formatting, files and dates."""

from datetime import time, timedelta

from tests.simulation.model.capsules import Passage
from tests.simulation.model.rules import HOUR, MINUTE, Due, day_text, months_after

PREFIX, DIARY, SEALED = "capsule: ", "diary: ", "Sealed."
TOPICS = ("river", "garden", "lighthouse", "bicycle", "orchard")
# Awkward on purpose: astral and joined emoji, accents, other scripts, markup, and a date clause's words.
_WORDS = (
    *TOPICS,
    *("the", "and", "was", "slowly", "kept", "because", "deliver in", "|", '"quoted"', "<b>", "*x*", "a_b"),
    *("👩‍👩‍👧‍👦", "🇳🇿", "👍🏽", "𝒻𝒶𝓇", "cafe\u0301", "письмо", "手紙", "رسالة", "&amp;", "\\n"),
)
_GAPS = (" ",) * 20 + ("\n", "\n\n", "  ", "\n  ", "\n\n\n")
_STYLES = ("bold", "italic", "underline", "strikethrough", "spoiler", "code", "text_link")
_KINDS = ("photo", "video", "voice", "audio", "document", "animation", "sticker", "video_note")
# None lies in an hour that daylight saving skips or repeats, for which the promises name no moment.
HOURS = (time(5), time(7, 30), time(9), time(12, 17), time(18, 45), time(21, 55), time(23, 15))


class Pen:
    """Writes one capsule."""

    def __init__(self, chance, capsule):
        self._chance = chance
        self._marks = (f"zqx{capsule.number}_{n}" for n in capsule.mark_numbers)

    def words(self, length):
        """About this many characters, and under 60 more."""
        chance, text, styles = self._chance, next(self._marks), []
        odds = chance.choice([0, 0, 0.1, 0.9])
        while len(text) < length:
            text += chance.choice(_GAPS)
            start = len(text)
            text += (
                f"{chance.choice(_WORDS)}{chance.choice(_GAPS)}{chance.choice(_WORDS)} {next(self._marks)}"
            )
            if chance.random() < odds and len(styles) < 90:
                kind = chance.choice(_STYLES)
                url = f"https://example.org/{next(self._marks)}" if kind == "text_link" else None
                styles.append((start, len(text), kind, url))
        return Passage(text, tuple(styles))

    def file(self, *, caption=0, kind=None):
        kind = kind or self._chance.choice(_KINDS[:6] if caption else _KINDS)
        words = self.words(caption) if caption else Passage()
        data = f"{next(self._marks)} ".encode() + self._chance.randbytes(self._chance.randint(1, 3000))
        return Passage(words.text, words.styles, kind, data)

    def file_name(self):
        return f"{next(self._marks)}.dat"


def choose_date(chance, rules, now, reach, *, soon=False, days_at_least=1, yearly=False, due=None, by=None):
    """A phrase, and what it means."""
    today, roll = rules.day(now), chance.random()
    if due:
        return day_text(due.day) + (f" at {hour_text(due.hour)}" if due.hour else ""), due
    if by:
        minutes = int(by - now - 1) // MINUTE
        return f"in {minutes} minutes", Due(instant=int(now) + minutes * MINUTE)
    if yearly:
        day = today + timedelta(chance.randint(2, 30))
        day += timedelta((day.month, day.day) == (2, 29))
        return f"every year on {day.day} {day:%B}", Due(day)
    if soon or (roll < 0.1 and days_at_least == 1):
        count, unit, seconds = chance.choice(
            [(5, "minutes", MINUTE), (40, "minutes", MINUTE), (3, "hours", HOUR)]
        )
        return f"in {count} {unit}", Due(instant=int(now) + count * seconds)
    if roll < 0.35:
        months = min(reach, chance.choice([1, 2, 3, 6, 12, 18] * 5 + [24, reach]))
        phrase = f"in {months // 12} years" if months >= 24 and months % 12 == 0 else f"in {months} months"
        return phrase, Due(months_after(today, months))
    days = days_at_least + chance.choice([0, 1, 2, 6, chance.randrange(30), chance.randrange(30)])
    day = today + timedelta(days)
    if roll < 0.55:
        return f"in {days} days", Due(day)
    return on_day(chance, day)


def on_day(chance, day):
    phrase = chance.choice([day_text(day), day.isoformat(), f"{day:%B} {day.day}, {day.year}"])
    if chance.random() < 0.6:
        return phrase, Due(day)
    hour = chance.choice(HOURS)
    return f"{phrase} at {hour_text(hour)}", Due(day, hour)


def hour_text(hour):
    return f"{hour.hour % 12 or 12}:{hour:%M}{'am' if hour.hour < 12 else 'pm'}"
