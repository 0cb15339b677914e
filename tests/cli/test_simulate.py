import argparse
import json
import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest

from tgbot.cli import simulate

MAUMAU = [sys.executable, "-c", "from tgbot.cli import main; main()", "simulate"]


@pytest.fixture
def run(capsys):
    def run(flags):
        parser = argparse.ArgumentParser()
        simulate.configure(parser)
        simulate.run(parser.parse_args(flags.split()))
        return capsys.readouterr()

    return run


def outcome(printed):
    """The JSON, but for what depends on the clock."""
    return json.loads(printed.out) | {"seconds": None, "moves_per_second": None}


def test_it_reports_the_win_rate_with_its_interval_the_length_and_the_speed(run):
    printed = run("--matches 10 --teams rule random --seed 3")
    result = json.loads(run("--matches 10 --teams rule random --seed 3 --json").out)
    low, high = result["interval"]
    assert low < result["win_rate"] == result["wins"] / 10 < high
    assert result["moves_per_second"] > 0
    assert f"rule won {result['wins']} of 10 against random (seed 3)" in printed.out
    assert f"{result['win_rate']:.1%} (95% interval {low:.1%} to {high:.1%})" in printed.out
    assert "moves a match" in printed.out
    assert "moves a second" in printed.out


def test_there_is_no_progress_bar_off_a_terminal(run):
    assert run("--matches 2").err == ""


def test_the_result_depends_on_the_seed_and_not_on_the_cores(run):
    flags = "--matches 53 --teams expert+rule random --json"
    alone, shared, other = (
        outcome(run(f"{flags} {more}")) for more in ("--jobs 1", "--jobs 2", "--jobs 1 --seed -7")
    )
    assert alone == shared
    assert alone["teams"] == ["expert+rule", "random"]
    assert alone["moves_per_match"] != other["moves_per_match"]


@pytest.mark.parametrize("matches", [1, 2, 3])
def test_it_plays_exactly_as_many_matches_as_asked(run, matches):
    assert outcome(run(f"--matches {matches} --json"))["matches"] == matches


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ("--matches 0", "--matches: '0' is not a whole number from 1 to 10,000,000"),
        ("--matches -5", "--matches: '-5' is not a whole number"),
        ("--matches 2.5", "--matches: '2.5' is not a whole number"),
        ("--matches 10000001", "is not a whole number from 1 to 10,000,000"),
        ("--jobs 0", "--jobs: '0' is not a whole number"),
        ("--teams expert", "--teams: expected 2 arguments"),
        (
            "--teams expert genius",
            "'genius' is not a team: give a level (random, rule, expert, master)",
        ),
        ("--teams rule+ rule", "'rule+' is not a team"),
        ("--teams rule+rule+rule rule", "is not a team"),
        ("--seed lucky", "--seed: invalid int value"),
    ],
)
def test_a_bad_flag_is_named(run, capsys, flags, complaint):
    with pytest.raises(SystemExit, match="2"):
        run(flags)
    assert complaint in capsys.readouterr().err


def test_it_loads_neither_telegram_nor_the_database():
    code = "import sys, tgbot.cli.simulate; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"telegram", "sqlalchemy"}.isdisjoint(loaded)


@contextmanager
def on_a_terminal(*flags):
    """The command as a job of its own, and the terminal that has its standard error."""
    termios = pytest.importorskip("termios", reason="needs a POSIX terminal")
    screen, stderr = os.openpty()
    termios.tcsetwinsize(stderr, (24, 80))
    # A shell's background job ignores Ctrl+C, and so would its child. A handler is not inherited.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen([*MAUMAU, *flags], stderr=stderr, process_group=0) as process:
        signal.signal(signal.SIGINT, before)
        os.close(stderr)
        try:
            yield process, screen
        finally:
            process.kill()
            os.close(screen)


def test_a_terminal_shows_progress_and_ctrl_c_stops_every_process_quietly():
    flags = "--matches", "1000000", "--teams", "rule", "rule", "--jobs", "2"
    with on_a_terminal(*flags) as (process, screen):
        shown = b""
        while not re.search(rb"[1-9]\d*/1000000", shown):
            shown += os.read(screen, 4096)
        os.killpg(process.pid, signal.SIGINT)
        # The terminal reads as closed only once the workers have gone too.
        with suppress(OSError):
            while more := os.read(screen, 4096):
                shown += more
        assert process.wait() == 130
    assert b"Traceback" not in shown
    assert b"Warning" not in shown
