"""Why a tournament ended as it did, in words that the group and each player share."""

from core.tournament.prizes import PEOPLE_FOR_A_TROPHY, ROUNDS_FOR_A_TROPHY, turnout
from tgbot.chat.tournament.screens.scene import TournamentScene


def early_end(scene: TournamentScene) -> str:
    """Empty if every round was played."""
    tournament = scene.tournament
    if tournament.is_last_round:
        return ""
    key = "tournament-too-few-left" if tournament.playing else "tournament-nobody-left"
    return scene.say(key, round=len(tournament.rounds), rounds=tournament.planned_rounds)


def why_no_trophy(scene: TournamentScene) -> str:
    rounds = scene.tournament.rounds
    if turnout(scene.tournament.pairs, rounds) < PEOPLE_FOR_A_TROPHY:
        return scene.say("tournament-no-trophy", count=PEOPLE_FOR_A_TROPHY)
    if len(rounds) < ROUNDS_FOR_A_TROPHY:
        return scene.say("tournament-too-short", rounds=ROUNDS_FOR_A_TROPHY)
    return scene.say("tournament-trophy-unearned")
