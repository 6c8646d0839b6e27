"""What `sam deploy` has saved: where it put the stack, and the parameters that it will send again."""

import json
import re
import tomllib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from timecapsule_cli.operator.failure import Failure
from timecapsule_cli.operator.files import read_text

_FILE = Path("samconfig.toml")
_DEPLOY_SECTION = re.compile(r"^(\[default\.deploy\.parameters\].*\n)((?:(?!\[).*\n)*)", re.MULTILINE)
_SAVED_PARAMETERS = re.compile(r"^parameter_overrides *=.*\n", re.MULTILINE)


def deploy_settings() -> dict[str, str]:
    if not _FILE.exists():
        return {}
    try:
        default = tomllib.loads(read_text(_FILE)).get("default", {})
        shared, own = (default.get(section, {}).get("parameters", {}) for section in ("global", "deploy"))
        return {name: value for name, value in (shared | own).items() if isinstance(value, str)}
    except (tomllib.TOMLDecodeError, AttributeError, TypeError) as error:
        raise Failure(f"{_FILE} cannot be read ({error}). Mend it, or give --stack and --region.") from None


def how_to_set(parameter: str, value: str) -> str:
    """Given any parameter, SAM ignores the saved ones and keeps the stack's own value for the rest."""
    return f"Run sam build && sam deploy --parameter-overrides {parameter}={value} && timecapsule setup"


def is_saved_stack(name: str | None, region: str | None, profile: str | None) -> bool:
    """Whether these options mean the stack that a plain `sam deploy` here would update."""
    with suppress(Failure):
        saved = deploy_settings()
        given = {"stack_name": name, "region": region, "profile": profile}
        return "stack_name" in saved and all(value in (None, saved.get(key)) for key, value in given.items())
    return False


def save_parameters(parameters: Mapping[str, str]) -> bool:
    """Saves the stack's live parameters, so that no later deployment goes back to old ones or to defaults.

    Changes only their line, since git tracks the file. Returns whether it differed.
    """
    before = read_text(_FILE).rstrip("\n") + "\n"
    quoted = ((name, value.replace('"', r"\"")) for name, value in sorted(parameters.items()))
    wanted = " ".join(f'{name}="{value}"' for name, value in quoted)
    if deploy_settings().get("parameter_overrides") == wanted:
        return False
    line = f"parameter_overrides = {json.dumps(wanted, ensure_ascii=False)}\n"
    after = _DEPLOY_SECTION.sub(lambda found: found[1] + line + _SAVED_PARAMETERS.sub("", found[2]), before)
    with suppress(tomllib.TOMLDecodeError, KeyError):
        if tomllib.loads(after)["default"]["deploy"]["parameters"]["parameter_overrides"] == wanted:
            _FILE.write_text(after, encoding="utf-8")
            return True
    raise Failure(
        f"The stack's settings could not be saved in {_FILE}, so a plain sam deploy may change them. "
        f"Make this their only line under [default.deploy.parameters]: {line.strip()}"
    )
