"""Every look that the page has, as the frames and taps that bring it about."""

from typing import NamedTuple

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
        "has_stake": True,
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
        "can": ["start", "mode", "remove", "leave", "computers" if individual else "side"],
        "link": "https://t.me/maumau_bot?start=x",
    } | changes


def ending(winner, gains=None, text=None):
    offer = {"can_rematch": text is None, "rematch_by": ["Rui"] if winner else []}
    return {"winner": winner, "text": text, "gains": gains, **offer}


HOME = {"type": "home", "name": "Ana", "theme": "classic", "tables": [], "quick": None}
HOME |= {"can_be_written_to": True}
OWN_TABLE = {"table": "s", "title": "🐢 Table 2 · Card night", "is_slow": True, "is_lobby": False}
OWN_TABLE |= {"is_my_turn": True, "names": ["Rui", "Eva"]}
RESULT = {
    "seat": 0,
    "counted": [
        {"seat": 1, "cards": ["R4", "BS", "G9", "W"], "values": [4, 20, 9, 50], "points": 83},
        {"seat": 3, "cards": ["B1", "Y+2", "Y6"], "values": [1, 20, 6], "points": 27},
    ],
    "points": 110,
}
GAINS = {"standing": "played", "xp": 85, "coins": 30, "rating_change": 12, "level": 4}
GAINS |= {"news": ["⬆️ Level 4: Regular", "🎯 Win a match"]}
NINE = (4, 6, 3, 12, 7, 1, 9, 2, 5)
MOVES = f"R2 R7 {wild('W')} draw"
LONG_MOVES = f"R0 R2 R5 R9 RS R+2 G8 {wild('W')} {wild('W4')} draw"
ON_TURN = state(moves=MOVES)
WENT_OUT = {"result": RESULT, "on_turn": None, "scores": [152, 17]}
WENT_OUT |= {"events": [event("played", seat=0, card="R8", colour="R")]}
OVER = WENT_OUT | {"over": True, "clock": None}
RIVALS_RACE = {"races": [{"seat": 3, "clock": RACE_CLOCK}], "ultima": "catch", "others": (4, 6, 1)}
WAIT = {"waiting": 2, "clock": CLOCK, "text": None}
SWAPS = " ".join(f"R7>{seat}" for seat in range(1, 10))


class Scene(NamedTuple):
    frames: list
    # What to tap then, as selectors, which hold in every language.
    taps: tuple = ()


SCENES = {
    "home": Scene([HOME]),
    "home-seated": Scene([HOME | {"tables": [OWN_TABLE], "theme": "sunset"}]),
    "quick": Scene([HOME | {"quick": WAIT}]),
    "lobby": Scene([lobby("Ana", "Rui", None, None)]),
    "lobby-ten": Scene([lobby(*NAMES[:5], *[None] * 5, individual=True)]),
    "turn": Scene([ON_TURN]),
    "waiting": Scene([state(direction=-1), {"type": "reaction", "seat": 2, "emoji": "😂"}]),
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
    "away": Scene([state(role="away")]),
    "watching": Scene([state("", seat=None, role="watching", seats=seats(7, 4, 6, 3))]),
    "round": Scene([state("", **WENT_OUT, target=500)]),
    "won": Scene([state("", **OVER, ending=ending(0, GAINS))]),
    "lost": Scene([state(**OVER, seat=1, ending=ending(0, GAINS | {"rating_change": -9}))]),
    "closed": Scene(
        [state(over=True, on_turn=None, ending=ending(None, text="Everyone has left."))]
    ),
    "menu": Scene([state(other=OWN_TABLE)], (".menu",)),
    "leave": Scene([state()], (".menu", ".panel .quiet")),
    "reactions": Scene([state()], (".react",)),
    "scores": Scene([state(house_rules=["seven_zero"])], (".scoreboard",)),
}
