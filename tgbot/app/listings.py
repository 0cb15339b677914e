"""What is looked up away from the table, as listings: goals, ranking, shop, history and rules."""

from collections.abc import Mapping

from core.options import SWITCHES, Options
from core.progress.achievements import Achievement
from core.progress.career import Career
from core.progress.challenges import Attempt, attempts
from core.progress.shop import ITEMS, Item, Slot
from storage import history as past
from storage.progress.boards import Board, Page, Row
from storage.progress.overview import Goals
from storage.progress.wardrobe import Shop
from storage.reports import Complaint
from tgbot.app.frames import Entry, Listing, Look, Progress, Section, Send
from tgbot.features import history_words, rules_words, wording
from tgbot.features.option_words import box, option_label, rule_explained, rule_name
from tgbot.locales import Say


def listing(title: str, *sections: Section) -> Listing:
    filled = [one for one in sections if one["entries"] or one["note"]]
    return {"type": "listing", "title": title, "sections": filled}


def section(look: Look, *entries: Entry, title: str = "", note: str = "") -> Section:
    return {"look": look, "title": title, "entries": list(entries), "note": note}


def progress(say: Say, career: Career) -> Progress:
    level = career.level
    daily = (one for one in attempts(career) if not one.challenge.is_weekly)
    return {
        "level": level.number,
        "title": say.plain(f"level-{level.title}"),
        "xp_into": level.xp_into,
        "xp_for": level.xp_for,
        "coins": career.coins,
        "challenges": [_challenge(say, one) for one in daily],
    }


def challenges(say: Say, goals: Goals, now: float) -> Listing:
    def paid(attempt: Attempt) -> Entry:
        return _challenge(say, attempt) | {"lines": [wording.challenge_pay(say, attempt.challenge)]}

    def achievement(one: Achievement, so_far: int) -> Entry:
        name, goal = wording.achievement_words(say, one)
        is_earned = one.id in goals.earned
        entry = Entry(mark="🏅" if is_earned else "🔒", title=name, lines=[goal])
        return entry | {"share": so_far / one.goal} if so_far and not is_earned else entry

    groups = wording.challenge_groups(say, goals.challenges, now)
    earned = say("achievements", earned=len(goals.earned), total=len(goals.achievements))
    return listing(
        say.plain("button-to-challenges"),
        *(section("rows", *map(paid, group), title=heading) for heading, group in groups),
        section("rows", note=say("challenges-count")),
        section("rows", *(achievement(*one) for one in goals.achievements.items()), title=earned),
    )


def _challenge(say: Say, attempt: Attempt) -> Entry:
    goal = attempt.challenge.goal
    return {
        "mark": "✅" if attempt.is_done else "🎯",
        "title": wording.challenge_text(say, attempt.challenge.id),
        "value": f"{attempt.progress}/{goal}",
        "share": attempt.progress / goal,
    }


def ranking(say: Say, board: Board, page: Page, names: Mapping[int, str]) -> Listing:
    def ask(**changes: str | int) -> Send:
        return {"type": "ranking", "board": board, "page": page.number, **changes}

    def row(one: Row, name: str) -> Entry:
        place, score = wording.rank_words(say, board, one)
        return {"mark": place, "title": name, "value": score, "is_chosen": one == page.own}

    def tab(one: Board) -> Entry:
        title = say.plain(f"button-ranking-{one}")
        return {"title": title, "is_chosen": one is board, "send": ask(board=one, page=1)}

    def visibility(key: str, *, hidden: bool) -> Entry:
        is_chosen = hidden == page.hidden
        return {"title": say.plain(key), "is_chosen": is_chosen, "send": ask(hidden=hidden)}

    def turn(key: str, to: int) -> Entry:
        return Entry(title=say.plain(key), send=ask(page=to) if 1 <= to <= page.pages else None)

    rows = [row(one, names.get(one.person_id or 0) or say("name-hidden")) for one in page.rows]
    empty = "" if rows else say.plain(f"ranking-empty-{board}")
    rows += [] if page.own in page.rows else [row(page.own, say.plain("you"))]
    turns = section(
        "turns",
        turn("app-page-before", page.number - 1),
        turn("app-page-after", page.number + 1),
        note=say.plain("ranking-page", page=page.number, pages=page.pages),
    )
    return listing(
        say.plain("button-to-ranking"),
        section("tabs", *map(tab, Board)),
        section("rows", *rows, note=empty),
        *([turns] if page.pages > 1 else []),
        section(
            "tabs",
            visibility("button-show-name", hidden=False),
            visibility("button-hide-name", hidden=True),
            note=say.plain("name-now-hidden" if page.hidden else "name-now-shown"),
        ),
    )


def shop(say: Say, name: str, stock: Shop) -> Listing:
    def tile(item: Item) -> Entry:
        mark, title = wording.item_words(say, item)
        is_owned = item.id in stock.owned
        return {
            "mark": mark,
            "title": title,
            "value": "" if is_owned else f"{say.number(item.price)} 🪙",
            "theme": item.id if item.slot is Slot.THEME else None,
            "is_chosen": item.id in stock.worn,
            "send": {"type": "wear" if is_owned else "buy", "item": item.id},
        }

    badges, titles, themes = (
        [tile(one) for one in ITEMS.values() if one.slot is slot] for slot in Slot
    )
    plain = Entry(title=say.plain("button-plain-name"), send={"type": "plain"})
    purse = Entry(title=name, value=f"{say.number(stock.coins)} 🪙")
    return listing(
        say.plain("button-to-shop"),
        section("rows", purse, note=say.plain("shop-hint")),
        section("tiles", *badges, title=say.plain("app-badges")),
        section("tiles", *titles, plain, title=say.plain("app-titles")),
        section("tiles", *themes, title=say.plain("app-themes")),
    )


def history(say: Say, page: past.Page, names: history_words.Names, reader: int) -> Listing:
    def row(told: history_words.Told) -> Entry:
        lines = [f"🏆 {told.winners}", *told.lines] if told.winners else told.lines
        entry = Entry(title=told.heading, lines=lines)
        if told.match and told.match.is_finished:
            entry["send"] = {"type": "review", "match": told.match.id}
        return entry

    days = history_words.by_day(say, page, names, reader)
    turns = (
        Entry(title=label, send={"type": "history", "older": older, "at": mark.at, "id": mark.id})
        for label, older, mark in history_words.turns(say, page)
    )
    return listing(
        say.plain("button-to-history"),
        *(section("rows", *map(row, items), title=day) for day, items in days.items()),
        section("turns", *turns, note="" if days else say.plain("history-empty")),
    )


def rules(say: Say, in_force: rules_words.InForce) -> Listing:
    parts = (one.split("\n") for one in rules_words.sections(say, in_force))
    entries = (Entry(title=heading, lines=lines) for heading, *lines in parts)
    return listing(say.plain("button-rules"), section("text", *entries))


def set_up(say: Say, options: Options, offered: Mapping[str, tuple[object, ...]]) -> Listing:
    current = options.dump()

    def ask(option: str, value: object) -> Send:
        return {"type": "set-up", "option": option, "value": value}

    def tabs(option: str) -> Section:
        choices = (
            Entry(
                title=option_label(say, option, one),
                is_chosen=one == current[option],
                send=ask(option, one),
            )
            for one in offered[option]
        )
        return section("tabs", *choices, title=say.plain(f"button-settings-{option}"))

    def switch(rule: str) -> Entry:
        mark, title = box(current[rule]), rule_name(say, rule)
        about, opposite = rule_explained(say, rule), ask(rule, not current[rule])
        return Entry(mark=mark, title=title, lines=[about], is_chosen=current[rule], send=opposite)

    switches = (switch(one) for one in offered if one in SWITCHES)
    return listing(
        say.plain("button-set-up"),
        *(tabs(one) for one in offered if one not in SWITCHES),
        section("rows", *switches, title=say.plain("button-settings-rules")),
    )


def report_whom(say: Say, names: Mapping[str, str], *, is_read: bool) -> Listing:
    """`names` maps each ticket, which stands for a person, to their name."""
    choices = (Entry(title=names[one], send={"type": "accuse", "ticket": one}) for one in names)
    question = say.plain("report-whom-of-match" if names else "report-nobody")
    unread = "" if is_read else say.plain("report-no-owners")
    return _report(say, question, *choices, note=unread)


def report_why(say: Say, ticket: str, name: str) -> Listing:
    def reason(one: Complaint) -> Entry:
        send: Send = {"type": "accuse", "ticket": ticket, "complaint": one}
        return {"title": say.plain(f"button-report-{one}"), "send": send}

    return _report(say, say("report-why", name=name), *map(reason, Complaint))


def report_sent(say: Say, receipt: str) -> Listing:
    return _report(say, say.plain(receipt))


def _report(say: Say, text: str, *choices: Entry, note: str = "") -> Listing:
    said = section("text", Entry(title="", lines=[text.removeprefix("🚩 ")]))
    return listing(say.plain("button-report-players"), said, section("rows", *choices, note=note))
