"""Collects every text in `timecapsule.messages` into the gettext catalogue that translations start from."""

from io import BytesIO

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from timecapsule.messages.language import LOCALES

TEMPLATE = LOCALES / "messages.pot"


def collect() -> Catalog:
    catalogue = Catalog(project="Time Capsule")
    keywords = {"text": (1,), "text_in": ((1, "c"), 2), "plural": (1, 2)}
    for file, _, message, _, context in extract_from_dir(LOCALES.parent, keywords=keywords):
        catalogue.add(message, locations=[(file, 0)], context=context)
    return catalogue


def as_template(catalogue: Catalog) -> bytes:
    """Without a header or line numbers, so that it changes only when a text does."""
    output = BytesIO()
    write_po(output, catalogue, width=110, omit_header=True, include_lineno=False)
    return output.getvalue()


if __name__ == "__main__":
    TEMPLATE.parent.mkdir(exist_ok=True)
    TEMPLATE.write_bytes(as_template(collect()))
