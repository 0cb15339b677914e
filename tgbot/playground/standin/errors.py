"""Telegram's refusals, in Telegram's words."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Error:
    code: int
    description: str
    parameters: Mapping[str, int] = field(default_factory=dict)


class Refused(Exception):
    def __init__(self, error: Error | str) -> None:
        """A plain string is the reason for a Bad Request."""
        self.error = bad_request(error) if isinstance(error, str) else error
        super().__init__(self.error.description)


def bad_request(reason: str) -> Error:
    return Error(400, f"Bad Request: {reason}")


def forbidden(reason: str) -> Error:
    return Error(403, f"Forbidden: {reason}")


def too_many_requests(seconds: int) -> Error:
    return Error(429, f"Too Many Requests: retry after {seconds}", {"retry_after": seconds})


def upgraded(new_chat_id: int) -> Error:
    description = "Bad Request: group chat was upgraded to a supergroup chat"
    return Error(400, description, {"migrate_to_chat_id": new_chat_id})


UNAUTHORIZED = Error(401, "Unauthorized")
NOT_FOUND = Error(404, "Not Found")
TOO_LARGE = Error(413, "Request Entity Too Large")
BAD_GATEWAY = Error(502, "Bad Gateway")
# No answer at all: the call takes effect, and then the connection drops.
LOST_REPLY = Error(0, "Reply lost")

OTHER_POLLER = Error(
    409,
    "Conflict: terminated by other getUpdates request; "
    "make sure that only one bot instance is running",
)
POLL_ENDED_BY_WEBHOOK = Error(409, "Conflict: terminated by setWebhook request")
WEBHOOK_ACTIVE = Error(
    409,
    "Conflict: can't use getUpdates method while webhook is active; "
    "use deleteWebhook to delete the webhook first",
)

BLOCKED = forbidden("bot was blocked by the user")
DEACTIVATED = forbidden("user is deactivated")
NEVER_STARTED = forbidden("bot can't initiate conversation with a user")
GROUP_DELETED = forbidden("the group chat was deleted")

CHAT_NOT_FOUND = bad_request("chat not found")
NOT_MODIFIED = bad_request(
    "message is not modified: specified new message content and reply markup are "
    "exactly the same as a current content and reply markup of the message"
)
EDIT_NOT_FOUND = bad_request("message to edit not found")
DELETE_NOT_FOUND = bad_request("message to delete not found")
PHOTOS_BARRED = bad_request("not enough rights to send photos to the chat")
DOCUMENTS_BARRED = bad_request("not enough rights to send documents to the chat")
MUTED = bad_request("not enough rights to send text messages to the chat")
CHAT_RESTRICTED = bad_request("CHAT_RESTRICTED")
NO_WRITE_ACCESS = bad_request("have no write access to the chat")
MEDIA_EMPTY = bad_request("MEDIA_EMPTY")
MEDIA_NOT_EDITABLE = bad_request("message media can't be edited")
ADMIN_REQUIRED = bad_request("CHAT_ADMIN_REQUIRED")
THREAD_NOT_FOUND = bad_request("message thread not found")
TOPIC_CLOSED = bad_request("TOPIC_CLOSED")
UNRESOLVED_HOST = bad_request(
    "bad webhook: Failed to resolve host: Temporary failure in name resolution"
)
WRONG_FILE_ID = bad_request("wrong file identifier/HTTP URL specified")
QUERY_TOO_OLD = bad_request("query is too old and response timeout expired or query ID is invalid")
