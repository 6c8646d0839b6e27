"""The doctor's checks of what is deployed and registered."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from timecapsule import VERSION, clock
from timecapsule.domain.zones import load_zone
from timecapsule.language.languages import DEFAULT, NAMES
from timecapsule.storage import runs
from timecapsule.storage.secrets import Secret
from timecapsule.telegram.client import BotApi
from timecapsule.telegram.errors import TokenRefused
from timecapsule.telegram.updates import ALLOWED_UPDATES
from timecapsule_cli.operator.alarm_address import check_address
from timecapsule_cli.operator.bot_profile import UNWANTED_SETTINGS, languages_by_tag, outdated_parts
from timecapsule_cli.operator.english import ago, count
from timecapsule_cli.operator.finding import Advice, Fault, Finding
from timecapsule_cli.operator.samconfig import how_to_set
from timecapsule_cli.operator.setup import FORMS, table_advice
from timecapsule_cli.operator.stack import Note, Stack

SETUP = "Run timecapsule setup."
BACKUP_STALE = timedelta(days=90)
_RECENT = timedelta(hours=1)
# CloudFormation leaves alone what it believes to be there, so a plain deployment would change nothing.
_MAKE_AGAIN = "Take it out of template.yaml and deploy, then put it back and deploy again."


def check_stack(stack: Stack) -> Iterator[Finding]:
    events = "Read the stack's events in CloudFormation, fix the cause, and deploy again."
    if stack.status.endswith("FAILED") or stack.status.startswith(("DELETE", "ROLLBACK")):
        yield Fault(f"The stack is in {stack.status}.", events)
    elif stack.status.endswith("IN_PROGRESS"):
        yield Advice(f"The stack is in {stack.status}.", "Check again when it has finished.")
    elif "ROLLBACK" in stack.status:
        yield Advice("The last deployment was rolled back.", events)
    if load_zone(zone := stack.parameters["HomeTimezone"]) is None:
        yield Fault(f"HomeTimezone, {zone}, is not a time zone.", how_to_set("HomeTimezone", "ZONE"))
    if (seen := stack.read(Secret.TABLE_NAME)) is None:
        yield Advice("No table is on record, so a replaced one would go unnoticed.", SETUP)
    elif seen != stack.table.name:
        yield Fault(f"The table is not {seen}, which set-up saw.", table_advice(seen))


def check_version(stack: Stack) -> Iterator[Finding]:
    log = runs.read_log(stack.table)
    running = log.release or "1.0.0"  # The only release that does not say.
    if log.finished_at and running != VERSION:
        yield Advice(
            f"The stack's last run was made by version {running}, and this command is {VERSION}.",
            "If you have just deployed, wait five minutes. Otherwise see Upgrading in docs/operating.md.",
        )


def check_secrets(stack: Stack) -> Iterator[Finding]:
    for name, form in FORMS.items():
        if (value := stack.read(name)) is None:
            yield Fault(f"{name} is missing.", SETUP)
        elif not form.fullmatch(value):
            yield Fault(f"{name} is not in a form that Telegram accepts.", SETUP)


def check_webhook(stack: Stack) -> Iterator[Finding]:
    token = stack.read(Secret.BOT_TOKEN) or ""
    if not FORMS[Secret.BOT_TOKEN].fullmatch(token):
        yield Fault("Telegram cannot be asked without a bot token.", SETUP)
        return
    try:
        info = stack.telegram(token).call("getWebhookInfo", {})
    except TokenRefused:
        yield Fault("Telegram refuses the bot token.", f"Get the present one from @BotFather. {SETUP}")
        return
    if info["url"] != stack.webhook_url:
        yield Fault(f"Telegram sends updates {'somewhere else' if info['url'] else 'nowhere'}.", SETUP)
        return
    if unsent := set(ALLOWED_UPDATES) - set(info.get("allowed_updates") or ALLOWED_UPDATES):
        yield Fault(f"Telegram does not send {', '.join(sorted(unsent))} updates.", SETUP)
    failed_at = datetime.fromtimestamp(info.get("last_error_date", 0), UTC)
    if clock.now() - failed_at < _RECENT:
        waiting, reason = info["pending_update_count"], str(info.get("last_error_message"))
        is_shut_out = "401" in reason or "403" in reason
        yield (Fault if waiting else Advice)(
            f"A call at {failed_at:%H:%M} UTC failed ({reason}), with {count(waiting, 'update')} waiting.",
            f"The webhook's secret may differ. {SETUP}" if is_shut_out else "Read WebhookFunction's logs.",
        )


def check_bot_settings(stack: Stack) -> Iterator[Finding]:
    token, me = stack.read(Secret.BOT_TOKEN) or "", None
    if FORMS[Secret.BOT_TOKEN].fullmatch(token):
        with suppress(TokenRefused):
            me = stack.telegram(token).call("getMe", {})
    if me is None:  # The webhook's check reports the token as a fault.
        yield Advice("They cannot be read without a working bot token.", SETUP)
        return
    for setting, feature in UNWANTED_SETTINGS.items():
        if me.get(setting):
            yield Advice(
                f"The bot has {feature} turned on, and has no use for them.",
                "Run timecapsule setup, or turn them off in @BotFather's Bot Settings.",
            )
    if outdated := list(_outdated_languages(stack.telegram(token))):
        yield Advice(f"The menu or a description is missing or out of date in {', '.join(outdated)}.", SETUP)


def _outdated_languages(telegram: BotApi) -> Iterator[str]:
    for tag, language in languages_by_tag().items():
        if any(outdated_parts(telegram, tag, language)):
            yield NAMES[tag or DEFAULT][1]


def check_schedules(stack: Stack) -> Iterator[Finding]:
    rules, schedules = stack.ids_of("AWS::Events::Rule"), stack.ids_of("AWS::Scheduler::Schedule")
    if not rules or not schedules:
        yield Fault("The stack lacks its tick or its evening schedule.", "Deploy template.yaml as released.")
    events, scheduler = stack.aws.client("events"), stack.aws.client("scheduler")
    for name in rules:
        try:
            rule = events.describe_rule(Name=name)
            what = "The five-minute tick" if rule.get("ScheduleExpression") else "The rule for prompt runs"
            if rule["State"] == "DISABLED":
                yield Fault(f"{what} is off.", f"Run aws events enable-rule --name {name}")
            if not events.list_targets_by_rule(Rule=name)["Targets"]:
                yield Fault(f"{what} starts nothing.", _MAKE_AGAIN)
        except events.exceptions.ResourceNotFoundException:
            yield Fault(f"A rule that starts deliveries has been deleted: {name}.", _MAKE_AGAIN)
    for name in schedules:
        try:
            schedule = scheduler.get_schedule(Name=name)
        except scheduler.exceptions.ResourceNotFoundException:
            yield Fault("The evening schedule has been deleted.", _MAKE_AGAIN)
            continue
        if schedule["State"] == "DISABLED":
            yield Fault("The evening schedule is off.", f"Enable {name} in EventBridge Scheduler.")
        if (zone := schedule.get("ScheduleExpressionTimezone", "UTC")) != stack.parameters["HomeTimezone"]:
            yield Advice(
                f"The evening schedule follows {zone}, not HomeTimezone. The tick covers for it.",
                f"Set the zone of {name} in EventBridge Scheduler.",
            )


def check_alarms(stack: Stack) -> Iterator[Finding]:
    yield from check_address(stack)
    names = stack.ids_of("AWS::CloudWatch::Alarm")
    found = stack.aws.client("cloudwatch").describe_alarms(AlarmNames=names)["MetricAlarms"]
    alarms = {alarm["AlarmName"]: alarm for alarm in found}
    for name in names:
        if name not in alarms:
            yield Fault(f"The alarm {name} has been deleted.", _MAKE_AGAIN)
        elif not alarms[name]["ActionsEnabled"]:
            yield Fault(f"{name} is muted.", f"Run aws cloudwatch enable-alarm-actions --alarm-names {name}")
        elif alarms[name]["StateValue"] == "ALARM":
            yield Advice(f"{name} is sounding.", "See Alarms in docs/operating.md.")


def check_backups(stack: Stack) -> Iterator[Finding]:
    table, bucket = stack.table.name, stack.bucket.name
    backups = stack.aws.client("dynamodb").describe_continuous_backups(TableName=table)
    recovery = backups["ContinuousBackupsDescription"].get("PointInTimeRecoveryDescription", {})
    if recovery.get("PointInTimeRecoveryStatus") != "ENABLED":
        yield Fault(
            "Point-in-time recovery is off.",
            f"Run aws dynamodb update-continuous-backups --table-name {table} "
            "--point-in-time-recovery-specification PointInTimeRecoveryEnabled=true",
        )
    if stack.aws.client("s3").get_bucket_versioning(Bucket=bucket).get("Status") != "Enabled":
        yield Fault(
            "The bucket keeps no old versions.",
            f"Run aws s3api put-bucket-versioning --bucket {bucket} "
            "--versioning-configuration Status=Enabled",
        )
    fix = (
        "Only a backup has the pictures of diaries and opened capsules. "
        "Run timecapsule backup FILE, and keep the file outside this AWS account."
    )
    if (last := stack.read(Note.LAST_BACKUP)) is None:
        yield Advice("No backup has been made.", fix)
    elif clock.now() - (made_at := datetime.fromisoformat(last)) > BACKUP_STALE:
        yield Advice(f"The last backup was made {ago(made_at.date(), clock.now().date())}.", fix)
