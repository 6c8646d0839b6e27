"""Loading zones, and finding them by what people call them."""

import zoneinfo
from datetime import datetime, timedelta

import pytest

from timecapsule.domain.zones import RULES, load_zone
from timecapsule.language.accents import with_endings
from timecapsule.language.places import MAX_CHOICES, areas, find_zones, is_offset, names, zone_at
from timecapsule.language.places.cyrillic import CITIES_IN_CYRILLIC
from timecapsule.language.places.index import key_of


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


def test_a_city_in_cyrillic_is_found_in_any_case():
    for zone, listed in CITIES_IN_CYRILLIC.items():
        assert {find_zones(name) for name in with_endings(listed, ",").split(",")} == {(zone,)}
    assert find_zones("у відпустці") == ()


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("Allemagne", "Europe/Berlin"),
        ("Германия", "Europe/Berlin"),
        ("Німеччина", "Europe/Berlin"),
        ("Schweiz", "Europe/Zurich"),
        ("Kleinstadt, Österreich", "Europe/Vienna"),
        ("Granada", "Europe/Madrid"),  # Also Spanish for Grenada.
        ("Kiew", "Europe/Kyiv"),
        ("МСК+2", "UTC+05:00"),
        ("мск −1", "UTC+02:00"),
        ("MSK+4", "UTC+07:00"),
    ],
)
def test_a_place_is_found_in_any_language(text, zone):
    assert find_zones(text) == (zone,)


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
        ("Toronto, Ontario, Canada", "America/Toronto"),
        ("toronto ontario canada", "America/Toronto"),
        ("Canada, Toronto", "America/Toronto"),
        ("London, Ontario, Canada", "America/Toronto"),
        ("Kelowna, BC", "America/Vancouver"),
        ("Springfield, Illinois, USA", "America/Chicago"),
        ("Louisville, Kentucky", "America/Kentucky/Louisville"),
        ("Norfolk, Virginia, US", "America/New_York"),
        ("Norfolk, UK", "Europe/London"),
        ("Perth, WA, Australia", "Australia/Perth"),
        ("Curitiba, PR, Brazil", "America/Sao_Paulo"),
        ("Lyon, Rhône, France", "Europe/Paris"),
        ("Kassel, Germany", "Europe/Berlin"),
        ("Jersey City", "America/New_York"),
        ("Asia/Mumbai", "Asia/Kolkata"),
        ("America/San_Francisco", "America/Los_Angeles"),
        ("Europe/Reykjavik", "Atlantic/Reykjavik"),
        ("Europe/Birmingham", "Europe/London"),
        ("US/Seattle", "America/Los_Angeles"),
        ("America/Texas/Houston", "America/Chicago"),
        ("Pacific/Norfolk", "Pacific/Norfolk"),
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
        ("Norfolk", {"America/New_York", "Europe/London", "Pacific/Norfolk"}),
        ("Paris, Texas", {"America/Chicago", "Europe/Paris"}),
        ("Tokyo, France", {"Europe/Paris", "Asia/Tokyo"}),
        ("Kenora, ON, Canada", {"America/Toronto", "America/Winnipeg"}),
        ("Berlin, USA", {"America/New_York", "Europe/Berlin"}),
        ("Toronto, Alberta, Canada", {"America/Edmonton", "America/Toronto"}),
        ("Toronto, Ontario, France", {"America/Toronto", "Europe/Paris"}),
        ("Smalltown, Texas, USA", {"America/Chicago", "America/Denver"}),
        ("Georgia", {"Asia/Tbilisi", "America/New_York"}),
        ("Australia", {"Australia/Sydney", "Australia/Perth"}),
    ],
)
def test_a_shared_name_or_parts_that_disagree_offer_each_zone(text, some):
    assert some <= set(find_zones(text))


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Atlantis",
        "Europe",
        "UTC+15",
        "UTC-13",
        "+5:07",
        "or",
        "thanks, ok",
        "Paris, Atlantis",
        "Europe/Mumbai",
        "Asia/Atlantis",
        "Mars/Paris",
        "/",
        ",",
    ],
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
    for table in (names.CITIES, names.ABBREVIATIONS):
        for zone, listed in table.items():
            for name in listed.split(","):
                assert zone in find_zones(name), name


def test_every_listed_region_places_a_town():
    for table in (areas.REGIONS, areas.US_STATES, areas.OTHER_REGIONS):
        for zone, listed in table.items():
            for name in listed.split(","):
                assert zone in find_zones(f"Smalltown, {name}"), name


def test_a_namesake_is_asked_about_and_the_databases_own_place_is_offered():
    iana = [name for name in (RULES.parent / "zones").read_text().split() if "/" in name]
    own = {key_of(name.rpartition("/")[2]): find_zones(name)[0] for name in iana}
    for name, zones in names.NAMESAKES.items():
        assert find_zones(name) == tuple(zones.split())
        assert own[key_of(name)] in find_zones(name)
        assert len(find_zones(name)) > 1


def test_only_offsets_are_offsets():
    assert [is_offset(name) for name in ("UTC+05:30", "UTC", "Asia/Kolkata")] == [True, False, False]


def test_a_location_finds_its_zone():
    assert zone_at(35.68, 139.77) == "Asia/Tokyo"
    assert zone_at(0, -30) == "UTC-02:00"
    assert zone_at(139.77, 35.68) is None
