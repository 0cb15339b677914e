"""What /replay says of the file that it sends, or cannot send."""

from tests.support.players import ask, deal, said
from tests.support.tables import finish_match


async def test_it_dates_the_match_and_says_where_files_are_barred(idle_bot, group, friends):
    admin, rui, eva, _ = friends
    await finish_match(idle_bot, group, [rui, None, eva, None])
    later = idle_bot.now() + 2 * 3600 + 1
    idle_bot.now = lambda: later
    await deal(group, rui, eva)
    await ask(admin, "/end", said("closed-ended"), to=group)
    replay = await ask(rui, "/replay", "played to the end, 2 h ago", to=group)
    assert replay.document
    assert "The last match" not in replay.text

    group.documents_allowed = False
    assert not (await ask(rui, "/replay", said("replay-barred"), to=group)).document
    assert (await ask(rui, "/replay", ".json")).document == replay.document
