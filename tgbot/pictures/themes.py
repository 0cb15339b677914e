"""The looks a table can have. A theme is data: a backdrop, and the paints that suit it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from core.cards import Colour
from tgbot.pictures import backdrops
from tgbot.pictures.canvas import Canvas, Paint

# Uploaded pictures are remembered under this number. Raise it whenever the art changes.
ART_VERSION = 2


@dataclass(frozen=True, slots=True)
class Suit:
    """The paints for the cards of one colour, or for the Wilds."""

    tone: str  # The colour itself.
    edge: Paint
    body: Paint
    ink: str  # The rank, on the body.
    pip: str  # A small shape, on the body.
    emblem: Paint  # The big shape, on the body.
    numeral: str  # The rank, on the emblem.


@dataclass(frozen=True, slots=True)
class Theme:
    backdrop: Callable[[int], Canvas]
    suits: Mapping[Colour | None, Suit]
    edge_share: float  # Of a card's width.
    glows: bool  # Cards shed light rather than shadow.
    panel: str
    rim: str
    text: str
    quiet_text: str
    accent: str
    on_accent: str


def _printed(paper: str, tone: str, body: Paint, deep: str, ink: str | None = None) -> Suit:
    ink = ink or paper
    return Suit(tone, edge=paper, body=body, ink=ink, pip=ink, emblem=paper, numeral=deep)


def _glazed(tone: str, ink: str | None = None, numeral: str = "#fffef8") -> Suit:
    glaze = ("#ffffff", "#f5f1e2")
    return Suit(
        tone, edge=tone, body=glaze, ink=ink or tone, pip=tone, emblem=tone, numeral=numeral
    )


def _neon(tone: str, tint: str) -> Suit:
    night = "#0b0c24"
    return Suit(tone, edge=tone, body=(night, tint), ink=tone, pip=tone, emblem=tone, numeral=night)


_WHITE, _CREAM = "#fffdf7", "#fff3dc"

THEMES: dict[str, Theme] = {
    "classic": Theme(
        backdrop=backdrops.baize,
        suits={
            Colour.RED: _printed(_WHITE, "#e8393a", ("#f04a43", "#d3252f"), "#cf222d"),
            Colour.BLUE: _printed(_WHITE, "#2479e8", ("#2f8bf2", "#1a5fd0"), "#1859c6"),
            Colour.GREEN: _printed(_WHITE, "#30b34a", ("#38b84e", "#1b933b"), "#178536"),
            Colour.YELLOW: _printed(
                _WHITE, "#ffc61f", ("#ffcb2b", "#f7ab0d"), "#6b4200", "#5c3900"
            ),
            None: _printed(_WHITE, "#23263a", ("#30344f", "#171927"), "#171927"),
        },
        edge_share=0.05,
        glows=False,
        panel="#094033",
        rim="#8f9158",
        text=_WHITE,
        quiet_text="#9fcdbb",
        accent="#f6cf6b",
        on_accent="#0a332b",
    ),
    "azulejo": Theme(
        backdrop=backdrops.tiles,
        suits={
            Colour.RED: _glazed("#d2352d"),
            Colour.BLUE: _glazed("#1f5cc9"),
            Colour.GREEN: _glazed("#1f9248"),
            Colour.YELLOW: _glazed("#f5b70f", ink="#a86c00", numeral="#4d3000"),
            None: _printed("#14295e", "#14295e", ("#1c3677", "#101f4b"), "#14295e", _WHITE),
        },
        edge_share=0.06,
        glows=False,
        panel="#fbf8ec",
        rim="#1c47a3",
        text="#14306f",
        quiet_text="#5870a6",
        accent="#1c47a3",
        on_accent="#fffef8",
    ),
    "midnight": Theme(
        backdrop=backdrops.night_sky,
        suits={
            Colour.RED: _neon("#ff4d5e", "#43122b"),
            Colour.BLUE: _neon("#3fa9ff", "#0f2d5e"),
            Colour.GREEN: _neon("#3fe882", "#0b3a31"),
            Colour.YELLOW: _neon("#ffdb45", "#3d3319"),
            None: _neon("#f1edff", "#251c52"),
        },
        edge_share=0.035,
        glows=True,
        panel="#0d0d31",
        rim="#453f94",
        text="#f1edff",
        quiet_text="#a19fdb",
        accent="#b9a2ff",
        on_accent="#120f33",
    ),
    "sunset": Theme(
        backdrop=backdrops.dusk,
        suits={
            Colour.RED: _printed(_CREAM, "#f0413f", ("#ff7350", "#ec3742", "#b81a4b"), "#c41f42"),
            Colour.BLUE: _printed(_CREAM, "#2f8cec", ("#35b6f0", "#2b7be4", "#3f45bd"), "#2b55c4"),
            Colour.GREEN: _printed(_CREAM, "#38b85c", ("#7fcb45", "#2aa757", "#0b7d62"), "#0e7d50"),
            Colour.YELLOW: _printed(
                _CREAM, "#ffc933", ("#ffdc4f", "#ffbf24", "#fb9f1e"), "#6b2c1c", "#5e2418"
            ),
            None: _printed(_CREAM, "#38174f", ("#1f1040", "#3a1656", "#6d2263"), "#38174f"),
        },
        edge_share=0.035,
        glows=False,
        panel="#481553",
        rim="#ffbf96",
        text=_CREAM,
        quiet_text="#f5bfb8",
        accent="#ffc473",
        on_accent="#451748",
    ),
}


def theme_named(name: str) -> Theme:
    if name not in THEMES:
        raise ValueError(f"not a theme: {name!r}")
    return THEMES[name]
