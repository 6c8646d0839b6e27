"""Runs the SAM command line, but prints the settings of a container where it would start one.

SAM's Python runs this file, so it imports nothing from the project. It opens no connection.
"""

import json
import sys
from typing import Any
from unittest import mock

from samcli.cli.main import cli  # type: ignore[import-not-found]

_CONTEXT = "samcli.commands.local.cli_common.invoke_context"


def _refuse_connections(event: str, arguments: tuple[Any, ...]) -> None:
    if event in ("socket.connect", "socket.getaddrinfo"):
        sys.exit(f"SAM tried to open a connection: {arguments}")


def main() -> None:
    sys.addaudithook(_refuse_connections)
    with (
        mock.patch(f"{_CONTEXT}.InvokeContext._add_account_id_to_global"),  # It asks AWS.
        mock.patch(f"{_CONTEXT}.InvokeContext._get_container_manager") as get_manager,
        mock.patch(f"{_CONTEXT}.InvokeContext.lambda_runtime") as runtime,
    ):

        def print_settings(function: Any, event: str, *_: Any, **__: Any) -> None:
            network, variables = get_manager.call_args.args[0], function.env_vars.resolve()
            print(json.dumps({"network": network, "variables": variables, "event": json.loads(event)}))

        runtime.invoke.side_effect = print_settings
        cli(prog_name="sam")


if __name__ == "__main__":
    main()
