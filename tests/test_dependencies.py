"""What the source imports is declared, and does not just come along with something else."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

ROOT = Path(__file__).parent.parent
PACKAGES = {"core", "storage", "tgbot"}
# Not installed on Windows, so its distribution cannot be looked up there.
PROVIDERS = {"uvloop": ["uvloop"]} | packages_distributions()


def project_name(requirement):
    return re.sub(r"[_.]", "-", re.match(r"[\w.-]+", requirement)[0]).lower()


def declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return set(map(project_name, project["dependencies"]))


def imported_by(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module


def test_every_package_that_is_imported_is_declared():
    files = (file for package in PACKAGES for file in (ROOT / package).rglob("*.py"))
    imported = {module.partition(".")[0] for file in files for module in imported_by(file)}
    third_party, ours = imported - PACKAGES - sys.stdlib_module_names, declared()
    assert "telegram" in third_party
    assert not {
        name for name in third_party if ours.isdisjoint(map(project_name, PROVIDERS.get(name, ())))
    }


def test_every_package_that_is_declared_is_pinned():
    pins = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
    assert not declared() - set(map(project_name, pins))
