"""Puts a view in the place of a large result. Whenever it does not, it leaves what Hermes alone would have."""

import logging
import re
from fnmatch import fnmatchcase
from typing import Any

from ..outages import begin_outage, end_outage
from ..settings import Json, Settings
from .conversations import READ_BACK_TOOLS, ask, conversation_of
from .cut import cut, former_limit
from .envelope import for_storing, open_envelope
from .options import options_of, settings_if_on
from .tally import count_next_call, count_shortened, note_view

logger = logging.getLogger("keryx")

# Directly, or through `keryx mcp`.
OWN_TOOL = re.compile(r"(?:^|_)(?:ctx|keryx)_")

# Hermes moves a longer result of any tool to a file.
SPILL_CHARS = 100_000

VIA_SEARCH = "\n[Call the ctx_ tools through tool_call.]"

OUTAGE = "read_back"
NO_READ_BACK = (
    "The latest large output was left whole, because Hermes did not offer that conversation ctx_search and ctx_read. "
    "Switch the keryx toolset on in `hermes tools`, and name it in any -t list."
)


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
        if settings and not OWN_TOOL.search(tool_name):
            count_next_call(
                settings, session_id, str((args or {}).get("command") or ""), len(open_envelope(result).text)
            )
            if _is_large(settings, tool_name, result):
                return _shorten(settings, session_id, tool_name, args or {}, result, was_cut) or was_cut
    except Exception:
        # Hermes would carry on too, but with the uncut result.
        logger.exception("Keryx could not shorten a result of %s", tool_name)
    return was_cut


def _is_large(settings: Settings, tool: str, result: str) -> bool:
    options = options_of(settings)
    return len(result) > options["threshold_chars"] and any(fnmatchcase(tool, pattern) for pattern in options["tools"])


def _shorten(settings: Settings, session: str, tool: str, args: Json, result: str, was_cut: str | None) -> str | None:
    envelope = for_storing(open_envelope(result), result)
    if not options_of(settings)["threshold_chars"] < len(envelope.text) <= settings.outputs["maxBytes"]:
        return None
    conversation = conversation_of(settings, session)
    if not conversation.can_read_back:
        begin_outage(settings, OUTAGE, "Shortening tool output", NO_READ_BACK)
        return None
    end_outage(settings, OUTAGE)
    body = {
        "tool": tool,
        "command": str(args.get("command") or ""),
        "exit_code": envelope.exit_code,
        "output": envelope.text,
        "fits": was_cut is None and len(result) <= SPILL_CHARS,
        "limit_chars": former_limit() if tool == "terminal" else None,
    }
    answer = ask(settings, session, "/v1/hermes/output", body)
    if answer is None or "view" not in answer.body:
        return None
    shortened = envelope.around(answer.body["view"] + ("" if conversation.offered >= READ_BACK_TOOLS else VIA_SEARCH))
    count_shortened(settings, former_chars=len(was_cut or result), sent_chars=len(shortened))
    note_view(session, answer.body["handle"])
    return shortened
