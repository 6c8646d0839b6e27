"""Sealed copies of people's files."""

from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from typing import Any, NamedTuple

from botocore.exceptions import ClientError

from timecapsule.domain.person import Person
from timecapsule.storage.aws import Aws, named_errors
from timecapsule.storage.formats import Unreadable

_CHUNK_BYTES = 2**18


class FileLost(Unreadable):
    """It is gone or damaged, so waiting will not help."""


class StoredFile(NamedTuple):
    name: str
    size: int
    written_at: datetime


def folder_of(person_id: int) -> str:
    return f"media/{person_id}/"


def life_folder(person: Person) -> str:
    return f"{folder_of(person.id)}{person.life}/"


def name_of(person: Person, piece_id: str) -> str:
    return f"{life_folder(person)}{piece_id}.age"


class Bucket:
    def __init__(self, aws: Aws, name: str) -> None:
        self._aws = aws
        self.name = name

    def put(self, name: str, sealed: bytes) -> None:
        self._call("put_object", Key=name, Body=sealed)

    def get(self, name: str, within: range | None = None) -> bytes:
        """All of it, or the bytes in `within`. Raises FileLost."""
        with named_errors():
            return bytes(self._body(name, within).read())

    def chunks(self, name: str) -> Iterator[bytes]:
        """As `get`, a little at a time."""
        with named_errors(), closing(self._body(name)) as body:
            yield from body.iter_chunks(_CHUNK_BYTES)

    def copy(self, source: str, name: str) -> None:
        """Within S3, so it takes no memory here. A file that has been lost stays lost."""
        client = self._aws.client("s3")
        with named_errors():
            try:
                client.copy_object(
                    Bucket=self.name, Key=name, CopySource={"Bucket": self.name, "Key": source}
                )
            except ClientError as error:
                if error.response.get("Error", {}).get("Code") != "NoSuchKey":
                    raise

    def versions(self, prefix: str) -> Iterator[tuple[str, str]]:
        """The name and id of every version, delete markers included."""
        with named_errors():
            pages = self._aws.client("s3").get_paginator("list_object_versions")
            for page in pages.paginate(Bucket=self.name, Prefix=prefix):
                for version in (*page.get("Versions", ()), *page.get("DeleteMarkers", ())):
                    yield version["Key"], version["VersionId"]

    def files(self, prefix: str) -> Iterator[StoredFile]:
        with named_errors():
            pages = self._aws.client("s3").get_paginator("list_objects_v2")
            for page in pages.paginate(Bucket=self.name, Prefix=prefix):
                for file in page.get("Contents", ()):
                    yield StoredFile(file["Key"], file["Size"], file["LastModified"])

    def discard(self, name: str) -> None:
        """Unlike `destroy`, this can be undone until the bucket's old versions expire."""
        self._call("delete_object", Key=name)

    def destroy(self, name: str, version: str) -> None:
        self._call("delete_object", Key=name, VersionId=version)

    def _body(self, name: str, within: range | None = None) -> Any:
        client = self._aws.client("s3")
        part = {"Range": f"bytes={within.start}-{within.stop - 1}"} if within else {}
        try:
            return client.get_object(Bucket=self.name, Key=name, **part)["Body"]
        except client.exceptions.NoSuchKey:
            raise FileLost(name) from None

    def _call(self, operation: str, **request: Any) -> Any:
        with named_errors():
            return getattr(self._aws.client("s3"), operation)(Bucket=self.name, **request)
