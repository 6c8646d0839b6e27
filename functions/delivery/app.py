"""Both schedules start the same run. The event is ignored: its time may be long past."""

from typing import Any

from aws_lambda_powertools.utilities.typing import LambdaContext

from timecapsule.bootstrap import delivery_services
from timecapsule.delivery.run import run


def handler(event: object, context: LambdaContext) -> dict[str, Any]:
    return run(delivery_services(), lambda: context.get_remaining_time_in_millis() / 1000)
