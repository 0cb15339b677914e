"""Uploaded photos and documents, which can be sent again by their file_id."""

import io
import secrets
from dataclasses import dataclass, field

from cachetools import LRUCache
from PIL import Image

from tgbot.playground.standin.errors import WRONG_FILE_ID, Refused
from tgbot.playground.standin.params import Json, Upload

KEPT_BYTES = 256 * 2**20
MAX_PHOTO_BYTES = 10 * 2**20
MAX_WIDTH_PLUS_HEIGHT = 10_000
MAX_ASPECT_RATIO = 20
UNKNOWN_TYPE = "application/octet-stream"


@dataclass(frozen=True, slots=True)
class File:
    id: str
    kind: str
    name: str
    content: bytes = field(repr=False, compare=False)
    media_type: str = UNKNOWN_TYPE
    width: int = 0
    height: int = 0

    def to_json(self) -> Json:
        shared = {"file_id": self.id, "file_unique_id": self.id, "file_size": len(self.content)}
        if self.kind == "photo":
            return {"photo": [shared | {"width": self.width, "height": self.height}]}
        return {"document": shared | {"file_name": self.name}}


class Files:
    def __init__(self) -> None:
        self.uploads = 0
        self._files = LRUCache[str, File](KEPT_BYTES, getsizeof=lambda file: len(file.content))

    def get(self, file_id: str) -> File | None:
        return self._files.get(file_id)

    def forget(self) -> None:
        """Make every file_id unknown, as it is to a bot with another token."""
        self._files.clear()

    def resolve(self, kind: str, given: object) -> File:
        if isinstance(given, Upload):
            return self._store(kind, given)
        if not given:
            raise Refused(f"there is no {kind} in the request")
        file = self.get(str(given))
        if file is None:
            raise Refused(WRONG_FILE_ID)
        if file.kind != kind:
            raise Refused(f"can't use file of type {file.kind.title()} as {kind.title()}")
        return file

    def _store(self, kind: str, upload: Upload) -> File:
        if not upload.content:
            raise Refused("file must be non-empty")
        details = _photo_details(upload.content) if kind == "photo" else (UNKNOWN_TYPE, 0, 0)
        file = File(secrets.token_urlsafe(24), kind, upload.name, upload.content, *details)
        self._files[file.id] = file
        self.uploads += 1
        return file


def _photo_details(content: bytes) -> tuple[str, int, int]:
    if len(content) > MAX_PHOTO_BYTES:
        raise Refused(f"file of size {len(content)} bytes is too big for a photo")
    try:
        image = Image.open(io.BytesIO(content))
    except (OSError, Image.DecompressionBombError):
        raise Refused("IMAGE_PROCESS_FAILED") from None
    size = image.size
    if sum(size) > MAX_WIDTH_PLUS_HEIGHT or max(size) > MAX_ASPECT_RATIO * min(size):
        raise Refused("PHOTO_INVALID_DIMENSIONS")
    return image.get_format_mimetype() or UNKNOWN_TYPE, *size
