"""Serves ministack for the tests, without the work that cannot change an answer.

It runs under uvicorn, because its own server, all in Python, is a third of the cost of a request.
"""

import gc
import os
from functools import cache
from importlib import import_module

import uvicorn


def _skip_needless_work():
    import_module("ministack.app")
    # A query would parse its condition again for every item in the partition.
    dynamodb = import_module("ministack.services.dynamodb")
    dynamodb._condition_syntax_error = cache(dynamodb._condition_syntax_error)
    tokenize = cache(dynamodb._tokenize)
    dynamodb._tokenize = lambda expression: list(tokenize(expression))
    # Each stack's schedule would start a process for a function that holds no code. `Bot` runs the real one.
    events = import_module("ministack.services.eventbridge")
    events._dispatch_to_lambda = lambda arn, payload: None


if __name__ == "__main__":
    gc.set_threshold(50_000, 20, 100)
    _skip_needless_work()
    uvicorn.run(
        "ministack.app:app",
        host=os.environ["BIND_HOST"],
        port=int(os.environ["GATEWAY_PORT"]),
        http="httptools",
        loop="uvloop",
        ws="none",
        log_level="warning",
        access_log=False,
        proxy_headers=False,
        date_header=False,  # ministack adds it.
        server_header=False,
        timeout_keep_alive=3600,
    )
