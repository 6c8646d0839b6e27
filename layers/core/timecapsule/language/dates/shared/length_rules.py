"""Numbers, lengths of time, and the `offset` that lies so far from now."""

from timecapsule.language.dates.language import alias, constant, rule
from timecapsule.language.dates.question import Reason
from timecapsule.language.dates.reading import Reading
from timecapsule.language.dates.values import day_first, durations, numbers

# `spelled` is a number in words below 100, `whole` any whole number, and `amount` may be a fraction.
_NUMBERS = (
    alias("spelled", "<small>", "<tens>"),
    rule("spelled", numbers.tens_and_ones, "<tens> AND? <small>"),
    rule("hundreds", day_first.round_hundred_and, "<round_hundred>", "<round_hundred> AND? <spelled:rest>"),
    rule(
        "hundreds",
        numbers.hundreds,
        "<small:spelled>? HUNDRED",
        "<small:spelled>? HUNDRED AND? <spelled:rest>",
    ),
    rule("thousand", numbers.thousand, "<spelled>? THOUSAND"),
    rule(
        "large",
        numbers.thousands,
        "<thousand>",
        "<thousand> AND? <spelled:rest>",
        "<thousand> AND? <hundreds:rest>",
    ),
    alias("whole", "<spelled>", "<hundreds>", "<large>"),
    rule("whole", numbers.in_digits, "<digits>", "<thousands:digits>"),
    rule("whole", numbers.thousands_with_a_space, "<digits:first> <digits:second>"),
    alias("amount", "<whole>", "<fraction>"),
    rule("amount", numbers.decimal, "<pair>"),
    rule("amount", numbers.fraction_in_digits, "<pair>"),
    rule("amount", numbers.mixed_number_in_digits, "<whole> <pair>"),
    rule("amount", day_first.and_a_half, "<whole> AND_A_HALF"),
    alias("nth", "<ordinal_word>"),
    rule("nth", numbers.ordinal_in_digits, "<ordinal>"),
    rule("nth", numbers.tens_and_ones, "<tens> AND? <ordinal_word:small>"),
    rule("nth", day_first.ordinal_after_tens, "<ordinal_word:tens> <ordinal_word:small>"),
)

# A `duration` is one `length` or several. `ahead` is one with "in" before it.
_LENGTHS = (
    rule("length", durations.length, "<amount> <unit>"),
    rule("length", durations.length_and_a_half, "<amount> <unit> AND_A_HALF"),
    rule("length", day_first.one_and_a_half, "<one_unit:unit> AND_A_HALF"),
    rule("length", durations.a_couple, "COUPLE <unit>"),
    alias("duration", "<length>"),
    rule("duration", durations.longer_duration, "<length> AND? <duration>"),
    rule("one_unsaid", durations.length, "<one_unit:unit>"),
    rule("one_unsaid", durations.longer_duration, "<one_unsaid:length> AND? <duration>"),
    # With nothing before it, "18h" is a time of day.
    rule("in_hours", day_first.hours, "<amount> h"),
    rule(
        "ahead",
        day_first.hours_and_minutes,
        "IN <length> <whole:minutes>",
        "IN <in_hours:length> <whole:minutes>",
    ),
    rule(
        "in_hours",
        durations.longer_duration,
        "<length> AND? <in_hours:duration>",
        "<in_hours:length> AND? <duration>",
    ),
    alias("ahead", "IN <duration>", "IN <in_hours>", "IN_ONE <one_unsaid>"),
    rule("in_duration", durations.from_now, "<ahead:duration> LATER?"),
    alias("offset", "<in_duration>"),
    rule("offset", durations.from_now, "<duration> LATER", "<one_unsaid:duration> LATER", "+ <duration>"),
    rule("offset", durations.bare_duration, "<duration>"),
    rule("one_on", durations.next_unit, "THE? NEXT <one_unit:unit>", "THE? <one_unit:unit> NEXT_BEHIND"),
    rule("one_on", durations.unit_after_next, "THE? AFTER_NEXT <one_unit:unit>"),
    constant(
        "offset",
        Reading(doubt=Reason.PAST),
        "AGO_BEFORE <duration>",
        "<duration> AGO_AFTER",
        "<one_unsaid> AGO_AFTER",
    ),
    constant("one_on", Reading(doubt=Reason.PAST), "THE? LAST <one_unit>", "THE? <one_unit> LAST_BEHIND"),
)

RULES = _NUMBERS + _LENGTHS
