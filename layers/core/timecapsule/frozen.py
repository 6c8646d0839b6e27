"""Frozen dataclasses that are quick to define.

`@dataclass(frozen=True)` compiles six methods for each class, which is a seventh of a cold start. `@frozen`
makes the same dataclass with methods that are written once, here. It takes no options, and of a field's
options it honours `default`, `default_factory`, `kw_only`, `compare`, `repr` and `metadata`.
"""

from collections.abc import Callable
from dataclasses import MISSING, FrozenInstanceError, dataclass, field, fields
from typing import Any, NoReturn, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(kind: type[T]) -> type[T]:
    kind.__doc__ = kind.__doc__ or kind.__name__  # Or `dataclass` would work out a signature to put there.
    record: Any = dataclass(init=False, repr=False, eq=False)(kind)
    compared = [each.name for each in fields(record) if each.compare]

    def values(self: T) -> tuple[object, ...]:
        return tuple(map(self.__dict__.__getitem__, compared))

    def equals(self: T, other: Any) -> Any:
        return values(self) == values(other) if type(other) is type(self) else NotImplemented

    record.__init__, record.__eq__, record.__repr__ = _init_for(record), equals, _repr
    record.__setattr__ = record.__delattr__ = _refuse
    if "__hash__" not in vars(record):
        record.__hash__ = lambda self: hash(values(self))
    return kind


def _init_for(record: Any) -> Callable[..., None]:
    every = fields(record)
    names, in_order = {each.name for each in every}, [each.name for each in every if not each.kw_only]
    defaults = {each.name: each.default for each in every if each.default is not MISSING}
    factories = [(each.name, each.default_factory) for each in every if each.default_factory is not MISSING]
    post_init = getattr(record, "__post_init__", None)

    def init(self: object, /, *unnamed: object, **named: object) -> None:
        given = len(unnamed) + len(named)
        named.update(zip(in_order, unnamed, strict=False))
        values = self.__dict__
        values.update(defaults, **named)
        for name, make in factories:
            if name not in values:
                values[name] = make()
        if len(named) != given or values.keys() != names:
            raise TypeError(f"These values do not fit the fields of {record.__name__}")
        if post_init:
            post_init(self)

    return init


def _repr(self: Any) -> str:
    shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"


def _refuse(self: object, name: str, *_: object) -> NoReturn:
    raise FrozenInstanceError(f"cannot change field {name!r}")
