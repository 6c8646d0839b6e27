"""Lets a function's SDK clients outlast a cold start, since making them is most of a short test's cost.

All else starts afresh, the product's caches of secrets included.
"""

import os
import weakref
from contextlib import contextmanager
from unittest import mock

from botocore.retries.quota import RetryQuota

from timecapsule_cli.harness import functions


class KeptClients:
    def __init__(self):
        self._sessions = {}
        self._quotas = weakref.WeakSet()

    @contextmanager
    def in_use(self):
        new_session = functions.new_session

        def kept_session():
            # A client stops retrying after many failures, and those of the last test must not count.
            for quota in list(self._quotas):
                quota.release(RetryQuota.INITIAL_CAPACITY)
            key = os.environ["AWS_ACCESS_KEY_ID"]
            if key not in self._sessions:
                self._sessions[key] = _keeping_clients(new_session())
            return self._sessions[key]

        with (
            mock.patch.object(functions, "new_session", kept_session),
            mock.patch("botocore.retries.quota.RetryQuota", self._new_quota),
        ):
            yield

    def _new_quota(self, *arguments, **options):
        quota = RetryQuota(*arguments, **options)
        self._quotas.add(quota)
        return quota


def _keeping_clients(session):
    new_client, clients = session.client, {}

    def client(service, config):
        # A stand-in for one service listens on a new port in each test.
        addresses = frozenset(pair for pair in os.environ.items() if pair[0].startswith("AWS_ENDPOINT_URL"))
        key = service, config, addresses
        if key not in clients:
            clients[key] = new_client(service, config=config)
        return clients[key]

    session.client = client
    return session
