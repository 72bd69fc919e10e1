"""Puts the resume note at the end of a compaction's summary.

No hook announces a compaction, so it is told by its summary. Hermes does not store what middleware adds: each later
request gets the same note in the same place, and it leaves the context with that summary.
"""

from typing import Any

from ..messages import text_of
from ..settings import Json, Settings
from .conversations import ask, conversation_of
from .tally import count_overhead

SUMMARY_START = "[CONTEXT COMPACTION"
SUMMARY_END = "--- END OF CONTEXT SUMMARY"

# Hermes keeps at least this many messages after a summary.
KEPT_MESSAGES = 3


def with_resume_note(settings: Settings, session: str, request: Json) -> Json:
    """A changed copy. The request itself shares its messages with Hermes's history."""
    key = "messages" if "messages" in request else "input"
    messages = request.get(key)
    if not isinstance(messages, list):
        return request
    place = next((index for index in reversed(range(len(messages))) if _holds_summary(messages[index])), None)
    if place is None or not (note := _note(settings, session, messages[place : place + KEPT_MESSAGES])):
        return request
    noted = {**messages[place], "content": _with_note(messages[place]["content"], note)}
    return {**request, key: [*messages[:place], noted, *messages[place + 1 :]]}


def _holds_summary(message: Json) -> bool:
    if message.get("role") not in ("user", "assistant"):
        return False
    text = text_of(message.get("content"))
    return SUMMARY_END in text and SUMMARY_START in text


def _note(settings: Settings, session: str, from_summary: list[Json]) -> str:
    conversation = conversation_of(settings, session)
    # Two compactions can have the same summary, as when the model fails to write one, but not the same sequel.
    compaction = hash(repr(from_summary))
    if conversation.note is None or conversation.note[0] != compaction:
        answer = ask(settings, session, "/v1/hermes/resume-note", {"can_read_back": conversation.can_read_back})
        if answer is None or answer.status != 200:
            return ""
        note = answer.body["text"]
        if conversation.note is None or conversation.note[1] != note:
            count_overhead(settings, len(note))
        conversation.note = (compaction, note)
    return conversation.note[1]


def _with_note(content: Any, note: str) -> Any:
    if isinstance(content, str):
        summary, end, rest = content.rpartition(SUMMARY_END)
        return f"{summary}{note}\n\n{end}{rest}"
    last = max(index for index, part in enumerate(content) if SUMMARY_END in text_of(part))
    return [*content[:last], {**content[last], "text": _with_note(content[last]["text"], note)}, *content[last + 1 :]]
