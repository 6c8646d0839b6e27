"""The layer's copy of botocore's data is cut down, and must still say what the whole of it says."""

import re
import runpy
import shutil
import sys
from pathlib import Path

import boto3
import botocore.session
import pytest
from botocore.loaders import Loader

from timecapsule_cli.harness.sources import project_root, read_template

WHOLE = Path(Loader.BUILTIN_DATA_PATH)
CALLS = {
    "dynamodb": lambda client: client.query(TableName="table"),
    "ssm": lambda client: client.get_parameter(Name="name"),
}


class NotSent(Exception):
    pass


@pytest.fixture
def trimmed(tmp_path, monkeypatch):
    for file in WHOLE.glob("*.json"):
        shutil.copy(file, tmp_path)
    services = (*CALLS, "events")
    for service in services:
        shutil.copytree(WHOLE / service, tmp_path / service)
    monkeypatch.setattr(sys, "argv", ["trim_sdk.py", str(tmp_path), *services])
    runpy.run_path(str(project_root() / "layers/core/trim_sdk.py"), run_name="__main__")
    return tmp_path


def addresses(folder, service, regions):
    """Where a call would go in each region, and the region and service that it is signed for."""

    def stop(request, **_):
        raise NotSent(request.url.rstrip("/"), request.headers["Authorization"].split(b"/")[2:4])

    session = botocore.session.Session()
    session.register_component("data_loader", Loader([str(folder)], include_default_search_paths=False))
    session.register("before-send", stop)
    found = {}
    for region in regions:
        with pytest.raises(NotSent) as stopped:
            CALLS[service](session.create_client(service, region))
        found[region] = stopped.value.args
    return found


def test_every_call_that_a_role_allows_is_kept(trimmed):
    allowed = set(re.findall(r"'(dynamodb|events|ssm):([A-Z]\w+)'", str(read_template())))
    loader = Loader([str(trimmed)], include_default_search_paths=False)
    kept = {
        (service, name)
        for service, _ in allowed
        for name in loader.load_service_model(service, "service-2")["operations"]
    }
    # A transaction is allowed by its parts.
    assert allowed ^ kept == {("dynamodb", "ConditionCheckItem"), ("dynamodb", "TransactWriteItems")}


@pytest.mark.parametrize("service", CALLS)
def test_every_region_keeps_its_address(trimmed, service, monkeypatch):
    monkeypatch.delenv("AWS_ENDPOINT_URL", raising=False)
    session = boto3.Session()
    partitions = session.get_available_partitions()
    regions = [region for each in partitions for region in session.get_available_regions("lambda", each)]
    regions.append("eu-east-9")  # One that opens after this release.
    assert len(regions) > 30
    assert addresses(trimmed, service, regions) == addresses(WHOLE, service, regions)
