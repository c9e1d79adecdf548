"""Check a written value against its key's declared type."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, ConfigDict, PydanticUserError, TypeAdapter
from typing_extensions import is_typeddict

_SAMPLE = 32  # a longer collection is checked at its ends, and at one item of each type


@dataclass(frozen=True, slots=True)
class TypeCheck:
    declared: Any
    converted: Any = None  # the field's whole annotation, when Pydantic converts the value for each node

    @classmethod
    def of(cls, declared: Any, schema: Any, key: str) -> "TypeCheck | None":
        if _names_a_type(declared, set()):  # the checker would warn of it, in the middle of the user's run
            declared = dict if is_typeddict(declared) else get_origin(declared)
            return cls(declared) if declared in (list, dict, set) and is_typeddict(schema) else None
        if not (isinstance(schema, type) and issubclass(schema, BaseModel) and key in schema.model_fields):
            return cls(declared)
        decorators = schema.__pydantic_decorators__
        validators: list[Any] = [
            *(found.info for found in decorators.model_validators.values()),
            *(
                found.info
                for found in decorators.field_validators.values()
                if {key, "*"} & {*found.info.fields}
            ),
        ]
        if any(validator.mode != "after" for validator in validators):
            return None  # the model's own code decides what it accepts
        extras = schema.model_fields[key].metadata
        return cls(declared, Annotated[declared, *extras] if extras else declared)

    def mismatch(self, value: Any) -> str | None:
        """How the value fails the type, as a clause such as "str is not a list", or None when it fits."""
        if type(value) is self.declared or _surely_fits(value, self.declared):
            return None
        # Imported late: most runs never get here, and it takes longer to import than they take to record.
        from typeguard import CollectionCheckStrategy, ForwardRefPolicy, TypeCheckError, check_type

        sample = _sample(value)
        try:
            check_type(
                sample,
                self.declared,
                collection_check_strategy=CollectionCheckStrategy.ALL_ITEMS,
                forward_ref_policy=ForwardRefPolicy.IGNORE,
            )
        except TypeCheckError as error:
            return None if self._converts(sample) else str(error).partition("\n")[0].rstrip(":")
        except Exception:  # a type that cannot be checked is no evidence
            return None
        return None

    def _converts(self, value: Any) -> bool:
        if self.converted is None:
            return False
        if hasattr(value, "__next__"):  # validating would use it up
            return True
        try:
            adapter = TypeAdapter(self.converted, config=ConfigDict(arbitrary_types_allowed=True))
        except PydanticUserError:  # the type brings its own config
            adapter = TypeAdapter(self.converted)
        with suppress(Exception):
            adapter.validate_python(value)
            return True
        return False


def _surely_fits(value: Any, declared: Any) -> bool:
    """The usual cases, at the speed of `set(map(type, …))`."""
    origin = get_origin(declared)
    if origin in (Union, UnionType):
        return any(_surely_fits(value, option) for option in get_args(declared))
    if origin is None or not get_args(declared):
        return _class_fits(type(value), origin or declared)
    if origin is not type(value) or origin not in (list, set, dict):
        return False
    groups = (value, value.values()) if origin is dict else (value,)
    return all(
        _class_fits(kind, wanted)
        for group, wanted in zip(groups, get_args(declared), strict=False)
        for kind in set(map(type, group))
    )


def _names_a_type(declared: Any, seen: set[int]) -> bool:
    """Whether an annotation holds a string that nothing will resolve, as `list["Tree"]` does."""
    if id(declared) in seen or get_origin(declared) is Literal:
        return False
    seen.add(id(declared))
    parts = tuple(declared.__annotations__.values()) if is_typeddict(declared) else get_args(declared)
    parts = parts[:1] if get_origin(declared) is Annotated else parts
    return any(isinstance(part, str) or _names_a_type(part, seen) for part in parts)


def _class_fits(kind: type, declared: Any) -> bool:
    return declared is Any or declared in kind.__mro__ or (declared is float and kind is int)


def _sample(value: Any) -> Any:
    if type(value) is list and len(value) > 2 * _SAMPLE:
        return [
            *value[:_SAMPLE],
            *dict(zip(map(type, value), value, strict=True)).values(),
            *value[-_SAMPLE:],
        ]
    if type(value) is dict and len(value) > 16 * _SAMPLE:
        return dict(islice(value.items(), 16 * _SAMPLE))
    return value
