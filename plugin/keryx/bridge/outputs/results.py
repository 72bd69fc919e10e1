"""Puts a view in the place of a large result. Whenever it does not, it leaves what Hermes alone would have."""

import logging
import re
from fnmatch import fnmatchcase
from typing import Any

from ..settings import Json, Settings
from .conversations import ask, conversation_of
from .cut import cut, former_limit
from .envelope import for_storing, open_envelope
from .options import options_of, settings_if_on
from .tally import count_shortened

logger = logging.getLogger("keryx")

# Directly, or through `keryx mcp`.
OWN_TOOL = re.compile(r"(?:^|_)(?:ctx|keryx)_")

# Hermes moves a longer result of any tool to a file.
SPILL_CHARS = 100_000


def transform_result(
    tool_name: str = "",
    args: Json | None = None,
    result: Any = None,
    session_id: str = "",
    tool_call_id: str = "",
    **_: Any,
) -> str | None:
    if not isinstance(result, str):
        return None
    limit = former_limit() if tool_name == "terminal" else None
    was_cut = None
    if limit is not None and len(result) > limit and len((envelope := open_envelope(result)).text) > limit:
        was_cut = envelope.around(cut(envelope.text, limit))
    try:
        # A call with no id comes from a script, which parses the result.
        settings = settings_if_on() if tool_call_id else None
        if settings and _may_shorten(settings, session_id, tool_name, result):
            return _shorten(settings, session_id, tool_name, args or {}, result, was_cut) or was_cut
    except Exception:
        # Hermes would carry on too, but with the uncut result.
        logger.exception("Keryx could not shorten a result of %s", tool_name)
    return was_cut


def _may_shorten(settings: Settings, session: str, tool: str, result: str) -> bool:
    options = options_of(settings)
    return (
        len(result) > options["threshold_chars"]
        and any(fnmatchcase(tool, pattern) for pattern in options["tools"])
        and not OWN_TOOL.search(tool)
        and conversation_of(settings, session).can_read_back
    )


def _shorten(settings: Settings, session: str, tool: str, args: Json, result: str, was_cut: str | None) -> str | None:
    envelope = for_storing(open_envelope(result), result)
    if not options_of(settings)["threshold_chars"] < len(envelope.text) <= settings.outputs["maxBytes"]:
        return None
    body = {
        "tool": tool,
        "command": str(args.get("command") or ""),
        "exit_code": envelope.exit_code,
        "output": envelope.text,
        "fits": was_cut is None and len(result) <= SPILL_CHARS,
    }
    answer = ask(settings, session, "/v1/hermes/output", body)
    if answer is None or "view" not in answer.body:
        return None
    shortened = envelope.around(answer.body["view"])
    count_shortened(settings, former_chars=len(was_cut or result), sent_chars=len(shortened))
    return shortened
