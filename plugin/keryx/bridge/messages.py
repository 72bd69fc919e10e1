"""Reading Hermes's list of messages."""

import hashlib
import re
from typing import Any

from .settings import Json

_RECALL_BLOCK = re.compile(r"<memory-context>\n\[System note:[^\]]*\]\n\n(.*?)\n</memory-context>", re.DOTALL)


def text_of(content: Any) -> str:
    """The text of a string, of a list of parts, or of nothing. Images are left out."""
    if isinstance(content, list):
        return "\n".join(text for part in content if (text := text_of(part)))
    if isinstance(content, dict):
        return text_of(content.get("text"))
    return content if isinstance(content, str) else ""


def finished_turn(user: Any, assistant: Any, messages: list[Json] | None) -> list[Json]:
    """A turn's messages as Hermes stores them, which is how an import will meet them again.

    The reply that Hermes hands over may differ from those, by a footer for one, so it serves only as a fallback.
    """
    asked = {"role": "user", "text": text_of(user)}
    replies: list[Json] = []
    for message in reversed(messages or []):
        role, content = message.get("role"), message.get("content")
        # The list is Hermes's own, and may already end with the next turn's question.
        if role == "assistant" or (role == "user" and replies):
            if role == "user" and (isinstance(content, list) or asked["text"] in text_of(content)):
                return [asked, *reversed(replies)]
            replies.append({"role": role, "text": text_of(content)})
    return [asked, {"role": "assistant", "text": text_of(assistant)}]


def describe_history(messages: list[Json]) -> Json:
    """Whether the model will be sent earlier turns, and a digest of each provider's part of their recall blocks."""
    questions = [message for message in messages if message.get("role") == "user"]
    blocks = [
        hashlib.sha256(part.encode(errors="replace")).hexdigest()[:16]
        for question in questions
        for block in _RECALL_BLOCK.findall(question.get("api_content") or "")
        for part in block.split("\n\n")
    ]
    return {"empty": len(questions) <= 1, "blocks": blocks}
