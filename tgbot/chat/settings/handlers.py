"""/settings, and keeping to the topics that a forum's admins have chosen."""

from dataclasses import dataclass

from cachetools import TTLCache

from tgbot.chat.buttons import spelled
from tgbot.chat.delivery.outgoing import Address
from tgbot.chat.requests import Answer, Bound, Request, Tap, Text
from tgbot.chat.screen import Screen
from tgbot.chat.settings.choices import MENU, VALUES, page_of
from tgbot.chat.settings.screens import (
    ACCESS,
    ACCESS_OPTIONS,
    AUTOMATIC,
    PAGES,
    TOPICS,
    Forum,
    Set,
    SettingsPage,
    Topics,
    TopicWish,
    settings_screen,
    signpost_screen,
)
from tgbot.features.groups import Groups
from tgbot.features.seating import Seating
from tgbot.locales import LANGUAGES, Say
from tgbot.tables.declined import Declined
from tgbot.tables.people import People
from tgbot.tables.preferences import GENERAL_TOPIC, Preferences
from tgbot.tables.runtime import Timing

_CHOICES = {
    **VALUES,
    **{("language", language): language for language in LANGUAGES},
    ("language", AUTOMATIC): None,
    **{(one, spelled(value)): value for one in ACCESS_OPTIONS for value in (False, True)},
}
# A topic where the game is not welcome is pointed to the right one at most this often.
SIGNPOST_SECONDS = 3600
REMEMBERED_SIGNPOSTS = 10_000


async def show(text: Text, preferences: Preferences, timing: Timing) -> None:
    text.reply(await _screen(text, text.say, MENU, preferences, timing), "settings")


async def turn_page(tap: Tap[SettingsPage], preferences: Preferences, timing: Timing) -> None:
    is_here = {TOPICS: bool(tap.chat.is_forum), ACCESS: bool(tap.group)}
    if not is_here.get(tap.button.name, tap.button.name in (MENU, *PAGES)):
        raise Declined("stale-tap")
    await _require_admin(tap)
    tap.rewrite(await _screen(tap, tap.say, tap.button.name, preferences, timing))


async def choose(
    tap: Tap[Set], preferences: Preferences, people: People, groups: Groups, timing: Timing
) -> Answer:
    option, chosen, person = tap.button.option, tap.button.value, tap.person
    if (option, chosen) not in _CHOICES or (option in ACCESS_OPTIONS and not tap.group):
        raise Declined("stale-tap")
    await _require_admin(tap)
    value, say, is_held_back = _CHOICES[option, chosen], tap.say, False
    if option == "language" and not tap.group:
        await people.update(person, chosen_language=value)
    else:
        is_held_back = not await groups.choose(tap.chat.id, {option: value}, by=person.id)
    if option == "language":
        say = person.say if value is None else Say(chosen)
    page = ACCESS if option in ACCESS_OPTIONS else page_of(option)
    tap.rewrite(await _screen(tap, say, page, preferences, timing))
    return tap.toast("saved-for-later" if is_held_back else "saved")


async def choose_topics(tap: Tap[Topics], preferences: Preferences, timing: Timing) -> Answer:
    await _require_admin(tap)
    forum = await _forum_of(tap, preferences)
    if forum is None or not tap.is_on_its_message:
        raise Declined("stale-tap")
    others = [topic for topic in forum.chosen if topic != forum.here]
    if tap.button.wish is TopicWish.NOT_HERE and not others:
        raise Declined("topics-last")
    chosen = {TopicWish.ALL: [], TopicWish.HERE: [*others, forum.here], TopicWish.NOT_HERE: others}
    await preferences.choose(forum.id, {"topics": chosen[tap.button.wish]})
    tap.rewrite(await _screen(tap, tap.say, TOPICS, preferences, timing))
    return tap.toast("saved")


@dataclass(eq=False)
class TopicGuard:
    _preferences: Preferences
    _seating: Seating

    def __post_init__(self) -> None:
        self._signposted: TTLCache[Address, bool] = TTLCache(REMEMBERED_SIGNPOSTS, SIGNPOST_SECONDS)

    def guarding(self, command: Bound, *, lets_admins_by: bool) -> Bound:
        async def guarded(request: Request) -> Answer | None:
            forum = await _forum_of(request, self._preferences)
            if not (forum and request.group) or await self._seating.is_welcome(request.group):
                return await command(request)
            if lets_admins_by and await request.is_admin():
                return await command(request)
            if request.address not in self._signposted:
                self._signposted[request.address] = True
                request.reply(signpost_screen(request.say, forum))
            return None

        return guarded


async def _require_admin(request: Request) -> None:
    if request.group and not await request.is_admin():
        raise Declined("admins-only")


async def _screen(
    request: Request, say: Say, page: str, preferences: Preferences, timing: Timing
) -> Screen:
    in_group, options = request.group is not None, await preferences.options(request.chat.id)
    language = options.language if in_group else request.person.stored.chosen_language
    forum = await _forum_of(request, preferences)
    return settings_screen(
        say, options, language, timing.turn_seconds, page, in_group=in_group, forum=forum
    )


async def _forum_of(request: Request, preferences: Preferences) -> Forum | None:
    if not request.chat.is_forum:
        return None
    here = request.address.thread_id or GENERAL_TOPIC
    return Forum(request.chat.id, here, await preferences.topics(request.chat.id))
