"""Every look that the page has, as the frames and taps that bring it about."""

from typing import NamedTuple

from tests.page.worded import worded

NAMES = (
    "Ana",
    "Rui",
    "Eva",
    "Tiago",
    "Maria Madalena",
    "🤖 Lata",
    "Inês",
    "💤 Zé",
    "Bia",
    "Duarte",
)
HAND = "R2 R7 B7 B+2 GS Y5 W"
LONG_HAND = "R0 R2 R2 R5 R9 RS R+2 B1 B3 B6 B7 BR B+2 G2 G4 G7 G8 GS Y1 Y5 Y6 YR Y+2 W W4"
CLOCK = {"left": 33, "length": 45}
RACE_CLOCK = {"left": 45, "length": 60}


def seats(*counts):
    """Four play in pairs."""
    return [
        {
            "name": name,
            "team": seat % 2 if len(counts) == 4 else seat,
            "cards": count,
            "played_by": {"🤖": "computer", "💤": "stand-in"}.get(name[0], "person"),
        }
        for seat, (name, count) in enumerate(zip(NAMES, counts, strict=False))
    ]


def wild(card):
    return " ".join(f"{card}={colour}" for colour in "RBGY")


def event(kind, place=9, **fields):
    return {"place": place, "kind": kind, "auto": False, **fields}


def state(hand=HAND, moves="", others=(4, 6, 3), **changes):
    """Ana's. It is her turn if she has moves."""
    return {
        "type": "state",
        "table": "t",
        "kind": "group",
        "title": "",
        "theme": "classic",
        "is_slow": False,
        "turn": 12,
        "top": "R8",
        "colour": "R",
        "under": ["G1", "Y3", "Y8"],
        "pile": 61,
        "direction": 1,
        "debt": 0,
        "four_by": None,
        "wrong_challenge": 6,
        "round": 2,
        "target": 100,
        "house_rules": [],
        "is_paused": False,
        "races": [],
        "scores": [42, 17] if len(others) == 3 else [42, 17, 0, 68, *[0] * 6][: len(others) + 1],
        "seats": seats(len(hand.split()), *others),
        "on_turn": 0 if moves else 1,
        "clock": CLOCK,
        "events": [event("played", 8, seat=len(others), card="R8", colour="R")],
        "result": None,
        "over": False,
        "ending": None,
        "seat": 0,
        "role": "playing",
        "hand": hand.split(),
        "moves": moves.split(),
        "drawn": None,
        "four_is_bluff": False,
        "ultima": None,
        "can_join": False,
        "can_hint": False,
        "tip": None,
        "can_report": False,
        "allows_latecomers": None,
        "is_muted": False,
        "has_stake": True,
        "has_missed_turn": False,
        "votes": [],
        "other": None,
    } | changes


def lobby(*names, individual=False, **changes):
    places = [
        {
            "name": name,
            "team": seat if individual else seat % 2,
            "is_kept": False,
            "is_host": seat == 0,
        }
        for seat, name in enumerate(names)
    ]
    return {
        "type": "lobby",
        "table": "t",
        "kind": "invited",
        "title": "Ana's table",
        "seat": 0,
        "theme": "classic",
        "seats": places,
        "is_individual": individual,
        "rules": ["Target: 100", "+4 stacks"],
        "notice": [],
        "allows_latecomers": True,
        "can": [
            "start",
            "mode",
            "remove",
            "leave",
            "set-up",
            "computers" if individual else "side",
        ],
        "votes": [],
        "link": "https://t.me/maumau_bot?start=x",
        "other": None,
    } | changes


def challenge(seat, against, *, was_bluff, place=9):
    loser, count, why = (
        (against, 4, "caught-bluffing") if was_bluff else (seat, 6, "wrong-challenge")
    )
    return [
        event("challenged", place, seat=seat, against=against, was_bluff=was_bluff),
        event("drew", place + 1, seat=loser, count=count, why=why),
    ]


def ending(headline, verdict, gains=None, **changes):
    told = {"winner": 0, "verdict": verdict, "headline": headline, "text": None, "gains": gains}
    return (
        told
        | {"next": None, "can_rematch": True, "can_review": True, "rematch_by": [], "rematch": None}
        | changes
    )


HOME = {"type": "home", "name": "Ana", "theme": "classic", "tables": [], "quick": None}
HOME |= {"can_be_written_to": True, "progress": None}
OWN_TABLE = {"table": "s", "title": "🐢 Table 2 · Card night", "is_slow": True, "is_lobby": False}
OWN_TABLE |= {"is_my_turn": True, "names": ["Rui", "Eva"], "is_private": False}
OWN_TABLE |= {"text": "Your turn", "needs_me": True, "can_show": True}
IDLE_TABLE = OWN_TABLE | {"is_my_turn": False, "needs_me": False, "text": "In play"}
PRIVATE = IDLE_TABLE | {"title": "Against computers", "text": "Your match is waiting", "names": []}
PRIVATE |= {"is_private": True, "is_slow": False}
PUT_OUT = IDLE_TABLE | {"text": "You were removed from this table.", "can_show": False, "names": []}
RESULT = {
    "seat": 0,
    "counted": [
        {"seat": 1, "cards": ["R4", "BS", "G9", "W"], "values": [4, 20, 9, 50], "points": 83},
        {"seat": 3, "cards": ["B1", "Y+2", "Y6"], "values": [1, 20, 6], "points": 27},
    ],
    "points": 110,
    "held": [],
}
HOARD = {"seat": 1, "cards": LONG_HAND.split() * 4, "values": [5] * 100, "points": 500}
BLOCKED = {"seat": 0, "counted": [HOARD], "points": 500, "held": [9, 500]}
TIED = {"seat": None, "counted": [], "points": 0, "held": [31, 31]}
TO_END = {"target": None, "text": "End this table with no result?", "cast": 1, "needed": 4}
TO_END |= {"can": "agree"}
TO_REMOVE = {"target": "Rui", "text": "Remove Rui from the table?", "cast": 1, "needed": 2}
TO_REMOVE |= {"can": "withdraw"}
GAINS = {"xp": 85, "coins": 30, "rating_change": 12, "level": 4}
GAINS |= {"news": ["⬆️ Level 4: Regular", "🎯 Win a match"]}
NINE = (4, 6, 3, 12, 7, 1, 9, 2, 5)
MOVES = f"R2 R7 {wild('W')} draw"
LONG_MOVES = f"R0 R2 R5 R9 RS R+2 G8 {wild('W')} {wild('W4')} draw"
ON_TURN = state(moves=MOVES)
WENT_OUT = {"result": RESULT, "on_turn": None, "scores": [152, 17]}
WENT_OUT |= {"events": [event("played", seat=0, card="R8", colour="R")]}
OVER = WENT_OUT | {"over": True, "clock": None, "title": "Table 1 · Card night"}
RIVALS_RACE = {"races": [{"seat": 3, "clock": RACE_CLOCK}], "ultima": "catch", "others": (4, 6, 1)}
WAIT = {"waiting": 2, "clock": CLOCK, "text": None}
WAIT |= {"title": "🔎 Looking for rivals for you and Maria Madalena…"}
LAUGH = {"type": "reaction", "seat": 1, "emoji": "😂", "text": "Ha ha"}
CHANGED = {"notice": ["🔔 Just changed: Target: 200"], "can": ["start", "leave", "latecomers"]}
WATCHING = {"seat": None, "role": "watching", "seats": seats(7, 4, 6, 3)}
LOST = ending("Ana and Eva win the match", "lost", GAINS | {"rating_change": -9})
WATCHED = LOST | {"verdict": None, "gains": None, "can_rematch": False, "rematch": "r"}
WATCHED |= {"can_review": False}
ROUND_LOST = LOST | {"can_rematch": False}
ROUND_LOST |= {"next": "⏳ Round 2 of 3 follows once every table is done, within 20 min."}
CLOSED = ending("The table has closed", "nothing", winner=None, text="Everyone has left.")
CLOSED |= {"can_rematch": False, "can_review": False}
RAN_OUT = event("drew", seat=0, count=1, why="turn", auto=True)
SWAPPED = [event("swapped", seat=2, other=0), event("played", 10, seat=3, card="R8", colour="R")]
SWAPS = " ".join(f"R7>{seat}" for seat in range(1, 10))
HINT = {"title": "Your turn", "text": "💡 red 7 · It gets rid of more points.", "move": "R7"}
NAMESAKES = ["Ana", "Maria Madalena", "Maria Manuela", "Maria Madalena (2)", "Maria", "Maria (2)"]
NAMESAKES += ["Maria Madalena 🍀", "Maximiliana", "Maximiliano", "Maria Madalena (3)"]
MARIAS = [seat | {"name": name} for seat, name in zip(seats(7, *NINE), NAMESAKES, strict=True)]
PAIRED_MARIAS = [seat | {"team": place % 2} for place, seat in enumerate(MARIAS[:4])]
POSITION = {"number": 4, "round": 1, "scores": [0, 0], "top": "W", "colour": "G", "direction": 1}
POSITION |= {"debt": 0, "on_turn": 0, "counts": [7, 4, 6, 3], "events": WENT_OUT["events"]}
POSITION |= {"hands": [HAND.split(), None, None, None]}
TRIES = [
    {"move": move, "label": label, "is_good": False, "answer": ["The better move: Draw."]}
    for move, label in {"GS": "green Skip", "W=B": "Wild (blue)", "draw": "Draw"}.items()
]
MOMENT = {"title": "Mistake 1 of 1", "position": POSITION, "question": "What was better?"}
MOMENT |= {"tries": TRIES, "answer": ["The better move: Draw."]}
REVIEW = {"type": "review", "match": "t", "seat": 0, "seats": PAIRED_MARIAS, "length": 9}
REVIEW |= {"round_ends": [9], "chances": [[1, 0.5], [5, 0.3], [9, 1]], "moments": [MOMENT]}
REVIEW |= {"lines": ["From a 50% chance, you won."]}


class Scene(NamedTuple):
    frames: list
    # What to tap then, as selectors, which hold in every language.
    taps: tuple = ()


SCENES = {
    "home": Scene([HOME]),
    "home-seated": Scene([HOME | {"tables": [OWN_TABLE], "theme": "sunset"}]),
    "home-full": Scene([HOME | {"tables": [PRIVATE, OWN_TABLE, *[IDLE_TABLE] * 4, PUT_OUT]}]),
    "home-waiting": Scene([HOME | {"tables": [PRIVATE, PUT_OUT]}]),
    "quick": Scene([HOME | {"quick": WAIT}]),
    "lobby": Scene([lobby("Ana", "Rui", None, None)]),
    "lobby-rivals": Scene([lobby("Ana", "Rui", None, None, can=["start", "set-up", "rivals"])]),
    "lobby-changed": Scene([lobby("Ana", "Rui", None, None, **CHANGED)]),
    "lobby-ten": Scene([lobby(*NAMES[:5], *[None] * 5, individual=True)]),
    "lobby-vote": Scene([lobby("Ana", "Rui", "Eva", None, votes=[TO_REMOVE])]),
    "remove": Scene([lobby("Ana", "Rui", None, None)], (".place .round",)),
    "turn": Scene([ON_TURN]),
    "waiting": Scene([state(direction=-1), LAUGH]),
    "two": Scene([state("R2 G5", "R2 draw", (5,), ultima="call")]),
    "six": Scene([state(others=NINE[:5], theme="azulejo")]),
    "ten": Scene([state(moves=MOVES, others=NINE, theme="midnight")]),
    "long-hand": Scene([state(LONG_HAND, LONG_MOVES, four_is_bluff=True)]),
    "fullest": Scene([state(LONG_HAND, LONG_MOVES, NINE, four_is_bluff=True)]),
    "debt": Scene([state(moves="B+2 draw", top="Y+2", colour="Y", debt=4, theme="sunset")]),
    "four": Scene([state(moves="accept challenge", top="W4", colour="G", debt=4, four_by=3)]),
    "bluff": Scene(
        [state("R2 G5 W4", f"R2 {wild('W4')} draw", four_is_bluff=True)], ("[data-warning]",)
    ),
    "long-bluff": Scene([state(LONG_HAND, LONG_MOVES, four_is_bluff=True)], ("[data-warning]",)),
    "swap": Scene([state(moves=f"{SWAPS} draw", others=NINE)], (".playable",)),
    "own-race": Scene([state("G5", races=[{"seat": 0, "clock": RACE_CLOCK}], ultima="call")]),
    "race": Scene([state(**RIVALS_RACE, theme="azulejo", on_turn=2)]),
    "caught": Scene(
        [
            state(**RIVALS_RACE),
            state(
                events=[
                    event("caught", seat=3, by=0),
                    event("drew", 10, seat=3, count=2, why="caught-uncalled"),
                ]
            ),
        ]
    ),
    "race-with-two": Scene([state("R2 G5", "R2 draw", **RIVALS_RACE | {"ultima": "call"})]),
    "challenged": Scene([state(), state(moves=MOVES, events=challenge(0, 3, was_bluff=True))]),
    "swapped": Scene([state(moves="draw", events=SWAPPED, has_missed_turn=True)]),
    "missed": Scene([state(events=[RAN_OUT], has_missed_turn=True)]),
    "vote": Scene([state(moves=MOVES, votes=[TO_END, TO_REMOVE])]),
    "away": Scene([state(role="away")]),
    "watching": Scene([state("", **WATCHING)]),
    "round": Scene([state("", **WENT_OUT, target=500)]),
    "blocked": Scene([state(others=(100,), result=BLOCKED, on_turn=None, scores=[500, 17])]),
    "tied": Scene([state(result=TIED, on_turn=None)]),
    "won": Scene([state("", **OVER, ending=ending("You won the match!", "won", GAINS))]),
    "lost": Scene([state(**OVER, seat=1, ending=LOST)]),
    "watched": Scene([state("", **OVER, **WATCHING, ending=WATCHED, other=OWN_TABLE)]),
    "closed": Scene([state(over=True, on_turn=None, ending=CLOSED)]),
    "menu": Scene(
        [state(other=OWN_TABLE, votes=[TO_END, TO_REMOVE], allows_latecomers=True)], (".menu",)
    ),
    "leave": Scene([state()], (".menu", ".panel .quiet")),
    "reactions": Scene([state()], (".react",)),
    "scores": Scene([state(house_rules=["seven_zero"])], (".scoreboard",)),
    "hint": Scene([state(moves=MOVES, can_hint=True, tip=HINT)]),
    "tournament": Scene([state(**OVER, seat=1, ending=ROUND_LOST)]),
    "strangers": Scene([state(**OVER, seat=1, ending=LOST, can_report=True)]),
    "strangers-menu": Scene([state(can_report=True)], (".menu",)),
    "marias": Scene([state(others=NINE, seats=MARIAS)]),
    "marias-lobby": Scene([lobby(*NAMESAKES, individual=True)]),
    "marias-swap": Scene([state(moves=SWAPS, others=NINE, seats=MARIAS)], (".playable",)),
    "marias-round": Scene([state("", **WENT_OUT, seats=PAIRED_MARIAS)]),
    "review": Scene([REVIEW]),
    "review-moment": Scene([REVIEW], (".moments button",)),
    "review-replay": Scene([REVIEW], (".review .primary",)),
}
SCENES |= {name: Scene(frames) for name, frames in worded("en", HOME).items()}
