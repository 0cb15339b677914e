"""The buttons with which players talk to their table."""

from tgbot.chat.requests import Answer, Tap
from tgbot.chat.table.displays import Displays
from tgbot.chat.table.screens.talk import Mute, OfferPhrases, SayPhrase
from tgbot.features.talk import Talk, phrase_text
from tgbot.tables.audience import TableHandle


async def offer_phrases(tap: Tap[OfferPhrases], table: TableHandle, displays: Displays) -> None:
    table.state.match.holder(tap.person.id)
    displays.tapped(table, tap)
    displays.offer_phrases(tap.person.id, table, is_open=tap.button.is_open)


async def say(tap: Tap[SayPhrase], table: TableHandle, displays: Displays, talk: Talk) -> Answer:
    displays.tapped(table, tap)
    await talk.say(tap.person.id, table, tap.button.phrase)
    return tap.toast("phrase-said", phrase=phrase_text(tap.person.say, tap.button.phrase))


async def mute(tap: Tap[Mute], table: TableHandle, displays: Displays, talk: Talk) -> Answer:
    displays.tapped(table, tap)
    await talk.mute(tap.person, muted=tap.button.is_muted)
    return tap.toast("phrases-muted" if tap.button.is_muted else "phrases-unmuted")
