"""What a person has chosen. Backup, restore and move carry all of it."""

from dataclasses import fields, replace
from datetime import date, datetime, time, timedelta, timezone, tzinfo

from timecapsule.domain.due import Birthday, Due
from timecapsule.domain.events import Point
from timecapsule.domain.zones import load_zone
from timecapsule.frozen import frozen

# A time that has come here has come everywhere on earth.
_LAST_ZONE = timezone(timedelta(hours=-12))
_ABSENCE = {"away_from", "away_until", "away_indefinitely"}  # One choice, so never mixed with another.


@frozen
class Trip:
    place: str
    minutes: int


@frozen
class Settings:
    zone: str
    zone_chosen: bool = False
    zone_set_at: datetime | None = None  # When they last chose it themselves.
    hour: time | None = None
    quiet_from: time | None = None  # None means the usual hours; equal to `quiet_to`, none at all.
    quiet_to: time | None = None
    work_from: time | None = None  # As with the quiet hours.
    work_to: time | None = None
    work_days: tuple[int, ...] = ()  # Monday is 0. Empty means Monday to Friday.
    home: Point | None = None
    trips: tuple[Trip, ...] = ()  # The latest comes first.
    away_from: Due | None = None  # None means that the absence has already begun.
    away_until: Due | None = None
    away_indefinitely: bool = False
    knock: bool = False  # Announce a capsule, and wait to be told to open it.
    daily: time | None = None  # When to ask what happened today.
    birthday: Birthday | None = None
    questions: tuple[str, ...] = ()  # Their own, asked after the ten.
    language: str | None = None  # None means English, and that no other has been offered.
    language_chosen: bool = False
    other_app_language: bool = False  # Their app is in a language that the bot does not speak.

    @property
    def tz(self) -> tzinfo:
        return load_zone(self.zone) or _LAST_ZONE

    @property
    def has_trips(self) -> bool:
        return bool(self.trips or self.home)

    def day_at(self, moment: datetime) -> date:
        return moment.astimezone(self.tz).date()

    def filled_from(self, earlier: "Settings") -> "Settings":
        """Whatever has not been chosen here is taken from what was chosen before."""
        unchosen = {f.name for f in fields(self) if getattr(self, f.name) == f.default}
        if not unchosen >= _ABSENCE:
            unchosen -= _ABSENCE
        zone = earlier.zone if earlier.zone_chosen and not self.zone_chosen else self.zone
        if earlier.language_chosen and not self.language_chosen:
            unchosen.add("language")
        return replace(self, zone=zone, **{name: getattr(earlier, name) for name in unchosen})

    def with_absence(self, start: Due | None, end: Due | None) -> "Settings":
        return replace(self, away_from=start, away_until=end, away_indefinitely=end is None)
