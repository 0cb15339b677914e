"""Whose moves may come by way of Telegram, which the capacity and the clocks go by."""

from dataclasses import replace

from core.options import Options, Pace
from tests.chat.screens.stage import Stage
from tests.support.watching import MID_ROUND
from tgbot.tables.attention import Attention

TABLE = Stage().table(MID_ROUND)
ANA = TABLE.seated[0]


def all_in_the_app():
    attention = Attention()
    for person in TABLE.seated:
        attention.look(person, "page", TABLE.id)
    return attention


def test_someone_who_has_been_rung_counts_as_in_the_chat_until_they_touch_the_app():
    attention = all_in_the_app()
    attention.doubt(ANA)
    attention.look(ANA, "page", TABLE.id)
    assert (attention.covers(TABLE, ANA), attention.share_elsewhere(TABLE)) == (False, 1 / 4)
    attention.touch(ANA)
    assert (attention.covers(TABLE, ANA), attention.share_elsewhere(TABLE)) == (True, 0)


def test_a_slow_match_is_always_in_the_chats():
    attention, slow = all_in_the_app(), replace(TABLE, options=Options(pace=Pace.SLOW))
    assert (attention.covers(slow, ANA), attention.share_elsewhere(slow)) == (False, 1)
