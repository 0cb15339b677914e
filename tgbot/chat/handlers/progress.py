"""/stats and /challenges, each in its reader's language."""

from tgbot.chat.handlers.requests import Text
from tgbot.chat.screens.stats import stats_screen
from tgbot.features.progress import Progress


async def stats(text: Text, progress: Progress) -> None:
    person, say = text.person, text.person.say
    figures, names = await progress.stats(person)
    # A rank or a rating would tell the group which of the hidden rows is theirs.
    with_ranks = text.group is None or not person.is_hidden
    screen = stats_screen(
        say, person.titled_name(say), person.looks, figures, names, with_ranks=with_ranks
    )
    text.reply(screen, ("stats", person.id))
