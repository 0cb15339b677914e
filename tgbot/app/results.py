"""How a round ended, and a match."""

from core.cards import points
from core.events import RoundWon
from core.progress.challenges import GOALS
from core.progress.experience import title_of
from core.progress.gain import Gain
from tgbot.app import frames
from tgbot.locales import Say
from tgbot.tables.view import Ending, TableView


def round_result(result: RoundWon) -> frames.RoundResult:
    counted = [
        frames.Counted(
            seat=seat,
            cards=[card.code for card in hand],
            values=[card.points for card in hand],
            points=points(hand),
        )
        for seat, hand in result.counted
    ]
    return {"seat": result.seat, "counted": counted, "points": result.points}


def ending(table: TableView, reader: int, say: Say, rematch_by: list[str]) -> frames.Ending:
    is_finished, gain = table.ending is Ending.FINISHED, table.gains.get(reader)
    has_played = is_finished and table.has_dealt_in(reader)
    return {
        "winner": table.match.public.winner,
        "text": None if is_finished else why_closed(table, say),
        "gains": _gains(gain, say) if gain else None,
        "can_rematch": has_played and table.traits.offers_rematch,
        "rematch_by": rematch_by,
    }


def why_closed(table: TableView, say: Say) -> str:
    if table.fixture:
        is_stopped = table.ending is Ending.ENDED
        return say.plain("tournament-match-stopped" if is_stopped else "tournament-match-empty")
    return say.plain(f"closed-{table.ending}")


def _gains(gain: Gain, say: Say) -> frames.Gains:
    news = [f"🎯 {say.plain(f'challenge-{one}', goal=GOALS[one])}" for one in gain.challenges]
    news += (f"🏅 {say.plain(f'achievement-{one}')}" for one in gain.achievements)
    if gain.level_after > gain.level_before:
        title = say.plain(f"level-{title_of(gain.level_after)}")
        news.insert(0, say.plain("gain-level", level=gain.level_after, title=title))
    if step := gain.next_step:
        goal = GOALS[step.challenge]
        challenge = say.plain(f"challenge-{step.challenge}", goal=goal)
        news.append(f"⏳ {challenge} · {step.progress}/{goal}")
    return {
        "standing": gain.standing.value,
        "xp": gain.xp,
        "coins": gain.coins,
        "rating_change": gain.rating_change,
        "level": gain.level_after,
        "news": news,
    }
