"""Stands in for a run's thread pool. One worker runs at a time, in an order that comes from the seed."""

import threading
from concurrent.futures import Future
from contextlib import contextmanager
from types import SimpleNamespace
from unittest import mock

_acquire, _result = threading.Semaphore.acquire, Future.result


class Worker(threading.Thread):
    """Serves one person of a crowd, and makes way for the others only where it would wait for them."""

    def __init__(self, job):
        super().__init__(daemon=True)
        self._job, self.outcome = job, Future()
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
    def __init__(self, threshold, chance, played):
        self._threshold, self._chance, self._played = threshold, chance, played

    def __enter__(self):
        return self

    def __exit__(self, *error):
        return False

    def submit(self, work):
        """Long work, such as the keepers' copy. It ends before the run looks for anyone else."""
        done = Future()
        done.set_result(work())
        return done

    def map(self, function, jobs):
        jobs = list(jobs)
        if len(jobs) > self._threshold:
            return self._side_by_side([Worker(lambda job=job: function(job)) for job in jobs])
        results = {n: function(jobs[n]) for n in self._chance.sample(range(len(jobs)), len(jobs))}
        return [results[n] for n in range(len(jobs))]

    def _side_by_side(self, workers):
        """Whoever waits for others to join a call goes on once nobody else can."""
        self._played["crowds"] += 1
        while busy := [worker for worker in workers if not worker.outcome.done()]:
            ready = [worker for worker in busy if worker.may_go_on()]
            assert ready, "The workers wait for each other"
            self._chance.choice([worker for worker in ready if not worker.is_dozing] or ready).take_turn()
        return [_result(worker.outcome) for worker in workers]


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
        current_worker().wait(is_dozing=True)
        clock.reach(until)

    def result(future, timeout=None):
        if (worker := current_worker()) and not future.done():
            played["calls saved by sharing"] += 1
            worker.wait(future.done)
        return _result(future, timeout)

    def acquire(slots, blocking=True, timeout=None):
        if (worker := current_worker()) and blocking and not slots._value:
            worker.wait(lambda: slots._value)
        return _acquire(slots, blocking, timeout)

    with (
        mock.patch("timecapsule.delivery.rounds.WORKERS", 1 if two_is_a_crowd else 32),
        mock.patch("timecapsule.delivery.rounds.ThreadPoolExecutor", lambda n: Pool(n, chance, played)),
        mock.patch("timecapsule.storage.shared_calls.time", SimpleNamespace(sleep=doze)),
        mock.patch("timecapsule.storage.writers.threading", SimpleNamespace(Lock=_Lock)),
        mock.patch.object(Future, "result", result),
        mock.patch.object(threading.Semaphore, "acquire", acquire),
    ):
        yield
