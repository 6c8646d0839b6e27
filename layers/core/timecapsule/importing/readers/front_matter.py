"""The YAML properties at the top of a note."""

import re
from typing import NamedTuple

import yaml

DATES = ("date", "created", "createdat", "creationdate", "datecreated", "createddate")
TAGS, PLACES, ACTIVITIES = ("tags", "tag"), ("location", "place"), ("activities", "activity")
KEPT = {"title", "mood", *DATES, *TAGS, *PLACES, *ACTIVITIES}
# Apps and plug-ins write these, so they show that a block is front matter, and are never writing.
_BOOKKEEPING = {
    *("id", "uid", "aliases", "alias", "author", "source", "cssclasses", "cssclass", "layout"),
    *("updated", "modified", "updatedat", "datemodified", "modificationdate"),
}
_BLOCK = re.compile(r"\s*+--- *\n((?:.*\n)*?)(?:---|\.\.\.) *(?:\n|\Z)")
_LONGEST, _DEEPEST, _MOST_ALIASES = 20_000, 10, 20
_HASH_WORD = re.compile(r" *#[^\s#].*")
_SENTENCE = re.compile(r"(?:(?<!\S)[^\W\d_]\S*+(?:\s++|$)){3}")


class Property(NamedTuple):
    name: str
    values: tuple[str, ...]  # As written: "no" and "007" stay text.
    is_nested: bool = False

    @property
    def key(self) -> str:
        return re.sub(r"[-_ ]", "", self.name.lower())

    @property
    def text(self) -> str:
        return ", ".join(self.values)

    @property
    def is_writing(self) -> bool:
        return self.key not in KEPT | _BOOKKEEPING and any(map(_SENTENCE.search, self.values))


def split_front_matter(source: str) -> tuple[list[Property], str]:
    """Its properties, and the rest. Whatever is not front matter stays in the rest, to be read as words."""
    block = _BLOCK.match(source[:_LONGEST])
    if block is None or (block.end() == _LONGEST < len(source)):
        return [], source
    properties = _properties(block[1]) if block[1].strip() else []
    if properties is None:
        return [], source
    # "Morning: a swim" between two rules is good YAML too.
    is_from_an_app = any(each.key in KEPT | _BOOKKEEPING for each in properties)
    has_plain_names = all(re.fullmatch(r"[a-z][\w?.-]*", each.name) for each in properties)
    return (properties, source[block.end() :]) if is_from_an_app or has_plain_names else ([], source)


def _properties(block: str) -> list[Property] | None:
    try:
        root = yaml.compose(block, yaml.CBaseLoader) if _is_within_bounds(block) else None
    except yaml.YAMLError:
        return None
    if not isinstance(root, yaml.MappingNode):
        return None
    properties = []
    for name, value in root.value:
        if not isinstance(name, yaml.ScalarNode):
            return None
        items = value.value if isinstance(value, yaml.SequenceNode) else [value]
        texts = [_text(item, block) for item in items if isinstance(item, yaml.ScalarNode)]
        values = tuple(text for text in texts if text not in ("", "null", "~"))
        properties.append(Property(name.value, values, is_nested=len(texts) < len(items)))
    return properties


def _is_within_bounds(block: str) -> bool:
    """Composing recurses into what is nested, and each alias repeats a value."""
    depth = aliases = 0
    for event in yaml.parse(block, yaml.CBaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        aliases += isinstance(event, yaml.AliasEvent)
        if depth > _DEEPEST or aliases > _MOST_ALIASES:
            return False
    return True


def _text(node: yaml.ScalarNode, block: str) -> str:
    """To YAML the ends of "title: Day #1" and "tags: #garden" are comments, but not to their writer."""
    rest = None if node.style else _HASH_WORD.match(block, node.end_mark.index)
    return f"{node.value}{rest[0] if rest else ''}".strip()
