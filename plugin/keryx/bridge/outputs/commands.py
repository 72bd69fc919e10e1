"""Slash commands. Hermes does not say who sent one, so stored text is shown only on the user's own machine."""

from typing import Any

from ..internals import is_own_terminal
from ..link import link_for
from ..settings import NOT_SET_UP, Json, load_settings
from ..turns import Turn
from .cut import former_limit
from .options import settings_if_on

SEARCH_IS_LOCAL = "Stored text is not shown here. Ask the assistant to search, or run `keryx outputs search` yourself."


def register_commands(ctx: Any) -> None:
    def search(query: str) -> str:
        return _search(query) if is_own_terminal(ctx) else SEARCH_IS_LOCAL

    ctx.register_command("ctx-stats", _stats, description="Show how much context Keryx has saved")
    ctx.register_command("ctx-doctor", _doctor, description="Check that Keryx can shorten large outputs")
    ctx.register_command("ctx-search", search, description="Search stored outputs", args_hint="<query>")


def _stats(_arguments: str) -> str:
    return _report("ctx_stats")


def _doctor(_arguments: str) -> str:
    lines = [_report("ctx_doctor")]
    if load_settings() and not settings_if_on():
        lines.append("Shortening is switched off: see `enabled` under [outputs] in Keryx's config.toml.")
    elif load_settings() and former_limit() is None:
        lines.append("Hermes cuts long output before Keryx sees it. Run `keryx setup`, then start Hermes again.")
    return "\n".join(lines)


def _search(query: str) -> str:
    return _text_from("/v1/outputs/search", {"query": query})


def _report(tool: str) -> str:
    return _text_from("/v1/tools/call", {"conversation": "hermes:command", "name": tool})


def _text_from(path: str, body: Json) -> str:
    settings = load_settings()
    if settings is None:
        return NOT_SET_UP
    answer = link_for(settings).call(Turn(), path, body)
    if answer is None:
        return "Keryx is not answering, so Hermes cuts long output as before. Run `keryx doctor` to see why."
    return str(answer.body["text"] if answer.status == 200 else answer.body["error"]["message"])
