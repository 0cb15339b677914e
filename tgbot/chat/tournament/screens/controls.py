"""The organiser's panel, which opens in the group's message, a few buttons at a time."""

from math import ceil

from core.tournament.prizes import ROUNDS_FOR_A_TROPHY
from core.tournament.tournament import CHOICES, Setting
from tgbot.chat.buttons import page_turns
from tgbot.chat.screen import Button, Row, Screen, choice, filled, rows_of
from tgbot.chat.tournament.screens import buttons
from tgbot.chat.tournament.screens.buttons import Controls, Panel
from tgbot.chat.tournament.screens.scene import TournamentScene
from tgbot.features.option_words import option_label

PAIRS_ON_A_PAGE = 6
_LABELS = {
    Setting.ROUNDS: "button-tournament-rounds",
    Setting.TARGET: "button-tournament-target",
    Setting.MINUTES: "button-tournament-minutes",
    Setting.COMPUTERS: "button-tournament-computer-pairs",
}


def panel(scene: TournamentScene, controls: Controls) -> Screen:
    """The text and the buttons that it adds to the message."""
    say, tournament, own = scene.say, scene.tournament, scene.tournament.id
    match controls.panel:
        case Panel.CLOSED:
            return Screen("")
        case Panel.CANCEL:
            yes = scene.button("button-tournament-yes-cancel", buttons.Cancel(own), "danger")
            return Screen(say("tournament-ask-cancel"), ((yes, _no(scene)),))
        case Panel.REMOVE if controls.number in (removable := _removable(scene)):
            press = buttons.RemovePair(own, controls.number)
            yes = scene.button("button-tournament-yes-remove", press, "danger")
            no = _no(scene, page=removable.index(controls.number) // PAIRS_ON_A_PAGE)
            text = say("tournament-ask-remove", team=scene.pair_name(controls.number))
            return Screen(text, ((yes, no),))
    ways_out = (
        (scene.button("button-tournament-cancel", buttons.Show(own, Panel.CANCEL)),),
        (scene.button("button-tournament-done", buttons.Show(own, Panel.CLOSED)),),
    )
    if tournament.has_started:
        page = controls.number if controls.panel is Panel.OPEN else 0
        return Screen(say("tournament-manage"), (*_removals(scene, page), *ways_out))
    if controls.panel.setting:
        return _values(scene, controls.panel.setting)
    menu = (scene.button(key, buttons.Show(own, Panel(one))) for one, key in _LABELS.items())
    return Screen(say("tournament-set-up"), (*rows_of(2, menu), *ways_out))


def _no(scene: TournamentScene, page: int = 0) -> Button:
    return scene.button(
        "button-tournament-back", buttons.Show(scene.tournament.id, Panel.OPEN, page)
    )


def _removable(scene: TournamentScene) -> list[int]:
    """In the order of their names, so that one can be found among many."""
    with_people = (n for n, pair in enumerate(scene.tournament.pairs) if any(pair.playing))
    return sorted(with_people, key=lambda number: scene.pair_name(number).casefold())


def _removals(scene: TournamentScene, page: int) -> tuple[Row, ...]:
    own, pairs = scene.tournament.id, _removable(scene)
    pages = ceil(len(pairs) / PAIRS_ON_A_PAGE)
    page = max(0, min(page, pages - 1))
    rows = (
        (Button(f"✖ {scene.pair_name(number)}", buttons.Show(own, Panel.REMOVE, number).data),)
        for number in pairs[page * PAIRS_ON_A_PAGE :][:PAIRS_ON_A_PAGE]
    )
    turns = page_turns(page + 1, pages, lambda to: buttons.Show(own, Panel.OPEN, to - 1))
    return filled(*rows, turns)


def _values(scene: TournamentScene, setting: Setting) -> Screen:
    say, tournament = scene.say, scene.tournament
    chosen = {
        Setting.ROUNDS: tournament.chosen_rounds,
        Setting.TARGET: tournament.match_options.rules.target,
        Setting.MINUTES: tournament.minutes,
        Setting.COMPUTERS: tournament.sign_up.computer_pairs,
    }

    def button(value: int) -> Button:
        label = option_label(say, "target", value) if setting is Setting.TARGET else str(value)
        if setting is Setting.ROUNDS and not value:
            label = say.plain("button-tournament-auto")
        data = buttons.Choose(tournament.id, setting, value).data
        return choice(label, data, chosen=chosen[setting] == value)

    values = CHOICES[setting]
    back = scene.button("button-page-back", buttons.Show(tournament.id, Panel.OPEN))
    return Screen(
        say("tournament-choose", setting=setting.value, rounds=ROUNDS_FOR_A_TROPHY),
        (*rows_of(ceil(len(values) / 2), map(button, values)), (back,)),
    )
