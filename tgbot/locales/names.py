"""People's names, made fit to show: plain, short, never blank, and told apart."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache

from core.progress.shop import ITEMS

# In UTF-16 units, so that ten names fit in a caption.
MAX_LENGTH = 14
MAX_TITLE_LENGTH = 40
# A ban's reason must fit in a toast, beside its end.
MAX_REASON_LENGTH = 80
# The same in every language.
ULTIMA = "Última"
COMPUTER = "🤖"
AWAY = "💤"
# One for each place in the largest tournament. Any other table uses the first, by seat.
COMPUTER_NAMES = re.findall(
    r"\w+",
    """Bip Tico Zuca Volt Pixel Lata Mola Chip Roda Nano Byte Giga Mega Kilo Tera Pico
    Watt Ohm Hertz Joule Tesla Fio Cabo Pilha Prego Rebite Cobre Zinco Ferro Cromo Neon Radar
    Sonar Laser Turbo Motor Eixo Pino Tecla Disco Modem Fax Clic Zap Zum Plim Tique Taque
    Alfa Beta Gama Delta Zeta Sigma Astro Cosmo Orbe Quark Vetor Cubo Prisma Nexo Eco Zero""",
)

# Letters and symbols that draw nothing.
_BLANKS = frozenset("\u115f\u1160\u3164\uffa0\u2800")
# Only the bot puts these beside a name. Each kind comes with what could be taken for it.
_RESERVED = frozenset().union(
    COMPUTER + AWAY + "🤝❗▶◀✋",
    (item.emoji for item in ITEMS.values() if item.emoji),
    "☘🐠🐔♔♕♚♛",
    "🥇🥈🥉🏅🎖🏆",
    "«»‹›《》≪≫⟪⟫",
)
_NUMBERING = re.compile(r"[(❨❪⟮]\W*\d[\W\d]*[)❩❫⟯]")
_BRACKET = re.compile("[()❨❩❪❫⟮⟯]")
# Boards and tables put such a dot before a score, so with one a name could fake a score.
_SEPARATOR = re.compile(r"(?<!\w)[·∙⋅•]|[·∙⋅•](?!\w)")
# Invisible, but emoji and some scripts need them between two characters.
_JOINERS = "\u200c\u200d"
_STRAY_JOINER = re.compile(rf"(?<![^\x00-\x7f])[{_JOINERS}]+|[{_JOINERS}]+(?![^\x00-\x7f])")
# Telegram makes links of plain text by itself. The signs that they depend on give way to others.
_LINK_SIGN = re.compile(
    r"""(?<![\w<])/(?=\w)               # /command
    | (?<!\w)@(?=\w)                    # @mention
    | (?<=:/)/                          # tg://, https://
    | (?<![\s.])\.(?=[^\W\d][^\s.])     # example.org, ana@example.org
    | \.(?=\d+\.\d+\.\d)                # 1.1.1.1
    """,
    re.VERBOSE,
)
_LOOKALIKES = {"/": "∕", "@": "＠", ".": "․"}
# With no sign to swap, a #tag, a $TAG, or a phone's or a bank card's number is parted invisibly.
_LINK_START = re.compile(r"(?<![A-Za-z])[#$](?=\d*[^\d\s])|(?:\d[ ().-]*){6}(?=\d)")
# A search for these words must find the lines themselves, and never a name.
_FIXED_LINES = ("Your hand", "On the table")
_WORD_JOINER = "\u2060"
_LEFT_TO_RIGHT = "\u200e"
_MARKS_PER_LETTER = 2


@lru_cache(maxsize=4096)
def clean(name: str) -> str:
    """With nothing that passes for a badge, a title or a score. Empty if nothing is left to see."""
    text = _SEPARATOR.sub(" ", "".join(_visible(name, _BLANKS | _RESERVED)))
    if _NUMBERING.search(simplest := unicodedata.normalize("NFKC", text)):
        text = _BRACKET.sub("", simplest)
    return _fitted(text, MAX_LENGTH)


def clean_title(title: str) -> str:
    """A group's title. A group has no badges or scores to fake, so it keeps its symbols."""
    return _fitted("".join(_visible(title, _BLANKS)), MAX_TITLE_LENGTH)


def clean_reason(reason: str) -> str:
    return _fitted("".join(_visible(reason, _BLANKS)), MAX_REASON_LENGTH)


def unlike(name: str, words: Iterable[str]) -> str:
    """The name as it looks, but no longer containing any of the words."""
    starts = "|".join(f"{re.escape(word[0])}(?={re.escape(word[1:])})" for word in words)
    return re.sub(starts, rf"\g<0>{_WORD_JOINER}", name, flags=re.IGNORECASE)


def told_apart(names: Iterable[str], *, reader: str = "") -> list[str]:
    """The second Ana is "Ana (2)". `reader` is the screen's word for whoever reads it."""
    unique: dict[str, str] = {}
    for name in names:
        shown, number = name, 1
        while shown.casefold() in unique or shown.casefold() == reader.casefold():
            number += 1
            shown = numbered(name, number)
        unique[shown.casefold()] = shown
    return list(unique.values())


def namesake_numbers(names: Mapping[int, str]) -> dict[int, int]:
    """By id: 1 for the first Ana, 2 for the second. The names are as people wrote them."""
    # Those that need cleaning come last, since a search for the clean name does not find them.
    in_order = sorted(names, key=lambda one: (clean(names[one]) != names[one], one))
    seen: Counter[str] = Counter()
    numbers = {}
    for one in in_order:
        seen[clean(names[one])] += 1
        numbers[one] = seen[clean(names[one])]
    return numbers


def folded(text: str) -> str:
    """To compare what someone typed, in any letter case. Turkish has an i with no dot, too."""
    return text.replace("İ", "i").replace("ı", "i").casefold()


def numbered(name: str, number: int) -> str:
    return name if number == 1 else f"{name} ({number})"


def length(text: str) -> int:
    """As Telegram counts: in UTF-16 units."""
    return len(text.encode("utf-16-le")) // 2


def _fitted(visible: str, limit: int) -> str:
    text = " ".join(_STRAY_JOINER.sub("", visible).split())
    text = _LINK_SIGN.sub(lambda found: _LOOKALIKES[found[0]], text)
    text = _LINK_START.sub(rf"\g<0>{_WORD_JOINER}", text)
    if not any(unicodedata.category(char)[0] not in "MZ" and char not in _JOINERS for char in text):
        return ""
    text = unlike(text, _FIXED_LINES)
    if length(text) > limit:
        kept = text.encode("utf-16-le")[: 2 * (limit - 1)].decode("utf-16-le", errors="ignore")
        text = kept.rstrip(" " + _JOINERS) + "…"
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in text):
        # Without these marks, the rest of the line would run from right to left too.
        return _LEFT_TO_RIGHT + text + _LEFT_TO_RIGHT
    return text


def _visible(text: str, dropped: frozenset[str]) -> Iterable[str]:
    marks = 0
    for char in unicodedata.normalize("NFC", text):
        category = unicodedata.category(char)
        if char.isspace():
            yield " "
        elif char in _JOINERS:
            yield char
        elif char in dropped:
            marks = _MARKS_PER_LETTER  # Its marks go with it.
        elif category not in ("Cc", "Cf", "Cs", "Co"):
            marks = marks + 1 if category[0] == "M" else 0
            if marks <= _MARKS_PER_LETTER:
                yield char
