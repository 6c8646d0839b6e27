"""Where `sam deploy` put the stack, so that the operator need not say it twice."""

import tomllib
from pathlib import Path

from timecapsule_cli.operator.failure import Failure
from timecapsule_cli.operator.files import read_text

_FILE = Path("samconfig.toml")


def deploy_settings() -> dict[str, str]:
    if not _FILE.exists():
        return {}
    try:
        default = tomllib.loads(read_text(_FILE)).get("default", {})
        shared, own = (default.get(section, {}).get("parameters", {}) for section in ("global", "deploy"))
        return {name: value for name, value in (shared | own).items() if isinstance(value, str)}
    except (tomllib.TOMLDecodeError, AttributeError, TypeError) as error:
        raise Failure(f"{_FILE} cannot be read ({error}). Mend it, or give --stack and --region.") from None
