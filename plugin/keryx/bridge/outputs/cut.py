"""The cut that Hermes made in a command's output before setup raised its limit."""

from functools import cache

from ..config import hermes_setting

HEAD_SHARE = 0.4


@cache
def former_limit() -> int | None:
    """None if the limit was never raised. Like Hermes with the raised one, a process keeps what it first read."""
    limit = hermes_setting("tool_output", "max_bytes_before_keryx")
    return limit if isinstance(limit, int) and limit > 0 else None


def cut(text: str, limit: int) -> str:
    """The start and the end of a text that is longer than `limit`, around Hermes's own notice."""

    def notice(omitted: int) -> str:
        return f"\n\n... [OUTPUT TRUNCATED - {omitted:,} chars omitted out of {len(text):,} total] ...\n\n"

    kept = max(0, limit - len(notice(len(text))))
    head = int(kept * HEAD_SHARE)
    return text[:head] + notice(len(text) - kept) + text[len(text) - (kept - head) :]
