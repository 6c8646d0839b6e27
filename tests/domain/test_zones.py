"""Loading zones, and finding them by what people call them."""

import zoneinfo
from datetime import datetime, timedelta

import pytest

from timecapsule.domain import place_names
from timecapsule.domain.places import MAX_CHOICES, find_zones, is_offset, zone_at
from timecapsule.domain.zones import RULES, load_zone


def hours_east(name, month=1):
    return datetime(2027, month, 15, tzinfo=load_zone(name)).utcoffset() / timedelta(hours=1)


def test_rules_do_not_come_from_the_host(tmp_path):
    (tmp_path / "Europe").mkdir()
    (tmp_path / "Europe" / "Oslo").write_bytes((RULES / "Asia" / "Tokyo").read_bytes())
    load_zone.cache_clear()
    zoneinfo.reset_tzpath([tmp_path])
    try:
        assert (hours_east("Europe/Oslo"), hours_east("Europe/Oslo", 7)) == (1, 2)
    finally:
        zoneinfo.reset_tzpath()


def test_stored_offsets_load():
    assert (hours_east("UTC+05:30"), hours_east("UTC-03:30")) == (5.5, -3.5)


@pytest.mark.parametrize(
    "name",
    [
        "",
        "Mars/Olympus",
        "Europe",
        "/UTC",
        "../zoneinfo/UTC",
        "zone.tab",
        "leapseconds",
        "a\0",
        "UTC+15:00",
        "x" * 999,
    ],
)
def test_what_is_no_zone_does_not_load(name):
    assert load_zone(name) is None


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("europe/BERLIN", "Europe/Berlin"),
        ("america/new york", "America/New_York"),
        ("Asia/Calcutta", "Asia/Kolkata"),
        ("Kiev", "Europe/Kyiv"),
        ("US/Eastern", "America/New_York"),
        ("Reykjavík", "Atlantic/Reykjavik"),
        ("München", "Europe/Berlin"),
        ("Munchen", "Europe/Berlin"),
        ("São Paulo", "America/Sao_Paulo"),
        ("Saint Petersburg", "Europe/Moscow"),
        ("Beijing", "Asia/Shanghai"),
        ("New York City", "America/New_York"),
        ("Paris, France", "Europe/Paris"),
        ("Portland, OR", "America/Los_Angeles"),
        ("India", "Asia/Kolkata"),
        ("the UK", "Europe/London"),
        ("utc", "UTC"),
        ("GMT+0", "UTC"),
        ("GMT+3", "UTC+03:00"),
        ("Etc/GMT+3", "UTC-03:00"),
        ("UTC+5:30", "UTC+05:30"),
        ("UTC+5.5", "UTC+05:30"),
        ("utc − 3", "UTC-03:00"),
        ("+0545", "UTC+05:45"),
        ("UTC+14", "UTC+14:00"),
    ],
)
def test_a_clear_name_finds_one_zone(text, zone):
    assert find_zones(text) == (zone,)


@pytest.mark.parametrize(
    ("text", "some"),
    [
        ("CST", {"America/Chicago", "Asia/Shanghai"}),
        ("IST", {"Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"}),
        ("Portland", {"America/Los_Angeles", "America/New_York"}),
        ("Georgia", {"Asia/Tbilisi", "America/New_York"}),
        ("Australia", {"Australia/Sydney", "Australia/Perth"}),
    ],
)
def test_a_shared_name_offers_each_zone(text, some):
    assert some <= set(find_zones(text))


@pytest.mark.parametrize(
    "text", ["", "Atlantis", "Europe", "Paris, Texas", "UTC+15", "UTC-13", "+5:07", "or"]
)
def test_an_unknown_name_finds_nothing(text):
    assert find_zones(text) == ()


def test_every_iana_name_finds_a_zone_that_fits_a_button():
    for name in set((RULES.parent / "zones").read_text().split()) - {"Factory"}:
        zones = find_zones(name.upper())
        assert 1 <= len(zones) <= MAX_CHOICES, name
        assert all(len(zone.encode()) <= 40 for zone in zones)
        if "/" in name:
            assert [hours_east(zone, 7) for zone in zones] == [hours_east(name, 7)], name


def test_every_listed_place_finds_its_zone():
    for table in (place_names.CITIES, place_names.ABBREVIATIONS):
        for zone, names in table.items():
            for name in names.split(","):
                assert zone in find_zones(name), name


def test_only_offsets_are_offsets():
    assert [is_offset(name) for name in ("UTC+05:30", "UTC", "Asia/Kolkata")] == [True, False, False]


def test_a_location_finds_its_zone():
    assert zone_at(35.68, 139.77) == "Asia/Tokyo"
    assert zone_at(0, -30) == "UTC-02:00"
    assert zone_at(139.77, 35.68) is None
