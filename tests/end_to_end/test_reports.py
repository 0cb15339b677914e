"""/report."""

import pytest

from tests.support.players import ask, said
from tests.support.tables import finish_match, sit_down
from tests.support.watching import MID_ROUND


@pytest.fixture
def olga(telegram):
    return telegram.person("Olga", started=True)


async def report(person, name, complaint="Name"):
    """Returns the toast."""
    question = await ask(person, "/report", button=name)
    await person.tap(question, name)
    await person.chat.until(lambda: complaint in question.labels)
    button = question.button(complaint)
    first, second = person.tap(question, button), person.tap(question, button)
    assert (await first).text == (await second).text
    return (await first).text


async def test_owners_get_the_id_and_the_means_to_act(idle_bot, olga, group, friends):
    ana, rui, *_ = friends
    await sit_down(idle_bot, group, MID_ROUND, friends, owners=f"{olga.id}, 12345")
    assert await report(ana, "Rui", "Behaviour") == said("report-sent")
    (news,) = olga.chat.from_bot
    assert f"Rui · {rui.id}" in news.text
    assert {"Ban", "Replace name", "Erase data", "Close table"} <= set(news.labels)

    assert await report(ana, "Rui") == said("report-repeated")
    for name in ("Eva", "Tiago"):
        assert await report(ana, name) == said("report-sent")
    await ask(ana, "/report", said("report-too-many"))
    assert len(olga.chat.from_bot) == 3


async def test_a_reporter_learns_no_id_and_no_hidden_name(idle_bot, telegram, olga, group, friends):
    ana, rui, *_ = friends
    stranger = telegram.person("Zé", started=True)
    await finish_match(idle_bot, group, friends, owners=str(olga.id))
    await rui.tap(await ask(rui, "/ranking", "◀"), "Hide my name")

    theirs = await ask(stranger, "/report", button="Cancel")
    assert set(theirs.labels) == {"Ana", "Eva", "Tiago", "Cancel"}
    assert not [one for one in friends if str(one.id) in str(theirs.to_json())]
    assert (await ask(stranger, "/report tia", button="Cancel")).labels == ["Tiago", "Cancel"]
    for asker in (stranger, ana):
        await ask(asker, "/report Rui", said("report-nobody"))
    assert (await ana.send_data(theirs, theirs.buttons[0].data)).text == said("report-too-old")

    assert await report(ana, "Hidden name") == said("report-sent")
    await olga.chat.wait_for(f"Rui · {rui.id}")


async def test_it_says_so_when_nobody_hears(idle_bot, olga, group, friends):
    ana = friends[0]
    await sit_down(idle_bot, group, MID_ROUND, friends)
    await ask(ana, "/report", said("report-no-owners"))
    olga.block()
    await idle_bot.restart(owners=str(olga.id))
    await ask(ana, "/report", said("private-only"), to=group)
    assert await report(ana, "Rui") == said("report-undelivered")
