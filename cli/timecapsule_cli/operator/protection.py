"""What keeps the table and the bucket from being deleted or replaced."""

import json
from collections.abc import Iterator
from typing import Any

from timecapsule_cli.operator.finding import Fault, Finding
from timecapsule_cli.operator.samconfig import how_to_set
from timecapsule_cli.operator.stack import Stack

# Deletion protection does not stop a replacement. A stack policy does, and SAM cannot set one.
_ALLOW_UPDATES = {"Effect": "Allow", "Action": "Update:*", "Principal": "*", "Resource": "*"}
_FORBID_REPLACEMENT = {
    "Effect": "Deny",
    "Action": ["Update:Replace", "Update:Delete"],
    "Principal": "*",
    "Resource": ["LogicalResourceId/Table", "LogicalResourceId/Bucket"],
}


def forbid_replacement(stack: Stack) -> None:
    """Adds to the operator's own policy, if the stack has one."""
    statements = _policy_statements(stack) or [_ALLOW_UPDATES]
    if _FORBID_REPLACEMENT not in statements:
        policy = json.dumps({"Statement": [*statements, _FORBID_REPLACEMENT]})
        stack.aws.client("cloudformation").set_stack_policy(StackName=stack.name, StackPolicyBody=policy)


def check_protection(stack: Stack) -> Iterator[Finding]:
    table = stack.aws.client("dynamodb").describe_table(TableName=stack.table.name)["Table"]
    if stack.parameters.get("DeletionProtection") != "true":
        yield Fault("The table can be deleted.", how_to_set("DeletionProtection", "true"))
    elif not table.get("DeletionProtectionEnabled"):  # Turned off by hand, which no deployment undoes.
        yield Fault(
            "The table can be deleted.",
            f"Run aws dynamodb update-table --table-name {stack.table.name} --deletion-protection-enabled",
        )
    if _FORBID_REPLACEMENT not in _policy_statements(stack):
        yield Fault("A deployment could replace the table or the bucket.", "Run timecapsule setup.")


def _policy_statements(stack: Stack) -> list[Any]:
    reply = stack.aws.client("cloudformation").get_stack_policy(StackName=stack.name)
    statements = json.loads(reply.get("StackPolicyBody") or "{}").get("Statement", [])
    return statements if isinstance(statements, list) else [statements]
