"""/rules: the game that is being played, or that the next table here would play."""

from core.rules import ONE_ROUND, HouseRules
from tgbot.chat.screens import buttons
from tgbot.chat.screens.art import deck_picture
from tgbot.chat.screens.clock import duration
from tgbot.chat.screens.screen import Button, Screen, paragraphs
from tgbot.locales import Say


def deck_screen(say: Say, theme: str) -> Screen:
    """A message of its own, since the rules do not fit in a caption."""
    return Screen(say("rules-deck"), picture=deck_picture(theme), silent=True)


def rules_screen(
    say: Say, rules: HouseRules, turn_seconds: float | None, *, individual: bool | None
) -> Screen:
    """`turn_seconds` is None where turns have no clock, and `individual` where no table is open."""
    players = say("rules-individual" if individual else "rules-pairs")
    goal = say(
        "rules-one-round" if rules.target == ONE_ROUND else "rules-target", target=rules.target
    )
    draw = say("rules-draw-until-fit" if rules.draw_until_fit else "rules-draw-one")
    text = paragraphs(
        [say("rules"), f"{players} {goal}"],
        f"{say('rules-turn')} {draw}",
        [
            say("rules-cards"),
            say("rules-stacking") if rules.stack_fours else "",
            say("rule-seven-zero-explained") if rules.seven_zero else "",
            say("rules-duel") if individual else "",
        ],
        _bluffing(say, rules),
        say("rules-ultima"),
        [_scoring(say, rules, individual=bool(individual)), say("rules-values")],
        say("rules-without-teams") if individual is None else None,
        say("rules-clock", time=duration(say, turn_seconds))
        if turn_seconds
        else say("rules-no-clock"),
    )
    play = Button(say.plain("button-play"), buttons.PlayHere().data, style="primary")
    return Screen(text, ((play,),))


def _bluffing(say: Say, rules: HouseRules) -> list[str]:
    if rules.no_bluffing:
        return [say("rule-no-bluffing-explained")]
    return [say("rules-bluffing"), say("rules-stacking-is-honest") if rules.stack_fours else ""]


def _scoring(say: Say, rules: HouseRules, *, individual: bool) -> str:
    if individual:
        return say("rules-scoring-individual")
    return say("rules-scoring-with-partner" if rules.partner_scores else "rules-scoring-pairs")
