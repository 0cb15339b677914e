"""/report: whom, and for what."""

from collections.abc import Mapping

from tgbot.chat.screens import buttons
from tgbot.chat.screens.buttons import Complaint
from tgbot.chat.screens.screen import Button, Row, Screen, paragraphs, rows_of_names
from tgbot.locales import Say


def whom_screen(say: Say, names: Mapping[str, str]) -> Screen:
    """The names are by ticket."""
    if not names:
        return Screen(paragraphs(say("report-nobody"), say("report-by-name")))
    return Screen(paragraphs(say("report-whom"), say("report-by-name")), _choices(say, names))


def whom_of_match_screen(say: Say, names: Mapping[str, str]) -> Screen:
    return Screen(say("report-whom-of-match" if names else "report-nobody"), _choices(say, names))


def why_screen(say: Say, ticket: str, name: str) -> Screen:
    reasons = tuple(
        Button(say.plain(f"button-report-{one}"), buttons.Report(ticket, one).data)
        for one in Complaint
    )
    # One row, where no name was, so that a double tap on a name reports nothing.
    return Screen(say("report-why", name=name), ((*reasons, _cancel(say)),))


def _choices(say: Say, names: Mapping[str, str]) -> tuple[Row, ...]:
    choices = [Button(name, buttons.ReportWhom(ticket).data) for ticket, name in names.items()]
    return *rows_of_names(choices), (_cancel(say),)


def _cancel(say: Say) -> Button:
    return Button(say.plain("button-cancel"), buttons.NoReport().data)
