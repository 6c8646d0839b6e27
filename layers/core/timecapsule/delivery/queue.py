"""A run's one queue. People take turns, and nobody who has to wait holds a worker meanwhile.

A turn ends when the person has nothing left to do, needs a slot that is taken, or has had their share while
others wait. Work that nobody waits for goes on only while the queue is quiet.
"""

import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice

from timecapsule import clock
from timecapsule.delivery.context import NOBODY, Run
from timecapsule.delivery.keepers import Keepers
from timecapsule.delivery.serve import Report, serve
from timecapsule.storage import runs
from timecapsule.storage.aws import StorageDown
from timecapsule.storage.shared_calls import SharedReads, SharedWrites

WORKERS = 32  # Besides those who hold a slot.
MOST_PEOPLE = 10_000  # More than a run can send to. It bounds memory, and the next run takes the rest.
_CROWD = WORKERS  # More than this wait on Telegram's rate, so their reads and claims can wait too.
_LOOK_FOR_OTHERS_SECONDS = 5
_SETTLING_SECONDS = 5  # The longest that the first turns have the run to themselves.
_LOOK_AT_SLOTS_SECONDS = 0.1
_REVISITED_IN_LINE = 8


class Queue:
    def __init__(self, run: Run, keepers: Keepers) -> None:
        self._run, self._keepers = run, keepers
        services = run.services._replace(table=SharedReads(run.services.table))
        self._run_in_a_crowd = replace(run, services=services, claims=SharedWrites(run.claims))
        self._reports: dict[int, Report] = {}
        self._arrived: deque[int] = deque()
        self._gave_way: deque[int] = deque()  # They go on after all who have arrived.
        self._turns: dict[int, Future[None]] = {}
        self._pool = ThreadPoolExecutor(WORKERS + sum(slots.most for slots in run.all_slots))
        self._began_at = self._looked_at = time.monotonic()
        self._has_settled = False

    def serve_everyone(self, first: int | None) -> list[Report]:
        """What was done for each person whose time has come."""
        self._add([*([first] if first else []), *self._awake()])
        with self._pool:
            self._begin_turns()
            while self._turns:
                wait(self._turns.values(), _LOOK_AT_SLOTS_SECONDS, FIRST_COMPLETED)
                self._end_turns()
                self._begin_turns()
        return list(self._reports.values())

    def _awake(self) -> list[int]:
        return list(islice(runs.awake(self._run.services.table, clock.now()), MOST_PEOPLE))

    def _add(self, people: list[int]) -> None:
        for person in dict.fromkeys(people):
            if person not in self._reports:
                self._reports[person] = Report(person, self._run.pace.for_one_chat())
            self._arrived.append(person)

    def _begin_turns(self) -> None:
        run = self._run
        if not (run.has_time_to_visit() and run.goes_on()):
            return
        if not self._arrived and time.monotonic() >= self._looked_at + _LOOK_FOR_OTHERS_SECONDS:
            self._look_for_others()
        self._call_from_lines()
        for line in (self._arrived, self._gave_way):
            while line and self._has_a_worker():
                is_a_crowd = len(self._turns) + len(self._arrived) + len(self._gave_way) > _CROWD
                if (person := line.popleft()) not in self._turns:  # A slot may have come free for them.
                    self._visit(person, self._run_in_a_crowd if is_a_crowd else run)
        is_crowded = bool(self._arrived or self._gave_way) or not self._has_a_worker()
        (run.is_crowded.set if is_crowded else run.is_crowded.clear)()
        self._has_settled |= not self._turns or time.monotonic() >= self._began_at + _SETTLING_SECONDS
        if is_crowded or run.feed_slots.is_wanted or not self._has_settled:
            run.is_quiet.clear()
            return
        run.is_quiet.set()
        self._call_from_lines()
        if NOBODY not in self._turns and self._keepers.want_a_turn and run.export_slot.take(NOBODY):
            self._begin(run, self._keepers.keep_copy)

    def _has_a_worker(self) -> bool:
        return len(self._turns) - sum(slots.in_use for slots in self._run.all_slots) < WORKERS

    def _call_from_lines(self) -> None:
        for slots in self._run.all_slots:
            while self._has_a_worker() and (person := slots.call_next(self._turns)) is not None:
                self._visit(person, self._run)

    def _visit(self, person: int, run: Run) -> None:
        run, report = replace(run, whose_turn=person), self._reports[person]
        report.turn_began_at = time.monotonic()
        self._begin(run, partial(serve, run, report))

    def _begin(self, run: Run, work: Callable[[], None]) -> None:
        def take_turn() -> None:
            try:
                work()
            finally:
                run.release_slots()

        self._turns[run.whose_turn] = self._pool.submit(take_turn)

    def _end_turns(self) -> None:
        for person in [person for person, turn in self._turns.items() if turn.done()]:
            self._turns.pop(person).result()
            if person != NOBODY and self._reports[person].has_given_way:
                self._gave_way.append(person)

    def _look_for_others(self) -> None:
        """A run can hold the lease for minutes, so whoever falls due or asks meanwhile joins the queue."""
        # A writer's own turn would keep defeating the commits of those who are being sent their letters.
        passed_over = {*self._turns, *self._gave_way, *self._run.writers.take_recent()}
        passed_over.update(person for person, report in self._reports.items() if report.failed)
        with suppress(StorageDown):
            awake = [person for person in self._awake() if person not in passed_over]
            # Those in a line always seem awake, and few have anything new.
            in_line = {p for p in awake if any(slots.has_in_line(p) for slots in self._run.all_slots)}
            longest_unseen = sorted(in_line, key=lambda person: (self._reports[person].turn_began_at, person))
            self._add([person for person in awake if person not in in_line])
            self._add(longest_unseen[:_REVISITED_IN_LINE])
        self._looked_at = time.monotonic()
