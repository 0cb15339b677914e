"""The group's message until the start."""

from dataclasses import replace

from core.rules import DEFAULT_RULES
from core.tournament.entering import A_FRIEND
from core.tournament.prizes import PEOPLE_FOR_A_TROPHY, PEOPLE_FOR_COINS, ROUNDS_FOR_A_TROPHY
from core.tournament.signup import MAX_COMPUTER_PAIRS, MAX_PEOPLE, MIN_PEOPLE
from core.tournament.tournament import Setting
from tgbot.chat.screen import Button, Row, Screen, paragraphs, rows_of
from tgbot.chat.settings.choices import differences
from tgbot.chat.tournament.screens import buttons
from tgbot.chat.tournament.screens.buttons import Controls, Panel
from tgbot.chat.tournament.screens.controls import panel
from tgbot.chat.tournament.screens.scene import TournamentScene
from tgbot.features.option_words import option_label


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
    return Screen(text, (*opened.keyboard, *_partners(scene), *_keyboard(scene)))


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
    return rows_of(
        2,
        [
            Button(f"🤝 {scene.name(one)}", buttons.JoinWith(tournament.id, one).data)
            for one in tournament.sign_up.asking
        ],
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
            button("button-set-up", buttons.Show(own, Panel.OPEN)),
        ),
    )
