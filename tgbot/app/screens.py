"""What a page is to show just now: home, a lobby or a match."""

from dataclasses import dataclass
from math import inf

from core.lobby import kept_for
from tgbot.app import frames, listings, news
from tgbot.app.audience import Audience
from tgbot.app.lesson import Lessons
from tgbot.app.lookups import Lookups
from tgbot.app.recent import can_be_shown
from tgbot.app.scene import Scene, seated_names, theme_for
from tgbot.app.viewer import Viewer
from tgbot.features.invitations import link_to
from tgbot.features.option_words import notice_lines, option_line, unusual
from tgbot.features.quick import QuickQueue
from tgbot.features.seating import lobby_choices
from tgbot.features.talk import EMOJI
from tgbot.features.wording import duration
from tgbot.locales import Say
from tgbot.tables import naming
from tgbot.tables.audience import TableHandle, Tables
from tgbot.tables.people import Person, PersonChanged
from tgbot.tables.runtime import Runtime
from tgbot.tables.view import TableView

# The pages at a table are drawn one after another. They share a scene that is at most this old.
SCENE_SECONDS = 0.05


@dataclass(eq=False)
class Screens:
    _tables: Tables
    _queue: QuickQueue
    _audience: Audience
    _lookups: Lookups
    _lessons: Lessons
    _bot_name: str
    _runtime: Runtime

    def __post_init__(self) -> None:
        self._last_scene: Scene | None = None

    def follow_person(self, _: PersonChanged) -> None:
        self._last_scene = None  # Its names may be out of date now.

    def draw(self, viewer: Viewer) -> frames.Screen:
        say, table = viewer.say, viewer.table
        if viewer.welcomed_in != say.language:
            viewer.welcomed_in = say.language
            viewer.feed.note(self._welcome(viewer, say))
        self._lookups.keep_up(viewer)
        if viewer.is_learning:
            return self._lessons.draw(viewer, self._other(viewer.person.id, say))
        if table is None:
            return self._home(viewer, say)
        if table.state.is_lobby:
            other = self._other(viewer.person.id, say, table)
            viewer.is_being_shown(table)
            return _lobby(table, viewer.person, say, self._bot_name, other)
        return self._state(viewer, table, say)

    def _welcome(self, viewer: Viewer, say: Say) -> frames.Welcome:
        return {
            "type": "welcome",
            "language": say.language,
            "ticket": viewer.visitor.ticket,
            "reactions": list(EMOJI.values()),
            "phrases": [say.plain(f"phrase-{one}") for one in EMOJI],
            "bot_link": f"https://t.me/{self._bot_name}",
            "double_tap_seconds": self._runtime.timing.double_tap_seconds,
        }

    def _home(self, viewer: Viewer, say: Say) -> frames.Home:
        person, career = viewer.person, viewer.career and viewer.career.at(self._runtime.calendar())
        return {
            "type": "home",
            "name": viewer.name,
            "theme": person.looks.theme,
            "tables": [_listed(table, person.id, say) for table in self._tables_for(person.id)],
            "quick": self._wait(person.id, say),
            "can_be_written_to": person.is_reachable or viewer.allows_messages,
            "progress": listings.progress(say, career) if career else None,
        }

    def _tables_for(self, person: int) -> list[TableHandle]:
        own = self._tables.tables_of(person)
        return [*own, *(one for one in self._audience.recent.of(person) if one not in own)]

    def _other(self, person: int, say: Say, *but: TableHandle | None) -> frames.OwnTable | None:
        def urgency(table: TableHandle) -> tuple[bool, bool, int, float]:
            state = table.state
            is_idle = not news.is_waiting_for(state, person)
            due = min(state.deadlines.values(), default=inf)
            return is_idle, bool(state.ending), state.holding.value, due

        near = (*self._tables.involving(person), *self._audience.recent.of(person))
        theirs = [one for one in near if one not in but and person in one.state.attending]
        other = min((one for one in theirs if one.state.version), key=urgency, default=None)
        return _listed(other, person, say) if other else None

    def _wait(self, person: int, say: Say) -> frames.QuickWait | None:
        status = self._queue.status(person)
        if status is None:
            return None
        title, delayed = say("quick-looking"), "live-quick-delayed"
        if status.partner:
            title = say("quick-looking-as-pair", name=status.partner.name(say))
            delayed = "quick-delayed-as-pair"
        why = "quick-held-up" if status.is_held_up else status.delay and delayed
        return {
            "title": title,
            "waiting": status.waiting,
            "clock": {"left": round(status.seconds_left, 2), "length": status.seconds},
            "text": say.plain(why, time=duration(say, status.delay)) if why else None,
        }

    def _state(self, viewer: Viewer, table: TableHandle, say: Say) -> frames.State:
        state, person = table.state, viewer.person
        rematch = self._rematch_for(person.id, state) if state.ending else None
        other = self._other(person.id, say, table, rematch)
        scene = self._scene(table)
        frame = scene.state(person, say, viewer.events_sent, other, rematch, viewer.hint)
        if frame["ending"]:
            frame["ending"]["next"] = viewer.outlook.get(state.id)
        viewer.events_sent = len(state.match.history)
        if state.match.public.exposed or state.person_on_turn == person.id:
            viewer.is_being_shown(table)
        return frame

    def _rematch_for(self, person: int, table: TableView) -> TableHandle | None:
        """Among strangers, only friends who came as a pair meet again."""
        pair = person, table.friend_of(person)
        return self._tables.rematch_of(table.id, pair if table.has_strangers else table.everyone)

    def _scene(self, table: TableHandle) -> Scene:
        scene, now = self._last_scene, self._runtime.now()
        if not (scene and scene.table is table.state and 0 <= now - scene.now < SCENE_SECONDS):
            scene = self._last_scene = Scene(table, now)
        return scene


def _lobby(
    running: TableHandle, reader: Person, say: Say, bot: str, other: frames.OwnTable | None
) -> frames.Lobby:
    table, lobby = running.state, running.state.lobby
    names = naming.names_at(table, running.people, say, titled=True)

    def seat(place: int) -> frames.LobbySeat:
        awaited = kept_for(lobby, place)
        person = lobby.seats[place] or awaited
        return {
            "name": names[person] if person else None,
            "team": lobby.teams[place],
            "is_kept": person is not None and person == awaited,
            "is_host": person is not None and person == table.host,
        }

    is_seated = reader.id in lobby.seats
    return {
        "type": "lobby",
        "table": table.id,
        "kind": table.kind,
        "title": naming.full_table_name(table, running.people, say),
        "theme": theme_for(reader, table),
        "seat": lobby.seats.index(reader.id) if is_seated else None,
        "seats": [seat(place) for place in range(len(lobby.seats))],
        "is_individual": lobby.individual,
        "rules": _rules(table, say),
        "notice": notice_lines(say, table),
        "allows_latecomers": table.options.allows_latecomers,
        "can": lobby_choices(running, reader.id),
        "votes": news.votes(table, running.people, reader.id, say),
        "link": link_to(table, bot) if is_seated and table.traits.has_host else None,
        "other": other,
    }


def _listed(table: TableHandle, person: int, say: Say) -> frames.OwnTable:
    state = table.state
    return {
        "table": state.id,
        "title": naming.name_in_private(state, table.people, say),
        "is_slow": state.is_slow,
        "is_private": state.traits.is_alone,
        "is_lobby": state.is_lobby,
        "is_my_turn": state.person_on_turn == person,
        "text": news.news(state, table.people, person, say) or say.plain(_standing(state, person)),
        "needs_me": news.is_waiting_for(state, person),
        "can_show": can_be_shown(state, person),
        "names": [] if news.removal(state, person) else seated_names(table, say, but=person),
    }


def _standing(table: TableView, person: int) -> str:
    if person not in table.attending:
        return "app-to-watching"
    if table.is_lobby:
        return "app-to-lobby"
    if table.traits.is_alone:
        return "app-to-private"
    return "app-your-turn" if table.person_on_turn == person else "app-to-table"


def _rules(table: TableView, say: Say) -> list[str]:
    options = table.options
    shown = {"target": options.rules.target} | unusual(options, individual=table.lobby.individual)
    return [option_line(say, *one) for one in shown.items()]
