"""Places and drive times, from Amazon Location."""

from timecapsule.location.places import Found, LocationUnavailable, Places

__all__ = ["Found", "LocationUnavailable", "Places"]
