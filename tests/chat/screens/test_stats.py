from core.progress.career import Career
from core.progress.shop import Looks
from storage.progress.boards import Row
from storage.progress.overview import Stats
from tgbot.chat.stats import stats_screen
from tgbot.locales import Say


def test_without_ranks_neither_caption_nor_picture_tells_two_rows_apart():
    def screen(rank, rating, *, with_ranks):
        row = Row(rank, 1, rating)
        stats = Stats(Career(), (), (rating,), row, row, None, (), 0, {})
        return stats_screen(Say("en"), "Ana", Looks(), stats, {}, with_ranks=with_ranks)

    assert screen(1, 1200, with_ranks=False) == screen(7, 900, with_ranks=False)
    assert screen(1, 1200, with_ranks=True).picture != screen(7, 900, with_ranks=True).picture
