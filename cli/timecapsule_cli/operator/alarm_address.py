"""Who hears of an alarm."""

import re
from collections.abc import Iterator

import click

from timecapsule_cli.operator import terminal
from timecapsule_cli.operator.finding import Fault, Finding
from timecapsule_cli.operator.stack import Stack

_ADDRESS = re.compile(r"[^@\s,;<>]+@[^@\s,;<>.]+(?:\.[^@\s,;<>.]+)+")
_SUBSCRIBE = "timecapsule setup --alarm-email ADDRESS"
_CONFIRM = "Open the link in the mail from AWS Notifications"


def read_address(typed: str) -> str:
    """Empty if none was given."""
    address = typed.strip()
    if address and not _ADDRESS.fullmatch(address):
        raise click.BadParameter("That is not one mail address, such as you@example.org.")
    return address


def ensure_subscribed(stack: Stack, address: str | None, *, yes: bool) -> None:
    """Subscribes `address` beside any others. Without one, it asks while nobody is subscribed."""
    confirmed, pending = _subscribers(stack)
    if not address and not confirmed and not pending:
        address = stack.parameters.get("AlarmEmail", "")  # AWS drops a subscription that nobody confirms.
        if not yes:
            address = click.prompt(
                "Mail address for alarms",
                default=address,
                show_default=bool(address),
                value_proc=read_address,
                err=True,
            )
    if address and address not in confirmed:
        for topic in stack.ids_of("AWS::SNS::Topic"):
            stack.aws.client("sns").subscribe(TopicArn=topic, Protocol="email", Endpoint=address)
        terminal.say(f"Alarms will go to {address}. {_CONFIRM}, or none will arrive.")
    else:
        terminal.warn_of(check_address(stack))


def check_address(stack: Stack) -> Iterator[Finding]:
    confirmed, pending = _subscribers(stack)
    if confirmed:
        return
    if pending:
        yield Fault(
            f"The alarm address is not confirmed: {', '.join(pending)}.", f"{_CONFIRM}, or run {_SUBSCRIBE}."
        )
    elif address := stack.parameters.get("AlarmEmail"):
        yield Fault(f"{address} is not subscribed to the alarms.", "Run timecapsule setup.")
    else:
        yield Fault("Alarms go to nobody.", f"Run {_SUBSCRIBE}.")


def _subscribers(stack: Stack) -> tuple[list[str], list[str]]:
    """Those who have confirmed, and those who have yet to."""
    pages = stack.aws.client("sns").get_paginator("list_subscriptions_by_topic")
    listed = [
        (subscription["Endpoint"], subscription["SubscriptionArn"])
        for topic in stack.ids_of("AWS::SNS::Topic")
        for page in pages.paginate(TopicArn=topic)
        for subscription in page["Subscriptions"]
    ]
    return (
        [address for address, arn in listed if arn.startswith("arn:")],
        [address for address, arn in listed if arn == "PendingConfirmation"],
    )
