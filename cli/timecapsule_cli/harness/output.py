"""What the functions print, kept as CloudWatch would keep it."""

import io
import json
import logging
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TextIO

from aws_lambda_powertools.logging.formatter import LambdaPowertoolsFormatter


@dataclass(frozen=True)
class Metric:
    name: str
    value: float
    namespace: str
    dimensions: dict[str, str]


class Output(io.StringIO):
    def __init__(self) -> None:
        super().__init__()
        self._lock = threading.Lock()
        self._invocations = 0
        self._stdout: TextIO = sys.stdout

    @contextmanager
    def capturing(self) -> Iterator[None]:
        """Unlike `redirect_stdout`, this holds when invocations overlap on several threads."""
        with self._lock:
            if not self._invocations:
                self._stdout, sys.stdout = sys.stdout, self
                self._adopt_loggers()
            self._invocations += 1
        try:
            yield
        finally:
            with self._lock:
                self._invocations -= 1
                if not self._invocations:
                    sys.stdout = self._stdout

    def records(self) -> list[dict[str, Any]]:
        # A log line can land between a printed metric and its line break, so lines are no guide.
        text, decoder, records = self.getvalue(), json.JSONDecoder(), []
        position = text.find("{")
        while position >= 0:
            try:
                record, position = decoder.raw_decode(text, position)
                records.append(record)
            except ValueError:
                position += 1
            position = text.find("{", position)
        return records

    def metrics(self) -> list[Metric]:
        return [
            Metric(name, sum(_listed(record[name])), group["Namespace"], {key: record[key] for key in keys})
            for record in self.records()
            for group in record.get("_aws", {}).get("CloudWatchMetrics", [])
            for keys in group["Dimensions"]
            for name in (metric["Name"] for metric in group["Metrics"])
        ]

    def _adopt_loggers(self) -> None:
        """A logger keeps the stream that was stdout when it was made."""
        for logger in list(logging.root.manager.loggerDict.values()):
            for handler in getattr(logger, "handlers", []):
                if isinstance(handler.formatter, LambdaPowertoolsFormatter):
                    handler.stream = self


def _listed(value: float | list[float]) -> list[float]:
    return value if isinstance(value, list) else [value]
