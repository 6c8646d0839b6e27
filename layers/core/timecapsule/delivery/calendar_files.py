"""Opens a person's calendar files, corrects the earlier by the later, and copies out the next two weeks."""

import json
from dataclasses import replace

from timecapsule import clock, watch
from timecapsule.delivery.visit import Visit
from timecapsule.domain.calendar_files import files_in_order, up_to_date
from timecapsule.domain.events import Problem
from timecapsule.domain.feeds import Feed, FileEvents
from timecapsule.storage.formats import Unreadable, load
from timecapsule.storage.seal import as_json, seal_text
from timecapsule.storage.secrets import Secret


def read_files(visit: Visit) -> None:
    """All in one commit, so that a moved event is never in two files or in none."""
    now, feeds = clock.now(), files_in_order(visit.holdings.feeds.values())
    opened = [(feed, _open(visit, feed)) for feed in feeds]
    readable = [(feed, file) for feed, file in opened if file]
    keep = [feed.after_failing(Problem.READER_FAILED, now) for feed, file in opened if not file]
    over, reminders = [], [reminder for feed, _ in readable for reminder in feed.reminders]
    for (feed, file), events in zip(readable, up_to_date([file for _, file in readable]), strict=True):
        # A file that cannot be opened today must still be corrected once it can.
        is_awaited = any(not other for _, other in opened[: feeds.index(feed)])
        corrected = replace(file, events=events, replaces=file.replaces if is_awaited else ())
        ids = {event.id for event in events}
        after = replace(feed, reminders=tuple(each for each in reminders if each.event in ids))
        after = after.after_reading((e for e in events if not e.is_whole_days(visit.person.settings.tz)), now)
        if not (after.events or corrected.replaces or any(event.start > now for event in events)):
            over.append(feed)
        elif corrected == file:
            keep.append(after)
        else:
            after = replace(after, sealed=_seal(visit, corrected))
            if _open(visit, after) is None:  # The public key's other half is missing, so nothing changes.
                visit.commit(*(each.after_failing(Problem.READER_FAILED, now) for each in feeds))
                return
            keep.append(after)
    visit.commit(*keep, drop=over)


def _open(visit: Visit, feed: Feed) -> FileEvents | None:
    try:
        return load(FileEvents, json.loads(visit.run.keyring.unseal_text(feed.sealed)))
    except Unreadable as error:
        watch.fault("calendar left unread", error, person=visit.person.id, feed=feed.id)
        return None


def _seal(visit: Visit, file: FileEvents) -> str:
    return seal_text(as_json(file), visit.run.services.secrets.get(Secret.PUBLIC_KEY))
