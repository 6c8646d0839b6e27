"""The schedules and the requests for a run all start the same run. An event's time is never used."""

# ruff: noqa: E402

import gc

gc.disable()  # What importing makes lives as long as the container, so collecting it is wasted work.

from functools import cache
from typing import Any

from aws_lambda_powertools.utilities.typing import LambdaContext

from timecapsule.bootstrap import make_services
from timecapsule.delivery.run import run
from timecapsule.storage.events import read_request

gc.freeze()
gc.enable()

services = cache(make_services)  # Once for each container.


def handler(event: object, context: LambdaContext) -> dict[str, Any]:
    return run(services(), lambda: context.get_remaining_time_in_millis() / 1000, read_request(event))
