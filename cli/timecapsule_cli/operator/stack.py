"""A deployed stack, reached with the operator's own credentials."""

import os
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, TypeVar

import boto3
import click
from botocore.config import Config
from botocore.exceptions import ClientError

from timecapsule.storage.aws import Aws
from timecapsule.storage.bucket import Bucket
from timecapsule.storage.secrets import Secret
from timecapsule.storage.table import Table
from timecapsule.telegram.client import BotApi
from timecapsule.telegram.errors import SlowDown
from timecapsule_cli.operator.failure import Failure
from timecapsule_cli.operator.samconfig import deploy_settings
from timecapsule_cli.operator.terminal import yes_option

F = TypeVar("F", bound=Callable[..., Any])

USER_ID = click.IntRange(1, 2**52)

_PATIENT = Config(connect_timeout=15, read_timeout=60, retries={"mode": "standard", "total_max_attempts": 5})
_MOST_PAUSES, _LONGEST_PAUSE_SECONDS = 2, 10


class Note(StrEnum):
    """Parameters that only these commands read."""

    LAST_BACKUP = "last-backup"
    KEY_SAVED = "key-saved"


class _PatientAws(Aws):
    """The functions' time-outs are too short for a 20 MB file on a home connection."""

    def client(self, service: Any) -> Any:
        if service not in self._clients:
            self._clients[service] = self._session.client(service, config=_PATIENT)
        return self._clients[service]


class _PatientBotApi(BotApi):
    """Waits out a short flood wait, which can come on any method and means that the call had no effect."""

    def call(self, method: str, parameters: Mapping[str, Any]) -> Any:
        for _ in range(_MOST_PAUSES):
            try:
                return super().call(method, parameters)
            except SlowDown as pause:
                if pause.seconds > _LONGEST_PAUSE_SECONDS:
                    raise
                time.sleep(pause.seconds)
        return super().call(method, parameters)


@dataclass(frozen=True)
class Stack:
    name: str
    aws: Aws
    status: str
    parameters: dict[str, str]
    resources: list[dict[str, str]]
    webhook_url: str
    table: Table
    bucket: Bucket

    def ids_of(self, kind: str) -> list[str]:
        return [r["PhysicalResourceId"] for r in self.resources if r["ResourceType"] == kind]

    def read(self, name: Secret | Note) -> str | None:
        ssm = self.aws.client("ssm")
        try:
            found = ssm.get_parameter(Name=f"/{self.name}/{name}", WithDecryption=True)
        except ssm.exceptions.ParameterNotFound:
            return None
        return str(found["Parameter"]["Value"]).strip()

    def write(self, name: Secret | Note, value: str, *, overwrite: bool = True) -> None:
        self.aws.client("ssm").put_parameter(
            Name=f"/{self.name}/{name}", Value=value, Type="SecureString", Overwrite=overwrite
        )

    def telegram(self, token: str) -> BotApi:
        return _PatientBotApi(self.parameters["TelegramApiUrl"], lambda: token)

    def bot_id(self) -> int | None:
        return bot_of(self.read(Secret.BOT_TOKEN) or "")


def bot_of(token: str) -> int | None:
    """A token starts with its bot's id, which outlasts every change of token."""
    number = token.partition(":")[0]
    return int(number) if number.isdecimal() else None


def stack_options(command: F) -> F:
    options = (
        click.option("--stack", "name", help="The stack's name. By default, the one in samconfig.toml."),
        click.option("--region", help="Its AWS region. By default, samconfig.toml's, then the profile's."),
        click.option("--profile", help="The AWS profile to use."),
        yes_option,
    )
    for option in reversed(options):
        command = option(command)
    return command


def connect(region: str | None, profile: str | None) -> Aws:
    return _PatientAws(boto3.Session(region_name=region, profile_name=profile))


def find_stack(name: str | None, region: str | None, profile: str | None) -> Stack:
    settings = _settings(is_needed=not (name and region))
    name = name or settings.get("stack_name")
    if not name:
        raise Failure("No samconfig.toml here names a stack. Name it with --stack.")
    region = region or settings.get("region") or os.environ.get("AWS_REGION")
    aws = connect(region or None, profile or settings.get("profile") or None)
    formation = aws.client("cloudformation")
    try:
        described = formation.describe_stacks(StackName=name)["Stacks"][0]
    except ClientError as error:
        if error.response["Error"]["Code"] != "ValidationError":
            raise
        raise Failure(
            f"{formation.meta.region_name} has no stack {name}. Deploy it, or check --stack and --region."
        ) from None
    pages = formation.get_paginator("list_stack_resources").paginate(StackName=name)
    resources = [r for page in pages for r in page["StackResourceSummaries"] if r.get("PhysicalResourceId")]
    ids = {resource["LogicalResourceId"]: resource["PhysicalResourceId"] for resource in resources}
    outputs = {output["OutputKey"]: output["OutputValue"] for output in described.get("Outputs", ())}
    if "WebhookUrl" not in outputs or not {"Table", "Bucket"} <= ids.keys():
        raise Failure(
            f"The stack {name} ({described['StackStatus']}) is not a working Time Capsule. "
            "Check --stack, or see its events in CloudFormation."
        )
    return Stack(
        name=described["StackName"],
        aws=aws,
        status=described["StackStatus"],
        parameters={p["ParameterKey"]: p.get("ParameterValue", "") for p in described["Parameters"]},
        resources=resources,
        webhook_url=outputs["WebhookUrl"],
        table=Table(aws, ids["Table"]),
        bucket=Bucket(aws, ids["Bucket"]),
    )


def _settings(*, is_needed: bool) -> dict[str, str]:
    try:
        return deploy_settings()
    except Failure:
        if is_needed:
            raise
        return {}
