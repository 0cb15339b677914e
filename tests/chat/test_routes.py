from tgbot.chat.buttons import Press
from tgbot.chat.updates.routes import BUTTONS, TAPS


def declared(kind=Press):
    for one in kind.__subclasses__():
        if "code" in vars(one):
            yield one
        yield from declared(one)


def test_every_button_has_one_route_and_a_code_of_its_own():
    assert set(declared()) == set(BUTTONS)
    assert len({one.code for one in BUTTONS}) == len(TAPS)
