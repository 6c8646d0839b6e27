"""Keyboards encode the same accents in different ways."""

import base64
import itertools
from pathlib import Path

import pyrage
import pytest

from tests.operator.commands import seal, timecapsule

COMPOSED, DECOMPOSED, MIXED = "gr\xfcne \xc4pfel", "gru\u0308ne A\u0308pfel", "gr\xfcne A\u0308pfel"
FORMS = (COMPOSED, DECOMPOSED, MIXED)


def back_up(bot, passphrase):
    return timecapsule("backup", "all", on=bot, TIMECAPSULE_PASSPHRASE=passphrase)


def key_as_age_reads_it(passphrase):
    return pyrage.passphrase.decrypt(base64.b64decode(Path("all").read_bytes().split(b"\n")[1]), passphrase)


@pytest.mark.parametrize(("then", "today"), list(itertools.product(FORMS, repeat=2)))
def test_any_form_opens_and_restores_a_backup_made_with_any_other(bot, person, then, today):
    seal(person, "hello")
    back_up(bot, then).succeeded()
    timecapsule("open", "all", TIMECAPSULE_PASSPHRASE=today).succeeded()
    timecapsule("restore", "all", on=bot, TIMECAPSULE_PASSPHRASE=today).succeeded()


def test_a_backup_that_an_earlier_release_locked_with_a_mixed_form_opens(bot, person):
    seal(person, "hello")
    back_up(bot, COMPOSED).succeeded()
    first, _, rest = Path("all").read_bytes().split(b"\n", 2)
    locked = base64.b64encode(pyrage.passphrase.encrypt(key_as_age_reads_it(COMPOSED), MIXED))
    Path("all").write_bytes(b"\n".join([first, locked, rest]))
    timecapsule("open", "all", TIMECAPSULE_PASSPHRASE=MIXED).succeeded()


@pytest.mark.parametrize(("typed", "for_age"), [(COMPOSED,) * 2, (DECOMPOSED,) * 2, (MIXED, COMPOSED)])
def test_age_takes_the_passphrase_as_typed_or_the_operator_is_told(bot, typed, for_age):
    done = back_up(bot, typed).succeeded()
    assert key_as_age_reads_it(for_age).startswith(b"AGE-SECRET-KEY-1")
    assert ("NFC" in done) == (typed != for_age)


def test_leaving_the_accents_out_is_another_passphrase(bot):
    back_up(bot, COMPOSED).succeeded()
    timecapsule("open", "all", TIMECAPSULE_PASSPHRASE="grune Apfel").failed("does not open")


def test_a_passphrase_that_is_not_text_is_refused(bot):
    back_up(bot, "gr\udcfcne").failed("not UTF-8")
