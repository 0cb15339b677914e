"""The names and arguments that other programs may rely on. Keep this release's as a fixture:

python -m tests.support.surface NAME
"""

import ast
import inspect
import pkgutil
import sys
from enum import EnumType
from importlib import import_module
from pathlib import Path

SURFACES = Path(__file__).parents[1] / "fixtures" / "surface"
PACKAGES = ("core", "storage")
ENTRY_POINT = "tgbot.cli:main"
# Alembic runs it as a script, and nothing else can import it.
MIGRATION_SCRIPT = "storage.migrations.env"


def describe(name):
    """`core.cards:DECK`, or `core.lobby:Lobby(individual=..., seats=..., reserved=...)`."""
    value = pkgutil.resolve_name(name)
    if not takes_arguments(value):
        return name
    parameters = [
        one.replace(annotation=one.empty, default=one.empty if one.default is one.empty else ...)
        for one in inspect.signature(value).parameters.values()
    ]
    return name + str(inspect.Signature(parameters)).replace("=Ellipsis", "=...")


def takes_arguments(value):
    if inspect.isclass(value) and not isinstance(value, EnumType):
        return any(map(inspect.isfunction, (value.__init__, value.__new__)))
    return callable(value) and inspect.isroutine(value)


def public_names():
    for package in map(import_module, PACKAGES):
        inside = pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
        for module in (package.__name__, *(one.name for one in inside)):
            if module != MIGRATION_SCRIPT:
                yield from _names_in(import_module(module))
    yield ENTRY_POINT


def _names_in(module):
    defined = _defined_by(ast.parse(Path(module.__file__).read_bytes()))
    for name in _public({*defined, *getattr(module, "__all__", ())}):
        yield f"{module.__name__}:{name}"
        value = getattr(module, name)
        if inspect.isclass(value) and value.__module__ == module.__name__:
            # A field is among its class's arguments already.
            members = {*vars(value), *getattr(value, "__members__", ())}
            members -= set(inspect.get_annotations(value))
            yield from (f"{module.__name__}:{name}.{member}" for member in _public(members))


def _defined_by(node):
    """What the code binds at its top level, other than by importing."""
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        yield node.name
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        yield node.id
    elif not isinstance(node, ast.comprehension):
        for child in ast.iter_child_nodes(node):
            yield from _defined_by(child)


def _public(names):
    return sorted(name for name in names if not name.startswith("_"))


if __name__ == "__main__":
    lines = (f"{describe(name)}\n" for name in public_names())
    (SURFACES / f"{sys.argv[1]}.txt").write_text("".join(lines), encoding="utf-8")
