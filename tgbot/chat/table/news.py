"""What a person must hear of a table, and so gets a new message for: an edit makes no sound."""

from enum import StrEnum, auto

from core.players import Presence
from core.seats import is_put_out
from tgbot.tables.view import Ending, TableView


class News(StrEnum):
    KEPT_SEAT = auto()
    DEAL = auto()
    SLOW_TURN = auto()
    LAST_CALL = auto()
    TAKEOVER = auto()
    LOST_GROUP = auto()
    LOST_SEAT = auto()
    CLOSING = auto()


def news_for(table: TableView, person: int) -> set[News]:
    """All that holds just now. Each is told once, and again only if it has lapsed in between."""
    player = table.player(person)
    if player and is_put_out(player):
        lost = set() if table.fixture else {News.LOST_SEAT}  # A tournament tells them itself.
        awaits_result = player.presence is Presence.REMOVED  # Their seat may yet win.
        return lost | {News.CLOSING} if awaits_result and table.ending else lost
    if person in table.barred or (player and not player.holds_seat):
        return {News.LOST_SEAT}
    if table.ending:
        is_told = person in table.stage.seated and table.ending is not Ending.QUEUED
        return {News.CLOSING} if is_told else set()
    if player is None:
        return {News.KEPT_SEAT} if table.is_lobby and person in table.lobby.awaited else set()
    # After a lap of the table a deal is old news, as it is to a bot that has just restarted.
    is_first_lap = len(table.match.moves) - player.arrived < len(table.match.public.teams)
    news = {News.DEAL} if is_first_lap else set()
    if table.is_slow and table.person_on_turn == person:
        news |= {News.SLOW_TURN, News.LAST_CALL} if table.is_last_call else {News.SLOW_TURN}
    if player.presence is Presence.AWAY:
        news.add(News.TAKEOVER)
    if table.is_group_lost:
        news.add(News.LOST_GROUP)
    return news


def is_expected(news: News, person: int, before: TableView, table: TableView) -> bool:
    """Whether someone who is watching foresaw it: they brought it about, or played up to it."""
    player = table.player(person)
    if player and player.presence is Presence.LEFT:
        return not player.put_out_while_away
    if news is not News.CLOSING:
        return False
    if table.ending is not Ending.FINISHED:
        return person in table.end_votes - before.end_votes
    if player is None or player.presence is not Presence.PRESENT:
        return False
    last = table.match.moves[-1]
    return not table.is_slow or (last.seat == player.seat and not last.auto)
