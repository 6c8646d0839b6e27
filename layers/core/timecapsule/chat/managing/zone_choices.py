"""The time zones that are offered as buttons: a well-known city for each way that clocks run."""

from datetime import datetime, timedelta

from timecapsule.domain.zones import load_zone

_MINUTE, _DAY = timedelta(minutes=1), timedelta(days=1)
_CITIES = {
    "Africa": "Abidjan Lagos Algiers Casablanca Cairo Johannesburg Nairobi",
    "America": (
        "Adak Anchorage Los_Angeles Vancouver Phoenix Denver Chicago Mexico_City New_York Toronto Havana "
        "Bogota Lima Halifax Caracas Manaus Santiago St_Johns Sao_Paulo Argentina/Buenos_Aires Miquelon "
        "Noronha Nuuk"
    ),
    "Asia": (
        "Jerusalem Beirut Gaza Riyadh Tehran Dubai Kabul Yekaterinburg Tashkent Almaty Karachi "
        "Kolkata Kathmandu Dhaka Omsk Yangon Bangkok Jakarta Novosibirsk Shanghai Singapore Manila "
        "Irkutsk Tokyo Seoul Yakutsk Vladivostok Magadan Kamchatka"
    ),
    "Atlantic": "Azores Cape_Verde",
    "Australia": "Perth Eucla Darwin Adelaide Brisbane Sydney Lord_Howe",
    "Europe": "London Lisbon Berlin Paris Madrid Rome Warsaw Kyiv Athens Kaliningrad Moscow Istanbul Samara",
    "Pacific": (
        "Pago_Pago Honolulu Marquesas Gambier Pitcairn Easter Noumea Norfolk Fiji Auckland Chatham Apia "
        "Kiritimati"
    ),
}


def zones_by_clock(now: datetime) -> dict[int, list[str]]:
    """By the minutes that their clocks are ahead of UTC. Those a whole day apart show the same time."""
    found: dict[int, list[str]] = {}
    for area, cities in _CITIES.items():
        for zone in (f"{area}/{city}" for city in cities.split()):
            offset = now.astimezone(load_zone(zone)).utcoffset() or timedelta()
            found.setdefault(offset % _DAY // _MINUTE, []).append(zone)
    return found


def city_of(zone: str) -> str:
    return zone.rpartition("/")[2].replace("_", " ")
