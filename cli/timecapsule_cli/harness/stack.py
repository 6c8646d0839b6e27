"""The resources of template.yaml, deployed into the local AWS."""

import io
import json
import time
import zipfile
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

import pyrage

from timecapsule_cli.harness.clock import real_now
from timecapsule_cli.harness.cloud import Cloud
from timecapsule_cli.harness.sources import read_template
from timecapsule_cli.harness.telegram.api import TOKEN

Json = dict[str, Any]

WEBHOOK_SECRET = "local-webhook-secret"
INVITE_CODE = "local-invite"
_CODE_BUCKET = "harness-code"
_CREDENTIALS_REUSED_SECONDS = 600  # Of the hour that they last.


class Stack:
    """A stack that exists already, with the secrets that set-up would give it."""

    def __init__(self, cloud: Cloud, name: str) -> None:
        self.cloud, self.name = cloud, name
        formation = cloud.client("cloudformation")
        resources = formation.list_stack_resources(StackName=name)["StackResourceSummaries"]
        self.ids: dict[str, str] = {r["LogicalResourceId"]: r["PhysicalResourceId"] for r in resources}
        self.table, self.bucket = self.ids["Table"], self.ids["Bucket"]
        outputs = formation.describe_stacks(StackName=name)["Stacks"][0]["Outputs"]
        self.webhook_url: str = next(o["OutputValue"] for o in outputs if o["OutputKey"] == "WebhookUrl")
        self._issued: dict[str, tuple[float, Json]] = {}
        self.key = pyrage.x25519.Identity.generate()
        self.secrets = {
            "bot-token": TOKEN,
            "webhook-secret": WEBHOOK_SECRET,
            "invite-code": INVITE_CODE,
            "seal-public-key": str(self.key.to_public()),
            "seal-private-key": str(self.key),
        }

    def stored_secrets(self) -> dict[str, str]:
        found = self._all(
            "ssm", "get_parameters_by_path", "Parameters", Path=f"/{self.name}", WithDecryption=True
        )
        return {parameter["Name"].rpartition("/")[2]: parameter["Value"] for parameter in found}

    def set_secret(self, name: str, value: str | None) -> None:
        ssm, path = self.cloud.client("ssm"), f"/{self.name}/{name}"
        if value is None:
            ssm.delete_parameter(Name=path)
        else:
            ssm.put_parameter(Name=path, Value=value, Type="SecureString", Overwrite=True)

    def reset_secrets(self) -> None:
        stored = self.stored_secrets()
        for name in stored.keys() | self.secrets.keys():
            if stored.get(name) != self.secrets.get(name):
                self.set_secret(name, self.secrets.get(name))

    def configuration(self, function: str) -> Json:
        found: Json = self.cloud.client("lambda").get_function_configuration(FunctionName=self.ids[function])
        return found

    def environment(self, function: str) -> dict[str, str]:
        """The variables that Lambda would give a function, with its role's credentials for 50 minutes."""
        configuration = self.configuration(function)
        keys = self._credentials(configuration["Role"], function)
        return {
            **configuration["Environment"]["Variables"],
            "AWS_ENDPOINT_URL": self.cloud.url,
            "AWS_LAMBDA_FUNCTION_NAME": self.ids[function],
            "AWS_ACCESS_KEY_ID": keys["AccessKeyId"],
            "AWS_SECRET_ACCESS_KEY": keys["SecretAccessKey"],
            "AWS_SESSION_TOKEN": keys["SessionToken"],
        }

    def _credentials(self, role: str, function: str) -> Json:
        issued_at, known = self._issued.get(role, (0.0, {}))
        if known and real_now().timestamp() - issued_at < _CREDENTIALS_REUSED_SECONDS:
            return known
        # As deployed, only Lambda may assume the role. Its permissions are left as they are.
        trust = {"Effect": "Allow", "Action": "sts:AssumeRole"}
        principal = {"Service": "lambda.amazonaws.com", "AWS": f"arn:aws:iam::{role.split(':')[4]}:root"}
        self.cloud.client("iam").update_assume_role_policy(
            RoleName=role.rpartition("/")[2],
            PolicyDocument=json.dumps(
                {"Version": "2012-10-17", "Statement": [trust | {"Principal": principal}]}
            ),
        )
        keys: Json = self.cloud.client("sts").assume_role(RoleArn=role, RoleSessionName=function)[
            "Credentials"
        ]
        self._issued[role] = real_now().timestamp(), keys
        return keys

    def items(self) -> list[Json]:
        """Every item, in DynamoDB's own form."""
        return self._all("dynamodb", "scan", "Items", TableName=self.table, ConsistentRead=True)

    def objects(self) -> dict[str, bytes]:
        keys = [entry["Key"] for entry in self._all("s3", "list_objects_v2", "Contents", Bucket=self.bucket)]
        s3 = self.cloud.client("s3")
        return {key: s3.get_object(Bucket=self.bucket, Key=key)["Body"].read() for key in keys}

    def object_versions(self) -> list[Json]:
        """Old versions and delete markers too."""
        pages = self.cloud.client("s3").get_paginator("list_object_versions").paginate(Bucket=self.bucket)
        return [entry for page in pages for entry in page.get("Versions", []) + page.get("DeleteMarkers", [])]

    def next_wake(self) -> datetime | None:
        found = self.cloud.client("dynamodb").query(
            TableName=self.table,
            IndexName="wake",
            KeyConditionExpression="wake_shard = :shard",
            ExpressionAttributeValues={":shard": {"S": "all"}},
            Limit=1,
        )["Items"]
        return datetime.fromtimestamp(float(found[0]["wake_at"]["N"]), UTC) if found else None

    def empty(self) -> None:
        deletions = [
            {"DeleteRequest": {"Key": {"pk": item["pk"], "sk": item["sk"]}}} for item in self.items()
        ]
        for start in range(0, len(deletions), 25):
            self.cloud.client("dynamodb").batch_write_item(
                RequestItems={self.table: deletions[start : start + 25]}
            )
        for entry in self.object_versions():
            self.cloud.client("s3").delete_object(
                Bucket=self.bucket, Key=entry["Key"], VersionId=entry["VersionId"]
            )

    def _all(self, service: str, operation: str, field: str, **request: Any) -> list[Json]:
        pages = self.cloud.client(service).get_paginator(operation).paginate(**request)
        return [entry for page in pages for entry in page.get(field, [])]


def deploy(cloud: Cloud, name: str, parameters: Mapping[str, str]) -> Stack:
    """Deploys the template. Its functions hold no product code, which `functions.Function` runs instead."""
    formation = cloud.client("cloudformation")
    formation.create_stack(
        StackName=name,
        TemplateBody=json.dumps(_local_template(_upload_idle_code(cloud))),
        Parameters=[
            {"ParameterKey": key, "ParameterValue": value}
            for key, value in {"LocalEndpoint": cloud.url, **parameters}.items()
        ],
        Capabilities=["CAPABILITY_IAM", "CAPABILITY_AUTO_EXPAND"],
    )
    while (state := formation.describe_stacks(StackName=name)["Stacks"][0])["StackStatus"].endswith(
        "PROGRESS"
    ):
        time.sleep(0.03)
    if state["StackStatus"] != "CREATE_COMPLETE":
        raise RuntimeError(
            f"The template did not deploy: {state.get('StackStatusReason', state['StackStatus'])}"
        )
    return Stack(cloud, name)


def _upload_idle_code(cloud: Cloud) -> str:
    code = io.BytesIO()
    with zipfile.ZipFile(code, "w") as archive:
        archive.writestr(zipfile.ZipInfo("app.py"), "def handler(event, context):\n    return None\n")
    cloud.client("s3").create_bucket(Bucket=_CODE_BUCKET)
    cloud.client("s3").put_object(Bucket=_CODE_BUCKET, Key="idle.zip", Body=code.getvalue())
    return f"s3://{_CODE_BUCKET}/idle.zip"


def _local_template(code: str) -> Json:
    template = read_template()
    del template["Resources"]["BucketPolicy"]  # It demands TLS, which the emulator does not speak.
    for resource in template["Resources"].values():
        properties = resource.get("Properties", {})
        properties |= dict.fromkeys(properties.keys() & {"CodeUri", "ContentUri"}, code)
    return template
