"""Options and their values, in plain words."""

from core.options import CHOICES, SWITCHES, Options
from core.rules import ONE_ROUND
from tgbot.locales import Say
from tgbot.tables.view import TableView


def option_label(say: Say, option: str, value: object) -> str:
    """A value's name, for a button. A house rule's is its own, with a box that is ticked or not."""
    if option in SWITCHES:
        return f"{box(value)} {rule_name(say, option)}"
    if option == "target":
        return say.plain("target-one-round") if value == ONE_ROUND else str(value)
    return say.plain(f"{'computers' if option == 'level' else option}-{value}")


def option_line(say: Say, option: str, value: object) -> str:
    label = option_label(say, option, value)
    return label if option in SWITCHES else say.plain(f"option-{option}", value=label)


def box(is_ticked: object) -> str:
    return "✅" if is_ticked else "⬜"


def rule_name(say: Say, switch: str) -> str:
    return say.plain(f"rule-{_slug(switch)}")


def rule_explained(say: Say, switch: str) -> str:
    return say.plain(f"rule-{_slug(switch)}-explained")


def unusual(options: Options, *, individual: bool) -> dict[str, object]:
    """The options that make a difference to a match and are not the default."""
    default, current = Options().dump(), options.dump()
    applying = (one for one in CHOICES if not (individual and one == "partner_scores"))
    return {one: current[one] for one in applying if current[one] != default[one]}


def notice_lines(say: Say, table: TableView) -> list[str]:
    """What has just changed in a lobby, and whether the deal waits for that to be seen."""
    if table.notice is None:
        return []
    current = table.options.dump()
    changes = " · ".join(option_line(say, one, current[one]) for one in table.notice.options)
    lines = [say.plain("options-changed", changes=changes)]
    return [*lines, say.plain("starting-soon")] if table.notice.starter else lines


def _slug(option: str) -> str:
    return option.replace("_", "-")
