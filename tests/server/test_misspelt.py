import os

import pytest

from tgbot.server.settings import misspelt_settings


@pytest.fixture(autouse=True)
def clean_slate(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "environ", {})


@pytest.mark.parametrize("in_file", [False, True])
@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("MAUMAU_TURN_SECOND", "MAUMAU_TURN_SECONDS"),
        ("maumau_think_seconds", "MAUMAU_THINK_SECONDS"),
        ("MAUMAU_PORT", "PORT"),
        ("database_url", "DATABASE_URL"),
    ],
)
def test_a_name_that_is_nearly_a_setting_is_warned_of(tmp_path, name, meant, in_file):
    if in_file:
        (tmp_path / ".env").write_text(f"{name}=secret")
    else:
        os.environ[name] = "secret"
    assert misspelt_settings() == [
        f"{name} is not a setting, and is ignored. The nearest is {meant}."
    ]


def test_settings_and_other_programs_variables_are_not():
    os.environ.update(MAUMAU_TURN_SECONDS="5", DATABASE_URL="x", HOME="/", REDIS_URL="x")
    assert misspelt_settings() == []
