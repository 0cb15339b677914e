"""A group's season: a month's table by results, and the news of who has won it."""

from collections.abc import Mapping
from dataclasses import replace

from core.progress.periods import month_of
from storage.progress.boards import Board
from storage.seasons.standings import Line, Season, Standings, Winners
from tgbot.chat.buttons import page_turns
from tgbot.chat.delivery.delivery import Delivery
from tgbot.chat.delivery.needs import Need
from tgbot.chat.delivery.outgoing import Address
from tgbot.chat.ranking import NOBODY, THIS_MONTH, OwnRanking, Ranking, SeasonPage
from tgbot.chat.requests import Tap
from tgbot.chat.screen import Button, Row, Screen, choice, escaped, filled, paragraphs
from tgbot.features.progress import MonthWon, Progress
from tgbot.features.wording import month_name, place_mark, together
from tgbot.locales import Say
from tgbot.tables.declined import Declined


def season_screen(
    say: Say, table: Standings, shown: SeasonPage, names: Mapping[int, str], this_month: int
) -> Screen:
    def row(line: Line) -> str:
        played, won, scored, conceded, abandoned = line.figures
        name = escaped(together(say, [names[one] for one in line.people]))
        place = place_mark(line.rank) if abandoned < played else f"{line.rank}."
        text = f"{place} {name} · {won}/{played} · {say.number(scored)}–{say.number(conceded)}"
        text += f" · 🚪{abandoned}" if abandoned else ""
        return f"<b>{text}</b> ◀" if shown.person in line.people else text

    month, listed = month_name(say, shown.month), filter(None, (*table.lines, table.own))
    text = paragraphs(
        [
            say("season-pairs" if shown.of_pairs else "season-people", month=month),
            say("season-legend") if table.lines else "",
            say("season-legend-abandoned") if any(one.figures.abandoned for one in listed) else "",
        ],
        [row(line) for line in table.lines]
        or say("season-no-pairs" if shown.of_pairs else "season-empty"),
        row(table.own) if table.own and table.own not in table.lines else None,
        say("ranking-page", page=table.number, pages=table.pages) if table.pages > 1 else None,
    )
    return Screen(text, _keyboard(say, table, shown, this_month))


def winners_screen(say: Say, winners: Winners, names: Mapping[int, str]) -> Screen:
    def name(line: Line) -> str:
        return together(say, [names[one] for one in line.people])

    def record(line: Line) -> dict[str, int]:
        return {"won": line.figures.won, "played": line.figures.played}

    people = [say("season-winner", name=name(one), **record(one)) for one in winners.people]
    pairs = [say("season-best-pair", name=name(one), **record(one)) for one in winners.pairs]
    text = paragraphs(
        say("season-over", month=month_name(say, winners.month), count=len(winners.people)),
        people + pairs,
        say("season-see-ranking"),
    )
    return Screen(text, silent=True)


def _keyboard(say: Say, table: Standings, shown: SeasonPage, this_month: int) -> tuple[Row, ...]:
    def tab(key: str, *, of_pairs: bool) -> Button:
        data = replace(shown, of_pairs=of_pairs, page=1).data
        return choice(say.plain(key), data, chosen=of_pairs == shown.of_pairs)

    def board(one: Board) -> Button:
        own = OwnRanking(one, everywhere=False, page=1, person=shown.person)
        press = Ranking(one, everywhere=False, page=1) if shown.person == NOBODY else own
        return Button(say.plain(f"button-ranking-{one}"), press.data)

    # This month is always in reach, even before its first match.
    later = table.later or (this_month if shown.month < this_month else None)
    months = tuple(
        Button(
            form.format(month_name(say, month, with_year=False)),
            replace(shown, month=month, page=1).data,
        )
        for form, month in (("« {}", table.earlier), ("{} »", later))
        if month
    )
    turns = page_turns(table.number, table.pages, lambda page: replace(shown, page=page))
    start = SeasonPage(THIS_MONTH, of_pairs=False, page=1, person=shown.person)
    boards = (*map(board, Board), choice(say.plain("button-season"), start.data, chosen=True))
    tables = (
        tab("button-season-people", of_pairs=False),
        tab("button-season-pairs", of_pairs=True),
    )
    return filled(turns, months, boards, tables)


async def turn_season(tap: Tap[SeasonPage], progress: Progress) -> None:
    if tap.button.person not in (NOBODY, tap.person.id):
        raise Declined("ranking-not-yours")
    if not (tap.group and tap.is_on_its_message):
        return
    this_month = month_of(tap.at)
    wanted = replace(tap.button, month=tap.button.month or this_month)
    season = Season(tap.group.id, wanted.month, wanted.of_pairs)
    table = await progress.season(season, wanted.person or None, wanted.page)
    listed = {one for line in (*table.lines, table.own) if line for one in line.people}
    names = await progress.board_names(season.group_id, listed, tap.say)
    tap.rewrite(season_screen(tap.say, table, wanted, names, this_month))


def tell_of_winners(delivery: Delivery, won: MonthWon) -> None:
    delivery.send(
        Address(*won.group), winners_screen(won.say, won.winners, won.names), need=Need.NEWS
    )
