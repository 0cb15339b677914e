"""What the buttons of /admin carry. From anyone but an owner, they are not buttons at all."""

from storage.admin import Measure, Span
from tgbot.chat.screens.buttons import Press


class ForOwners(Press): ...


class Overview(ForOwners, code="admin"):
    span: Span


class FindPeople(ForOwners, code="people"): ...


class ShowPerson(ForOwners, code="person"):
    person: int


class OpenTables(ForOwners, code="tables"):
    page: int


class Record(ForOwners, code="record"):
    page: int


class Propose(ForOwners, code="propose"):
    measure: Measure
    # A person's id, a table's, or nothing.
    subject: str


class Confirm(Propose, code="confirm"):
    asked_at: int


class CallOff(ForOwners, code="calloff"): ...
