"""Words that a picture cannot draw: it shows a mark, which its caption explains."""

from collections.abc import Sequence

from tgbot.chat.screen import escaped
from tgbot.pictures.lettering import MARKS, Room, fits


class Legend:
    """Every word for a picture goes through its legend."""

    def __init__(self) -> None:
        self._marks = iter(MARKS)
        self._entries: list[str] = []

    def label(self, text: str, room: Room) -> str:
        """What to draw: the text, or a mark that the `key` explains."""
        if fits(text, room):
            return text
        mark = next(self._marks)
        self._entries.append(f"{mark}\u00a0{escaped(' '.join(text.split()))}")
        return mark

    def beside(self, line: str, texts: Sequence[str], room: Room) -> tuple[str, tuple[str, ...]]:
        """For texts that a line of the caption says anyway: that line, and what to draw.

        One mark stands for all that do not fit, and ends the line too.
        """
        drawn = tuple(text for text in texts if fits(text, room))
        if len(drawn) == len(texts):
            return line, drawn
        mark = next(self._marks)
        return f"{line}\u00a0{mark}", (*drawn, mark)

    @property
    def key(self) -> str:
        """The caption's last line, or nothing. Its sign says what it is about if no photo goes."""
        return f"🖼 {' · '.join(self._entries)}" if self._entries else ""
