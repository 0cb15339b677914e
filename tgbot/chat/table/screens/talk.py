"""The phrases on a hand: what the others have said, and the buttons to answer with."""

from collections.abc import Mapping, Sequence

from tgbot.chat.buttons import AtTable
from tgbot.chat.screen import Button, Row, escaped, rows_of
from tgbot.features.talk import phrase_text
from tgbot.locales import Say
from tgbot.tables.view import Phrase, Remark

REMARKS_SHOWN = 3


class OfferPhrases(AtTable, code="talk"):
    is_open: bool


class SayPhrase(AtTable, code="say"):
    phrase: Phrase


class Mute(AtTable, code="mute"):
    is_muted: bool


def remark_lines(say: Say, remarks: Sequence[Remark], names: Mapping[int, str]) -> list[str]:
    return [
        f"💬 {escaped(names[person])}{say('colon')}<i>{escaped(phrase_text(say, phrase))}</i>"
        for person, phrase, _ in remarks[-REMARKS_SHOWN:]
    ]


def phrases_button(say: Say, table_id: str) -> Button:
    return Button(say.plain("button-phrases"), OfferPhrases(table_id, is_open=True).data)


def phrase_rows(say: Say, table_id: str, *, is_muted: bool) -> tuple[Row, ...]:
    phrases = (Button(phrase_text(say, one), SayPhrase(table_id, one).data) for one in Phrase)
    mute = say.plain("button-unmute" if is_muted else "button-mute")
    last = (
        Button(mute, Mute(table_id, not is_muted).data),
        Button(say.plain("button-close"), OfferPhrases(table_id, is_open=False).data),
    )
    return *rows_of(2, phrases), last
