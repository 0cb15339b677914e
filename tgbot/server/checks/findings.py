"""One line of the report."""

from enum import StrEnum
from typing import NamedTuple


class Verdict(StrEnum):
    OK = "ok"
    # The bot can run all the same.
    WARNING = "warning"
    FAILED = "FAILED"


class Finding(NamedTuple):
    verdict: Verdict
    text: str
    remedy: str = ""
    # The detail may name a host, a path or an account, so a report for sharing leaves it out.
    detail: str = ""

    def shown(self, *, with_detail: bool) -> str:
        detail = f": {self.detail}" if self.detail and with_detail else ""
        remedy = f"\n{'':9}{self.remedy}" if self.remedy else ""
        return f"{self.verdict:9}{self.text}{detail}{remedy}"


def ok(text: str, detail: str = "") -> Finding:
    return Finding(Verdict.OK, text, detail=detail)


def warning(text: str, remedy: str = "", detail: str = "") -> Finding:
    return Finding(Verdict.WARNING, text, remedy, detail)


def failure(text: str, remedy: str = "", detail: str = "") -> Finding:
    return Finding(Verdict.FAILED, text, remedy, detail)
