"""The group's message until the start, and the organiser's panel in it."""

from dataclasses import replace

from core.rules import DEFAULT_RULES
from core.tournament.entering import A_FRIEND
from core.tournament.prizes import PEOPLE_FOR_A_TROPHY, PEOPLE_FOR_COINS, ROUNDS_FOR_A_TROPHY
from core.tournament.signup import MAX_COMPUTER_PAIRS, MAX_PEOPLE, MIN_PEOPLE
from core.tournament.tournament import CHOICES, Setting
from tgbot.chat.screen import Button, Row, Screen, choice, paragraphs, rows_of, rows_of_names
from tgbot.chat.settings.choices import differences
from tgbot.chat.tournament.screens import buttons
from tgbot.chat.tournament.screens.buttons import Controls, Panel
from tgbot.chat.tournament.screens.scene import TournamentScene
from tgbot.features.option_words import option_label

_MARKS = {
    Setting.ROUNDS: "🔁",
    Setting.TARGET: "🏁",
    Setting.MINUTES: "⏳",
    Setting.COMPUTERS: "🤖",
}
_CHOICES_IN_A_ROW = 4


def sign_up_screen(scene: TournamentScene, controls: Controls) -> Screen:
    say, organiser, opened = scene.say, scene.tournament.organiser, panel(scene, controls)
    text = paragraphs(
        [
            say("tournament-sign-up"),
            say("tournament-organiser", name=scene.name(organiser)) if organiser else "",
        ],
        _plan(scene),
        _entries(scene),
        opened.text or say("tournament-hint", count=MIN_PEOPLE),
    )
    return Screen(text, (*(opened.keyboard or _partners(scene)), *_keyboard(scene)))


def panel(scene: TournamentScene, controls: Controls) -> Screen:
    """The text and the buttons that the organiser's panel adds to the group's message."""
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
        case Panel.REMOVE if any(tournament.pairs[controls.pair].playing):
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
    return Screen(
        say("tournament-set-up", rounds=ROUNDS_FOR_A_TROPHY), (*_settings(scene), *ways_out)
    )


def _plan(scene: TournamentScene) -> list[str]:
    say, tournament = scene.say, scene.tournament
    options, rounds = tournament.match_options, tournament.planned_rounds
    # The target has a line of its own.
    others = replace(options, rules=replace(options.rules, target=DEFAULT_RULES.target))
    return [
        say(
            "tournament-rounds" if tournament.chosen_rounds else "tournament-rounds-auto",
            count=rounds,
        ),
        f"🏁 {say('option-target', value=option_label(say, 'target', options.rules.target))}",
        say("tournament-limit", minutes=tournament.minutes),
        say("tournament-prizes", trophy=PEOPLE_FOR_A_TROPHY, coins=PEOPLE_FOR_COINS)
        if rounds >= ROUNDS_FOR_A_TROPHY
        else say("tournament-too-short", rounds=ROUNDS_FOR_A_TROPHY),
        *differences(say, others, individual=False),
    ]


def _entries(scene: TournamentScene) -> list[str]:
    say, sign_up = scene.say, scene.tournament.sign_up
    drawn = [scene.name(one) for one in sign_up.alone if one not in sign_up.asking]
    asking, computers = list(map(scene.name, sign_up.asking)), sign_up.computer_pairs
    return [
        say("tournament-count", count=len(sign_up.people), limit=MAX_PEOPLE),
        *(
            say("tournament-pair", one=scene.name(one), other=scene.name(other))
            for one, other in sign_up.chosen
        ),
        say("tournament-asking", names=", ".join(asking)) if asking else "",
        say("tournament-drawn", names=", ".join(drawn)) if drawn else "",
        say("tournament-computer-pairs", count=computers) if computers else "",
    ]


def _partners(scene: TournamentScene) -> tuple[Row, ...]:
    tournament = scene.tournament
    return rows_of_names(
        [
            Button(f"🤝 {scene.name(one)}", buttons.JoinWith(tournament.id, one).data)
            for one in tournament.sign_up.asking
        ]
    )


def _keyboard(scene: TournamentScene) -> tuple[Row, ...]:
    own, button = scene.tournament.id, scene.button
    more = min(scene.tournament.sign_up.computer_pairs + 1, MAX_COMPUTER_PAIRS)
    return (
        (
            button("button-join", buttons.Join(own), "primary"),
            button("button-start", buttons.Start(own), "success"),
        ),
        (
            button("button-tournament-as-a-pair", buttons.JoinWith(own, A_FRIEND)),
            button("button-tournament-withdraw", buttons.Withdraw(own)),
        ),
        (
            button("button-tournament-computers", buttons.Choose(own, Setting.COMPUTERS, more)),
            button("button-tournament-set-up", buttons.Show(own, Panel.OPEN)),
        ),
    )


def _removals(scene: TournamentScene) -> tuple[Row, ...]:
    tournament = scene.tournament
    return tuple(
        (Button(f"✖ {scene.pair_name(n)}", buttons.Show(tournament.id, Panel.REMOVE, n).data),)
        for n, pair in enumerate(tournament.pairs)
        if any(pair.playing)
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
        label = (
            option_label(scene.say, "target", value) if setting is Setting.TARGET else str(value)
        )
        if setting is Setting.ROUNDS and not value:
            label = scene.say.plain("button-tournament-auto")
        data = buttons.Choose(tournament.id, setting, value).data
        return choice(f"{_MARKS[setting]} {label}", data, chosen=chosen[setting] == value)

    return [
        row
        for setting, values in CHOICES.items()
        for row in rows_of(_CHOICES_IN_A_ROW, (button(setting, value) for value in values))
    ]
