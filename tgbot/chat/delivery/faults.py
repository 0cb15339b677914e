"""What Telegram's errors mean."""

import logging
import warnings
from collections.abc import Awaitable, Callable
from datetime import timedelta
from enum import Enum, auto
from typing import Any, TypeVar

from telegram import error as errors
from telegram.error import RetryAfter, TelegramError
from telegram.warnings import PTBDeprecationWarning
from tenacity import AsyncRetrying, RetryCallState, retry_if_exception, stop_after_attempt

from tgbot.background import backoff, error_of

log = logging.getLogger(__name__)

T = TypeVar("T")

ATTEMPTS = 4
LONGEST_WAIT_SECONDS = 3.0
LONGEST_PAUSE_SECONDS = 5.0

# The library warns that `retry_after` will become a timedelta. `flood_wait` reads both forms.
warnings.filterwarnings("ignore", ".*retry_after", PTBDeprecationWarning)


class Fault(Enum):
    FLOOD = auto()
    # The call had no effect, and may work next time.
    FLAKY = auto()
    # The call may have had its effect.
    REPLY_LOST = auto()
    UNCHANGED = auto()
    MESSAGE_GONE = auto()
    UNDELETABLE = auto()
    PHOTOS_BARRED = auto()
    DOCUMENTS_BARRED = auto()
    FILE_UNKNOWN = auto()
    THREAD_GONE = auto()
    CHAT_MOVED = auto()
    # Blocked, never started, kicked, muted, or the topic is closed.
    UNREACHABLE = auto()
    DEACTIVATED = auto()
    # Refused in words that we do not know, or that give no reason, such as MEDIA_EMPTY.
    REFUSED = auto()
    # A photo, an edit or a deletion was refused in that way, and another call can do instead.
    FORM_REFUSED = auto()
    OTHER = auto()


class FormRefused(TelegramError):
    """Raised in place of an unknown refusal, by whoever will make a plainer call next."""


PASSING = (Fault.FLOOD, Fault.FLAKY, Fault.REPLY_LOST)

_BY_WORDS = {
    "message is not modified": Fault.UNCHANGED,
    "message to edit not found": Fault.MESSAGE_GONE,
    "message to delete not found": Fault.MESSAGE_GONE,
    "message can't be deleted": Fault.UNDELETABLE,
    "message can't be": Fault.MESSAGE_GONE,
    "message_id_invalid": Fault.MESSAGE_GONE,
    "rights to send photos": Fault.PHOTOS_BARRED,
    "chat_send_photos_forbidden": Fault.PHOTOS_BARRED,
    "rights to send documents": Fault.DOCUMENTS_BARRED,
    "chat_send_docs_forbidden": Fault.DOCUMENTS_BARRED,
    "file identifier": Fault.FILE_UNKNOWN,
    "wrong file_id": Fault.FILE_UNKNOWN,
    "file_reference_": Fault.FILE_UNKNOWN,
    "message thread not found": Fault.THREAD_GONE,
    "message to be replied not found": Fault.THREAD_GONE,
    "topic_deleted": Fault.THREAD_GONE,
    "user is deactivated": Fault.DEACTIVATED,
    "chat not found": Fault.UNREACHABLE,
    "rights to send text messages": Fault.UNREACHABLE,
    "have no rights to send a message": Fault.UNREACHABLE,
    "chat_write_forbidden": Fault.UNREACHABLE,
    "chat_send_plain_forbidden": Fault.UNREACHABLE,
    "chat_restricted": Fault.UNREACHABLE,
    "have no write access": Fault.UNREACHABLE,
    "topic_closed": Fault.UNREACHABLE,
}

# The order matters, since BadRequest and TimedOut are NetworkErrors too.
_BY_CLASS = {
    FormRefused: Fault.FORM_REFUSED,
    errors.RetryAfter: Fault.FLOOD,
    errors.ChatMigrated: Fault.CHAT_MOVED,
    errors.Forbidden: Fault.UNREACHABLE,
    errors.BadRequest: Fault.REFUSED,
    errors.TimedOut: Fault.REPLY_LOST,
    errors.NetworkError: Fault.FLAKY,
}


def diagnose(error: TelegramError) -> Fault:
    description = error.message.lower()
    by_words = (fault for words, fault in _BY_WORDS.items() if words in description)
    by_class = (fault for kind, fault in _BY_CLASS.items() if isinstance(error, kind))
    return next(by_words, None) or next(by_class, Fault.OTHER)


def flood_wait(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


def pause_after(error: BaseException, failures: int) -> float:
    """Seconds before the next try: what Telegram asks for, or else longer with each failure."""
    if isinstance(error, RetryAfter):
        return flood_wait(error)
    return backoff(failures, LONGEST_PAUSE_SECONDS)


async def retried(
    call: Callable[[], Awaitable[T]], is_worth_it: Callable[[BaseException], bool], **options: Any
) -> T:
    """Make a call, and again after `pause_after` if it fails. The options are tenacity's."""
    # Most calls work at once, and setting tenacity up for each would add 3% to a move's cost.
    try:
        return await call()
    except Exception as error:
        first_failure = [error]

    async def attempt() -> T:
        if first_failure:
            raise first_failure.pop()
        return await call()

    return await AsyncRetrying(
        retry=retry_if_exception(is_worth_it),
        wait=lambda state: pause_after(error_of(state), state.attempt_number - 1),
        reraise=True,
        **options,
    )(attempt)


def log_retry(attempt: RetryCallState) -> None:
    log.warning("Waiting for Telegram, which answers: %s", error_of(attempt))


async def insist(call: Callable[[], Awaitable[T]]) -> T:
    """Make a call that is outside the flood budget and safe to repeat, through brief faults."""
    return await retried(call, _is_brief, stop=stop_after_attempt(ATTEMPTS))


async def persist(call: Callable[[], Awaitable[T]]) -> T:
    """The same for a call that nobody waits for, so it also sits out a long flood wait."""
    return await retried(call, _is_passing, stop=stop_after_attempt(ATTEMPTS))


def _is_passing(error: BaseException) -> bool:
    return isinstance(error, TelegramError) and diagnose(error) in PASSING


def _is_brief(error: BaseException) -> bool:
    return _is_passing(error) and pause_after(error, 0) <= LONGEST_WAIT_SECONDS
