"""A person's words, to keep: as JSON for programs and as a book for people."""

from timecapsule.render.export.archive import Archive
from timecapsule.render.export.book import book_chunks
from timecapsule.render.export.data import json_chunks
from timecapsule.render.export.files import file_name, media_type
from timecapsule.render.export.packing import write_page, write_zip

__all__ = ["Archive", "book_chunks", "file_name", "json_chunks", "media_type", "write_page", "write_zip"]
