import pytest

from timecapsule.calendar.venue import venue


@pytest.mark.parametrize(
    "location",
    [
        "https://example.zoom.us/j/123456789?pwd=abc",
        "meet.google.com/abc-defg-hij",
        "Zoom",
        "Zoom: https://example.zoom.us/j/1 (Passcode: hunter2)",
        "Zoom Meeting ID: 812 3456 7890, Passcode: 123456",
        "Microsoft Teams Meeting",
        "Microsoft Teams-Besprechung",
        "Google Meet",
        "Online",
        "Phone call",
        "+1 555-010-0199,,123456#",
        "Dial-in: (555) 010-0199 PIN 4321",
        "tel:+15550100199",
    ],
)
def test_an_online_meeting_keeps_no_place(location):
    assert venue(location, {}) == ("", True)


@pytest.mark.parametrize(
    "location",
    [
        "12 Quay Street",
        "Zoom Café, 3 High St",
        "Teams Sports Bar",
        "Room 4 (second floor)",
        "1 Main St, Boise, ID 83702",
        "1 Main St, Springfield, IL 62701-1234",
        "Hauptstraße 5/2, 10115 Berlin",
        "東京都千代田区1-1",
    ],
)
def test_a_place_is_kept_whole(location):
    assert venue(location, {}) == (location, False)


@pytest.mark.parametrize(
    "location",
    [
        "Room 4; Microsoft Teams Meeting",
        "https://example.zoom.us/j/1, Room 4",
        "Room 4 (Zoom)",
        "Room 4 / Zoom",
        "Room 4 https://maps.app.goo.gl/abc",
        "Room 4\n+44 20 7946 0000",
    ],
)
def test_a_room_with_a_link_is_the_room(location):
    assert venue(location, {}) == ("Room 4", False)


def test_a_link_elsewhere_counts_only_without_a_place():
    lines = {"DESCRIPTION": ["DESCRIPTION:Join at https://meet.google.com/abc"]}
    assert venue("", lines) == ("", True)
    assert venue("Room 4", lines) == ("Room 4", False)
    assert venue("", {}) == ("", False)


def test_a_link_to_a_map_is_not_an_online_meeting():
    assert venue("https://maps.app.goo.gl/abc", {}) == ("", False)
