import json

from core.tournament.prizes import prizes
from tests.core.tournament.evenings import by_number, finished, places
from tgbot.features.tournaments.running import STORED_FORM

# As version 1.1 wrote it. Pair 3 never came, and was removed after the first round.
IN_A_BREAK = {
    "group": [-1001, None],
    "title": "Club",
    "organiser": 1,
    "language": "en",
    "theme": "classic",
    "options": {},
    "pairs": [
        {"partners": [1, 2], "gone": [], "is_removed": False},
        {"partners": [3, 0], "gone": [0], "is_removed": False},
        {"partners": [5, 6], "gone": [], "is_removed": False},
        {"partners": [7, 8], "gone": [], "is_removed": True},
    ],
    "rounds": [
        {
            "meetings": [
                {"pairs": [0, 1], "outcome": [0, [120, 40], False, [0, 1, 2, 3]]},
                {"pairs": [2, 3], "outcome": [0, [0, 0], True, [0, 2]]},
            ],
            "bye": None,
        }
    ],
}


def test_a_tournament_that_version_1_1_stored_opens_whole_and_is_played_to_its_trophy():
    tournament = STORED_FORM.validate_json(json.dumps(IN_A_BREAK))
    assert (places(tournament), tournament.playing) == ([0, 2, 1, 3], {1, 2, 3, 5, 6})
    assert tournament.pairs[3].removed == (7, 8)

    end = finished(tournament, by_number)
    assert prizes(end.pairs, end.rounds) == {1: 0, 2: 0}
    assert STORED_FORM.validate_json(STORED_FORM.dump_json(end)) == end
