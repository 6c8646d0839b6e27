"""Stands in for a run's thread pool. One worker runs at a time, in an order that comes from the seed."""

import threading
from concurrent.futures import Future
from contextlib import contextmanager
from types import SimpleNamespace
from unittest import mock

_result = Future.result


class Worker(threading.Thread):
    """Serves one person of a crowd, and makes way for the others only where it would wait for them."""

    def __init__(self, job, outcome):
        super().__init__(daemon=True)
        self._job, self.outcome = job, outcome
        self.may_go_on, self.is_dozing = lambda: True, False
        self._its_turn, self._turn_is_over = threading.Lock(), threading.Lock()
        self._its_turn.acquire()
        self._turn_is_over.acquire()
        self.start()

    def run(self):
        self._its_turn.acquire()
        try:
            self.outcome.set_result(self._job())
        except BaseException as error:  # A crash too.
            self.outcome.set_exception(error)
        self._turn_is_over.release()

    def take_turn(self):
        self._its_turn.release()
        self._turn_is_over.acquire()

    def wait(self, until=lambda: True, *, is_dozing=False):
        self.may_go_on, self.is_dozing = until, is_dozing
        self._turn_is_over.release()
        self._its_turn.acquire()


def current_worker():
    thread = threading.current_thread()
    return thread if isinstance(thread, Worker) else None


class Pool:
    """Its turns run only while the queue waits for one: side by side in a crowd, or else one by one."""

    def __init__(self, in_use, two_is_a_crowd, chance, played):
        self._two_is_a_crowd, self._chance, self._played = two_is_a_crowd, chance, played
        self._in_use, self._unbegun, self._workers = in_use, {}, []

    def __enter__(self):
        self._in_use.append(self)
        return self

    def __exit__(self, *error):
        self._unbegun.clear()
        while self._workers:
            self._until_one_ends()
        self._in_use.remove(self)
        return False

    def submit(self, job):
        self._unbegun[outcome := Future()] = job
        return outcome

    def wait(self):
        if self._workers or (self._two_is_a_crowd and len(self._unbegun) > 1):
            self._played["crowds"] += not self._workers
            self._workers += (Worker(job, outcome) for outcome, job in self._unbegun.items())
            self._unbegun.clear()
            self._until_one_ends()
        else:
            outcome = self._chance.choice(list(self._unbegun))
            outcome.set_result(self._unbegun.pop(outcome)())

    def _until_one_ends(self):
        """Whoever waits for others to join a call goes on once nobody else can."""
        while not any(worker.outcome.done() for worker in self._workers):
            ready = [worker for worker in self._workers if worker.may_go_on()]
            assert ready, "The workers wait for each other"
            self._chance.choice([worker for worker in ready if not worker.is_dozing] or ready).take_turn()
        self._workers = [worker for worker in self._workers if not worker.outcome.done()]


class _Lock:
    def __init__(self):
        self._is_held = False

    def acquire(self, timeout):
        if self._is_held and timeout:
            current_worker().wait(lambda: not self._is_held)
        was_free, self._is_held = not self._is_held, True
        return was_free

    def release(self):
        self._is_held = False


@contextmanager
def taking_turns(chance, clock, played, *, two_is_a_crowd):
    def doze(seconds):
        until = clock.now() + seconds
        if worker := current_worker():
            worker.wait(is_dozing=True)
        clock.reach(until)

    def result(future, timeout=None):
        if (worker := current_worker()) and not future.done():
            played["calls saved by sharing"] += 1
            worker.wait(future.done)
        return _result(future, timeout)

    pools = []  # Of the runs under way. Only a broken lease lets one begin inside another.
    with (
        mock.patch("timecapsule.delivery.queue._CROWD", 1 if two_is_a_crowd else 32),
        mock.patch(
            "timecapsule.delivery.queue.ThreadPoolExecutor",
            lambda _: Pool(pools, two_is_a_crowd, chance, played),
        ),
        mock.patch("timecapsule.delivery.queue.wait", lambda *_: pools[-1].wait()),
        mock.patch("timecapsule.storage.shared_calls.time", SimpleNamespace(sleep=doze)),
        mock.patch("timecapsule.storage.writers.threading", SimpleNamespace(Lock=_Lock)),
        mock.patch.object(Future, "result", result),
    ):
        yield
