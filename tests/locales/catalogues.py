"""What the catalogues hold, and what the source asks of them."""

import ast
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from fluent.syntax import ast as fluent
from fluent.syntax.visitor import Visitor

import tgbot
from core.cards import Colour
from core.computers import Level
from core.computers.hints import Because
from core.events import Why
from core.kinds import Kind
from core.lesson import Point
from core.options import CHOICES, SWITCHES, Pace
from core.outcome import Verdict
from core.progress.achievements import ACHIEVEMENTS
from core.progress.challenges import CHALLENGES
from core.progress.experience import TITLES
from core.progress.gain import Unrated
from core.progress.shop import ITEMS
from core.refusals import Reason
from core.review.verdicts import Mark, Story
from storage.admin import Measure, Span
from storage.progress.boards import Board
from storage.progress.wardrobe import Purchase
from storage.reports import Complaint
from tgbot.chat.admin.alerts import Service
from tgbot.chat.buttons import Shortcut
from tgbot.chat.settings.screens import ACCESS, ACCESS_OPTIONS, PAGES, TOPICS
from tgbot.chat.table.screens.keyboard import ACTS
from tgbot.chat.updates.routes import COMMANDS
from tgbot.features.quick import WaitEnd
from tgbot.locales import catalogue_of
from tgbot.tables.view import Ending, Phrase

SOURCE = Path(tgbot.__file__).parent
KEY_LIKE = re.compile(r"[a-z]+(-[a-z]+)+")
# The calls that take a key. Only `say` reads markup.
SPEAKERS = ("say", "plain", "toast", "Declined", "NoSeat")

_RULES = [switch.replace("_", "-") for switch in SWITCHES]
# The keys that are put together at run time, and what each is made from.
_FAMILIES = {
    "about-{}": ACCESS_OPTIONS,
    "achievement-{}": [one.id for one in ACHIEVEMENTS],
    "achievement-{}-goal": [one.id for one in ACHIEVEMENTS],
    "admin-this-{}": Span,
    "alert-{}-back": Service,
    "alert-{}-failing": Service,
    "app-{}": ["computer", "stand-in"],
    "app-switch-{}": ["sound", "haptics", "reactions"],
    "app-verdict-{}": [one for one in Verdict if not one.is_played],
    "ask-{}": Measure,
    "button-{}": [*(act.value for act in ACTS), *Measure],
    "button-report-{}": Complaint,
    "button-span-{}": Span,
    "button-ranking-{}": Board,
    "button-to-{}": Shortcut,
    "button-settings-{}": [*PAGES, ACCESS, TOPICS],
    "challenge-{}": [one.id for one in CHALLENGES],
    "closed-{}": set(Ending) - {Ending.FINISHED},
    "colour-{}": [colour.name.lower() for colour in Colour],
    "command-{}": [command.name for command in COMMANDS if command.listed],
    "computers-{}": [level.value for level in Level],
    "done-{}": Measure,
    "gain-unrated-{}": Unrated,
    "hint-{}": [because.value for because in Because],
    "history-{}": [Verdict.LEFT, Verdict.NOTHING],
    "item-{}": ITEMS,
    "lesson-{}": Point,
    "level-{}": TITLES,
    "move-drew-{}": [why.value for why in Why],
    "option-{}": {*CHOICES, "language", *ACCESS_OPTIONS} - {*SWITCHES},
    "pace-{}": [pace.value for pace in Pace],
    "phrase-{}": Phrase,
    "purchase-{}": [outcome.value for outcome in Purchase],
    "quick-{}": [end for end in WaitEnd if end.is_unexpected],
    "ranking-{}": Board,
    "ranking-empty-{}": Board,
    "ranking-score-{}": Board,
    "refused-{}": [reason.value for reason in Reason],
    "reported-{}": Complaint,
    "review-lost-{}": Story,
    "review-tried-{}": Mark,
    "review-won-{}": Story,
    "rule-{}": _RULES,
    "rule-{}-explained": _RULES,
    "stats-{}-unranked": Board,
    "stop-{}": ["unreachable", "signed-out", "expired", "banned", "elsewhere"],
    "table-{}": [kind for kind in Kind if not kind.traits.is_shown_in_group],
}
BUILT_KEYS = {form.format(one) for form, members in _FAMILIES.items() for one in members}
# And those that the page's scripts name outright.
BUILT_KEYS |= {
    key
    for script in (SOURCE / "app/static").rglob("*.js")
    for key in re.findall(r'"((?:app|stop)-[a-z-]+)"', script.read_text("utf-8"))
}


class Entry(Visitor):
    """One message, with those that it refers to: its placeholders, and all its variants' words."""

    def __init__(self, message, others):
        self.placeholders, self.references, self.choices = set(), set(), []
        self.words = ""
        self._others = others
        self.visit(message.value)

    def visit_MessageReference(self, node):  # noqa: N802
        self.references.add(node.id.name)
        self.visit(self._others[node.id.name].value)

    def visit_SelectExpression(self, node):  # noqa: N802
        self.choices.append(node)
        self.generic_visit(node)

    def visit_VariableReference(self, node):  # noqa: N802
        self.placeholders.add(node.id.name)

    def visit_TextElement(self, node):  # noqa: N802
        self.words += node.value + "\n"


class Use(NamedTuple):
    key: str
    speaker: str
    # None when the call unpacks some.
    arguments: set[str] | None


@cache
def resource(language):
    return [one for file in catalogue_of(language) for one in file.body]


@cache
def catalogue(language):
    messages = {one.id.name: one for one in resource(language) if isinstance(one, fluent.Message)}
    return {key: Entry(message, messages) for key, message in messages.items()}


def strings_in(*folders):
    return {node.value for node in _nodes(*folders) if _is_string(node)}


def uses():
    """Each call that names its key outright."""
    for node in _nodes():
        if isinstance(node, ast.Call) and node.args:
            speaker = getattr(node.func, "attr", None) or getattr(node.func, "id", None)
            names = {keyword.arg for keyword in node.keywords}
            for key in _choices(node.args[0]) if speaker in SPEAKERS else ():
                yield Use(key, speaker, None if None in names else names)


@cache
def plain_keys():
    """All but those that the source is seen to send as HTML, and in no other way."""
    as_html = {use.key for use in uses() if use.speaker == "say"}
    as_html |= {f"ranking-{board}" for board in Board}
    as_html |= {key for key in BUILT_KEYS if key.startswith("alert-")}
    as_html -= {use.key for use in uses() if use.speaker != "say"}
    return catalogue("en").keys() - as_html


@cache
def _nodes(*folders):
    files = (file for folder in folders or [""] for file in (SOURCE / folder).rglob("*.py"))
    ours = (file for file in files if "playground" not in file.relative_to(SOURCE).parts)
    return [node for file in ours for node in ast.walk(ast.parse(file.read_text("utf-8")))]


def _choices(node):
    if isinstance(node, ast.IfExp):
        return _choices(node.body) + _choices(node.orelse)
    return [node.value] if _is_string(node) else []


def _is_string(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)
