"""What people do, and how often. Each seed has a habit, which goes where an even mix would not."""

from typing import NamedTuple

from tests.random_lives import competing, living, playing, sitting

# How often each is chosen, when it can be done at all.
ACTIONS = {
    sitting.play_alone: 2,
    sitting.play_in_group: 5,
    sitting.invite: 3,
    sitting.ask_for_link: 4,
    sitting.follow_link: 12,
    sitting.join: 16,
    sitting.join_instead: 20,
    sitting.arrange: 6,
    sitting.set_up: 3,
    sitting.mind_the_door: 0.5,
    sitting.find_rivals: 8,
    sitting.stand_up: 2,
    sitting.start: 12,
    sitting.rematch: 6,
    sitting.queue: 2,
    sitting.cancel_wait: 5,
    playing.move: 8,
    playing.play_on: 10,
    playing.hoard: 6,
    playing.press_ultima: 2,
    playing.come_back: 15,
    playing.leave: 2,
    playing.walk_out_on_a_vote: 10,
    playing.end: 4,
    playing.kick: 4,
    playing.withdraw_vote: 5,
    competing.open_tournament: 1,
    competing.sign_up: 15,
    competing.withdraw: 1,
    competing.organise: 3,
    competing.start_tournament: 20,
    competing.remove_pair: 5,
    competing.cancel_tournament: 1,
    living.change_settings: 1,
    living.change_pace: 1,
    living.lose_touch: 1,
    living.regain_touch: 20,
    living.leave_group: 1,
    living.enter_group: 3,
    living.silence_bot: 2,
    living.forget: 1,
    living.wait_a_moment: 4,
    living.wait_long: 0.5,
}


class Habit(NamedTuple):
    # Actions that are this much likelier than usual.
    favours: dict
    # The share of chats that start at the slow pace.
    slow_share: float = 0.2


HABITS = (
    # A bit of everything, among strangers too.
    Habit({sitting.queue: 6, playing.leave: 3, living.wait_a_moment: 1.5}),
    # Tournaments, played through.
    Habit(
        {
            competing.open_tournament: 10,
            competing.sign_up: 5,
            competing.cancel_tournament: 0.3,
            playing.play_on: 4,
            playing.leave: 4,
            sitting.start: 0.3,
            sitting.join: 0.3,
            sitting.follow_link: 0.3,
            sitting.play_alone: 0.2,
            sitting.queue: 0.3,
        }
    ),
    # As many seats as they can get.
    Habit(
        {
            sitting.invite: 3,
            sitting.follow_link: 3,
            playing.play_on: 0.3,
            living.change_pace: 2,
            living.wait_long: 0.2,
        },
        slow_share=0.9,
    ),
    # Quarrels at full tables.
    Habit(
        {
            sitting.play_in_group: 4,
            sitting.invite: 0.3,
            sitting.join: 2,
            playing.end: 3,
            playing.kick: 3,
            playing.play_on: 2,
            playing.leave: 2,
            living.lose_touch: 2,
        }
    ),
)
