"""Whatever goes wrong is told in one line, which never quotes a secret or anyone's words."""

import traceback
from pathlib import Path
from typing import Any

import click
from botocore.exceptions import BotoCoreError, ClientError, ProfileNotFound

from timecapsule.storage.aws import Conflict, StorageDown
from timecapsule.telegram.errors import SlowDown, TelegramError, TokenRefused, Unavailable
from timecapsule_cli.operator.redact import redact

_AWS_ADVICE = (
    (("MissingDependency",), 'Run pip install --upgrade "boto3[crt]".'),
    (("NoRegion", "InvalidRegion"), "Name the stack's region with --region."),
    (
        ("Credential", "Token", "SSO", "Login", "UnrecognizedClient", "InvalidAccessKey", "Signature"),
        "Sign in with aws login, or choose credentials with --profile.",
    ),
    (("Denied", "Authoriz", "403"), "Use credentials that may manage this stack."),
    (
        ("NotFound", "NoSuch", "404"),
        "Something it needs is gone: check the names, and run timecapsule doctor.",
    ),
    (("Connect", "Timeout", "SSL"), "Check the connection and run this again."),
)


class Failure(click.ClickException):
    """Says what is wrong and what to do next."""


class Command(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            failure = Failure(f"{error.format_message()} See {ctx.command_path} --help.")
            raise failure from None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (click.Abort, click.exceptions.Exit, BrokenPipeError):
            raise
        except Exception as error:
            raise Failure(explain(error)) from None


def explain(error: Exception) -> str:
    match error:
        case click.ClickException():
            return error.message
        case ProfileNotFound():
            return f"{error}. Choose another with --profile."
        case StorageDown():
            return _about_aws(str(error))
        case ClientError():
            details = error.response.get("Error", {})
            return _about_aws(details.get("Code", "no code"), details.get("Message", ""))
        case BotoCoreError():
            return _about_aws(type(error).__name__, str(error))
        case Conflict():
            return "The bot kept changing the same data. Run this again; it carries on where it stopped."
        case TokenRefused():
            return "Telegram refuses the bot token. Get it from @BotFather and give it to timecapsule setup."
        case SlowDown():
            return f"Telegram asks for a pause. Run this again in {error.seconds} seconds."
        case Unavailable():
            return f"Telegram could not be reached ({error}). Check the connection and run this again."
        case TelegramError():
            return "Telegram refused a request. Check the stack's TelegramApiUrl and run this again."
        case OSError() if error.strerror:
            return f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}."
    place = traceback.extract_tb(error.__traceback__)[-1]
    cause = _cause(type(error).__name__, str(error))
    return f"Unexpected {cause} (at {Path(place.filename).name}:{place.lineno}). Please report it."


def _about_aws(code: str, message: str = "") -> str:
    fitting = (advice for signs, advice in _AWS_ADVICE if any(sign in code for sign in signs))
    advice = next(fitting, "If that names nothing to mend, run this again.")
    return f"A request to AWS failed ({_cause(code, message)}). {advice}"


def _cause(kind: str, message: str) -> str:
    return f"{kind}: {redact(message).rstrip('.')}" if message else kind
