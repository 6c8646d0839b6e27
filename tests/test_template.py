"""What the local AWS drops or cannot show is asserted on the template."""

import os
import shutil
import subprocess
import sys

import pytest
from boto3 import Session
from botocore.exceptions import ClientError

from timecapsule.delivery.run import LEASE_MARGIN
from timecapsule.storage.events import SOURCE
from timecapsule_cli.harness.sources import project_root, read_template

RESOURCES = read_template()["Resources"]


def of_type(kind):
    return {name: resource for name, resource in RESOURCES.items() if resource["Type"] == kind}


def test_the_table_and_bucket_can_never_be_replaced_by_accident():
    assert list(of_type("AWS::DynamoDB::Table")) == ["Table"] and list(of_type("AWS::S3::Bucket")) == [
        "Bucket"
    ]
    assert read_template()["Parameters"]["DeletionProtection"]["Default"] == "true"
    assert RESOURCES["Table"]["DeletionPolicy"] == "Retain"
    assert RESOURCES["Bucket"]["DeletionPolicy"] == "RetainExceptOnCreate"
    for name in ("Table", "Bucket"):
        assert RESOURCES[name]["UpdateReplacePolicy"] == "Retain"
    table, bucket = RESOURCES["Table"]["Properties"], RESOURCES["Bucket"]["Properties"]
    assert [key["AttributeName"] for key in table["KeySchema"]] == ["pk", "sk"]
    assert table["PointInTimeRecoverySpecification"]["PointInTimeRecoveryEnabled"] is True
    assert bucket["VersioningConfiguration"]["Status"] == "Enabled"
    assert all(bucket["PublicAccessBlockConfiguration"].values())


def test_the_layer_is_built_for_whichever_runtime_the_template_names(tmp_path):
    root, runtime = project_root(), read_template()["Globals"]["Function"]["Runtime"]
    clone = tmp_path / "a clone"
    for name in ("layers/core/Makefile", "scripts/lambda-python"):
        (clone / name).parent.mkdir(parents=True)
        shutil.copy(root / name, clone / name)
    template = (root / "template.yaml").read_text()
    assert template.count(runtime) == 1
    (clone / "template.yaml").write_text(template.replace(runtime, "python3.99"))
    as_sam_runs_it = ["make", "--makefile", clone / "layers/core/Makefile", "build-CoreLayer"]
    done = subprocess.run(as_sam_runs_it, cwd=tmp_path, capture_output=True, text=True)
    assert "needs Python 3.99" in done.stderr


def test_a_build_says_on_stdout_that_the_model_could_not_be_fetched(tmp_path):
    script = shutil.copy(project_root() / "layers/core/timecapsule/embedding/files.py", tmp_path)
    empty_mirror = {"HF_ENDPOINT": tmp_path.as_uri(), "XDG_CACHE_HOME": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, script], env=os.environ | empty_mirror, capture_output=True, text=True
    )
    assert done.returncode == 0
    assert "Could not fetch" in done.stdout


def test_only_receipts_can_expire(bot, person):
    person.attach("photo", b"one", "capsule: x | deliver in 5 minutes")
    person.say("diary: y")
    bot.run("2026-12-25 12:05")
    expiry = RESOURCES["Table"]["Properties"]["TimeToLiveSpecification"]["AttributeName"]
    assert {item["sk"]["S"].partition("#")[0] for item in bot.items() if expiry in item} == {"RECEIPT"}
    assert all(
        "ExpirationInDays" not in rule
        for rule in RESOURCES["Bucket"]["Properties"]["LifecycleConfiguration"]["Rules"]
    )


def test_delivery_fires_at_eight_at_home_and_every_five_minutes():
    delivery = RESOURCES["DeliveryFunction"]["Properties"]
    evening, tick, requested = (event["Properties"] for event in delivery["Events"].values())
    assert evening["ScheduleExpression"] == "cron(0 20 * * ? *)"
    assert evening["ScheduleExpressionTimezone"] == {"Ref": "HomeTimezone"}
    assert tick["Schedule"] == "cron(0/5 * * * ? *)"
    assert requested["Pattern"] == {"source": [SOURCE], "detail-type": [{"Ref": "AWS::StackName"}]}
    assert delivery["Timeout"] + LEASE_MARGIN.seconds < 300


def test_alarms_stay_within_the_free_allowance_and_silence_counts_as_failing():
    alarms = {name: alarm["Properties"] for name, alarm in of_type("AWS::CloudWatch::Alarm").items()}
    assert len(alarms) <= 10 and all(a["AlarmActions"] == [{"Ref": "AlarmTopic"}] for a in alarms.values())
    silence = alarms["SilenceAlarm"]
    assert (
        silence["TreatMissingData"] == "breaching"
        and silence["Period"] * silence["EvaluationPeriods"] == 7200
    )
    watched = {a["Dimensions"][0]["Value"]["Ref"] for a in alarms.values() if a["MetricName"] == "Errors"}
    assert watched == set(of_type("AWS::Serverless::Function"))


def test_the_overdue_alarm_watches_how_late_the_oldest_capsule_is():
    alarm = RESOURCES["OverdueAlarm"]["Properties"]
    assert (alarm["Statistic"], alarm["MetricName"]) == ("Maximum", "LatenessSeconds")
    assert (alarm["ComparisonOperator"], alarm["Threshold"]) == ("GreaterThanOrEqualToThreshold", 86400)


@pytest.mark.parametrize("function", of_type("AWS::Serverless::Function"))
def test_the_defaults_fit_a_new_account_and_limit_each_persons_storage(bot, function):
    deployed = bot.stack.configuration(function)
    assert deployed["MemorySize"] == 512
    assert deployed["Environment"]["Variables"]["STORAGE_PER_PERSON_MB"] == "2000"


def test_the_webhooks_role_reaches_neither_the_private_key_nor_a_file(bot, person):
    person.attach("photo", b"one", "capsule: x | deliver in 6 months")
    role = bot.stack.environment("WebhookFunction")
    keys = (role[name] for name in ("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN"))
    session = Session(*keys, region_name="us-east-1")
    ssm, s3 = (session.client(service, endpoint_url=bot.stack.cloud.url) for service in ("ssm", "s3"))
    assert ssm.get_parameter(Name=f"/{bot.stack.name}/seal-public-key")
    with pytest.raises(ClientError, match="AccessDenied"):
        ssm.get_parameter(Name=f"/{bot.stack.name}/seal-private-key")
    with pytest.raises(ClientError, match="AccessDenied"):
        s3.get_object(Bucket=bot.stack.bucket, Key=next(iter(bot.objects())))


def granted(stack, function):
    iam, role = stack.cloud.client("iam"), stack.configuration(function)["Role"].rpartition("/")[2]
    names = iam.list_role_policies(RoleName=role)["PolicyNames"]
    policies = [iam.get_role_policy(RoleName=role, PolicyName=name)["PolicyDocument"] for name in names]
    return str(policies)


@pytest.mark.parametrize("function", of_type("AWS::Serverless::Function"))
def test_by_default_no_calendar_host_is_trusted_and_no_drive_is_asked_about(bot, function):
    variables = bot.stack.configuration(function)["Environment"]["Variables"]
    assert variables["TRUSTED_CALENDAR_HOSTS"] == ""
    assert variables["DRIVE_TIMES"] == "off"
    assert "geo-" not in granted(bot.stack, function)


def test_drive_times_are_granted_to_the_webhook_alone(deploy):
    stack = deploy(secrets=False, DriveTimes="on", TrustedCalendarHosts="nas:8080,[::1]:80").stack
    variables = stack.configuration("DeliveryFunction")["Environment"]["Variables"]
    assert variables["TRUSTED_CALENDAR_HOSTS"] == "nas:8080,[::1]:80"
    assert variables["DRIVE_TIMES"] == "on"
    assert "geo-routes:CalculateRoutes" in granted(stack, "WebhookFunction")
    assert "geo-" not in granted(stack, "DeliveryFunction")
