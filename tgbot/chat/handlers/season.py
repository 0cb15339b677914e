"""A group's season: its tab of /ranking, and the news of a month's winner."""

from dataclasses import replace

from core.progress.periods import month_of
from storage.seasons.standings import Season
from tgbot.chat.address import Address
from tgbot.chat.delivery.delivery import Delivery
from tgbot.chat.delivery.needs import Need
from tgbot.chat.handlers.binding import on_tap
from tgbot.chat.handlers.requests import Tap
from tgbot.chat.screens.season import season_screen, winners_screen
from tgbot.chat.screens.season_buttons import NOBODY, SeasonPage
from tgbot.features.progress import MonthWon, Progress
from tgbot.tables.declined import Declined


@on_tap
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
