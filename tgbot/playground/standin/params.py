"""A call's parameters, read alike from a query string, a form or JSON."""

import json
from dataclasses import dataclass
from typing import Any, TypeVar

from tgbot.playground.standin.errors import Refused

Json = dict[str, Any]
T = TypeVar("T")


@dataclass(frozen=True)
class Upload:
    name: str
    content: bytes


class Params(Json):
    def text(self, name: str) -> str:
        value = self.get(name)
        return "" if value is None else str(value)

    def flag(self, name: str) -> bool:
        return self.text(name).lower() in ("true", "yes", "1")

    def number(self, name: str) -> int | None:
        try:
            return int(self.text(name))
        except ValueError:
            return None

    def decoded(self, name: str, shape: type[T]) -> T:
        """A JSON object or array, which forms carry as text. Empty when it is missing."""
        value = self.get(name) or shape()
        try:
            value = json.loads(value) if isinstance(value, str) else value
        except ValueError:
            value = None
        if not isinstance(value, shape):
            raise Refused(f"can't parse {name.replace('_', ' ')} JSON object")
        return value
