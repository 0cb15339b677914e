"""The organiser's panel. It opens above the usual buttons, so a second tap changes nothing."""

from core.rules import ONE_ROUND
from core.tournament.tournament import CHOICES, Setting
from tgbot.chat.screens.screen import Button, Row, Screen, choice, rows_of
from tgbot.chat.screens.tournament import buttons
from tgbot.chat.screens.tournament.buttons import Controls, Panel
from tgbot.chat.screens.tournament.scene import TournamentScene

_MARKS = {
    Setting.ROUNDS: "🔁",
    Setting.TARGET: "🏁",
    Setting.MINUTES: "⏳",
    Setting.COMPUTERS: "🤖",
}
_CHOICES_IN_A_ROW = 4


def panel(scene: TournamentScene, controls: Controls) -> Screen:
    """Its part of the message."""
    say, tournament = scene.say, scene.tournament
    back = scene.button("button-tournament-back", buttons.Show(tournament.id, Panel.OPEN))
    match controls.panel:
        case Panel.CLOSED:
            return Screen("")
        case Panel.CANCEL:
            yes = scene.button(
                "button-tournament-yes-cancel", buttons.Cancel(tournament.id), "danger"
            )
            return Screen(say("tournament-ask-cancel"), ((yes, back),))
        case Panel.REMOVE:
            press = buttons.RemovePair(tournament.id, controls.pair)
            yes = scene.button("button-tournament-yes-remove", press, "danger")
            text = say("tournament-ask-remove", team=scene.pair_name(controls.pair))
            return Screen(text, ((yes, back),))
    ways_out = (
        (scene.button("button-tournament-cancel", buttons.Show(tournament.id, Panel.CANCEL)),),
        (scene.button("button-tournament-done", buttons.Show(tournament.id, Panel.CLOSED)),),
    )
    if tournament.has_started:
        return Screen(say("tournament-manage"), (*_removals(scene), *ways_out))
    return Screen(say("tournament-set-up"), (*_settings(scene), *ways_out))


def target_label(scene: TournamentScene, target: int) -> str:
    return scene.say.plain("target-one-round") if target == ONE_ROUND else str(target)


def _removals(scene: TournamentScene) -> tuple[Row, ...]:
    tournament = scene.tournament
    return tuple(
        (Button(f"✖ {scene.pair_name(n)}", buttons.Show(tournament.id, Panel.REMOVE, n).data),)
        for n, pair in enumerate(tournament.pairs)
        if pair.is_in
    )


def _settings(scene: TournamentScene) -> list[Row]:
    tournament = scene.tournament
    chosen = {
        Setting.ROUNDS: tournament.chosen_rounds,
        Setting.TARGET: tournament.match_options.rules.target,
        Setting.MINUTES: tournament.minutes,
        Setting.COMPUTERS: tournament.sign_up.computer_pairs,
    }

    def button(setting: Setting, value: int) -> Button:
        label = target_label(scene, value) if setting is Setting.TARGET else str(value)
        if setting is Setting.ROUNDS and not value:
            label = scene.say.plain("button-tournament-auto")
        data = buttons.Choose(tournament.id, setting, value).data
        return choice(f"{_MARKS[setting]} {label}", data, chosen=chosen[setting] == value)

    return [
        row
        for setting, values in CHOICES.items()
        for row in rows_of(_CHOICES_IN_A_ROW, (button(setting, value) for value in values))
    ]
