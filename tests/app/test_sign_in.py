"""Telegram's signed data, and each way in which a check of it is commonly got wrong."""

import hmac
import json
from urllib.parse import parse_qsl, quote, urlencode

import pytest

from tests.support.app import signed
from tgbot.app.sign_in import visitor_in

TOKEN, NOW, DAY = "42:TEST", 1650385342, 24 * 3600
ANA = '{"id":7,"first_name":"Ana"}'
# Published with aiogram's tests.
VECTOR = (
    "auth_date=1650385342&user=%7B%22id%22%3A42%2C%22first_name%22%3A%22Test%22%7D&query_id=test"
    "&hash=46d2ea5e32911ec8d30999b56247654460c0d20949b6277af519e76271182803"
)


def launch(**fields):
    return signed(TOKEN, **{"user": ANA, "auth_date": NOW} | fields)


def visitor(init_data, token=TOKEN, now=NOW, **more):
    return visitor_in(json.dumps({"init_data": init_data, **more}), token, now)


def is_let_in(*arguments, **more):
    try:
        return bool(visitor(*arguments, **more))
    except ValueError:
        return False


def test_a_published_vector_holds_for_its_own_token_alone():
    assert visitor(VECTOR).user.id == 42
    assert not is_let_in(VECTOR, "42:INVALID")


def test_key_and_message_are_not_swapped():
    secret = hmac.digest(TOKEN.encode(), b"WebAppData", "sha256")
    swapped = hmac.digest(secret, f"auth_date={NOW}\nuser={ANA}".encode(), "sha256").hex()
    assert not is_let_in(urlencode({"auth_date": NOW, "user": ANA, "hash": swapped}))


def test_it_is_split_before_it_is_decoded():
    name = "A&id=8+%41"
    assert visitor(launch(user=json.dumps({"id": 7, "first_name": name}))).user.first_name == name


def test_the_user_is_checked_as_telegram_spelled_it():
    assert is_let_in(launch(user='{"id":7, "first_name":"Zé","photo_url":"https:\\/\\/t.me\\/i"}'))


def test_blank_values_are_signed_too():
    assert is_let_in(launch(start_param=""))
    assert not is_let_in(launch() + "&start_param=")


def test_the_signature_field_stays_in():
    assert is_let_in(launch(signature="abc"))
    assert not is_let_in(launch() + "&signature=abc")


def test_the_order_of_fields_does_not_matter():
    assert is_let_in(urlencode(parse_qsl(launch())[::-1], quote_via=quote))


def test_nothing_unsigned_says_who_it_is():
    other = {"id": 8, "first_name": "Rui"}
    assert visitor(launch(), user=other, initDataUnsafe={"user": other}).user.id == 7
    assert not is_let_in(f"user={quote(json.dumps(other))}&{launch()}")
    assert not is_let_in(launch().replace("%3A7", "%3A8"))


def test_it_can_be_used_again_for_a_day():
    assert is_let_in(launch(), now=NOW + DAY)
    assert not is_let_in(launch(), now=NOW + DAY + 1)


def test_a_ticket_keeps_its_own_data_good_for_a_week():
    ticket = visitor(launch()).ticket
    assert is_let_in(launch(), now=NOW + 7 * DAY, ticket=ticket)
    assert not is_let_in(launch(), now=NOW + 8 * DAY, ticket=ticket)
    assert not is_let_in(launch(query_id="other"), now=NOW + 2 * DAY, ticket=ticket)
    assert not is_let_in("", ticket=ticket)


def test_the_page_may_ask_for_another_table_than_its_link():
    assert visitor(launch()).table == ""
    assert visitor(launch(start_param="abc")).table == "abc"
    assert visitor(launch(start_param="abc"), table="def").table == "def"


@pytest.mark.parametrize(
    "init_data",
    [
        *("", "hash=é", "&&", "\ud800", None, 7, launch().partition("&hash")[0]),
        *(signed(TOKEN, user=ANA), signed(TOKEN, auth_date=NOW), launch(auth_date="nan")),
        *(launch(user="[]"), launch(user='{"id":-7}'), launch(user=f'{{"id":{2**63}}}')),
    ],
    ids=ascii,
)
def test_anything_else_is_turned_away(init_data):
    assert not is_let_in(init_data)
