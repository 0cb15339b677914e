"""A table before its deal, as a `lobby` frame."""

from core.lobby import kept_for
from core.options import SWITCHES, Options
from core.rules import ONE_ROUND
from tgbot.app import frames
from tgbot.app.scene import theme_for
from tgbot.features.invitations import link_to
from tgbot.features.seating import lobby_choices
from tgbot.locales import Say
from tgbot.tables import naming
from tgbot.tables.audience import TableHandle
from tgbot.tables.people import Person
from tgbot.tables.view import TableView


def lobby_frame(running: TableHandle, reader: Person, say: Say, bot: str) -> frames.Lobby:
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
        "can": lobby_choices(running, reader.id),
        "link": link_to(table, bot) if is_seated and table.traits.has_host else None,
    }


def _rules(table: TableView, say: Say) -> list[str]:
    options = table.options
    target = options.rules.target
    goal = say.plain("target-one-round") if target == ONE_ROUND else str(target)
    lines = [say.plain("option-target", value=goal)]
    if options.pace is not Options().pace and not table.traits.is_alone:
        lines.append(say.plain("option-pace", value=say.plain(f"pace-{options.pace.value}")))
    in_force = (rule.replace("_", "-") for rule in SWITCHES if getattr(options.rules, rule))
    return [*lines, *(say.plain(f"rule-{rule}") for rule in in_force)]
