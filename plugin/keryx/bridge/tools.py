"""Forwards the model's tool calls, and puts the server's requests for approval to the user."""

import json

from .internals import Missing, internal
from .link import Link
from .settings import Json
from .turns import Turn

NOT_ANSWERING = "Keryx is not answering. Go on without it; the user can run `keryx doctor` to see why."


def call_tool(link: Link, turn: Turn, caller: Json, name: str, args: Json, approved: bool = False) -> str:
    request = {"caller": caller, "name": name, "args": args, "approved": approved}
    answer = link.call(turn, "/v1/hermes/tool", request)
    if answer is None:
        if name in link.settings.spooled_tools and link.spool("/v1/hermes/late-tool", request):
            return "Keryx is not answering. The call is kept, and will be carried out when it is back."
        return tool_error(NOT_ANSWERING)
    if answer.status != 200:
        return tool_error(answer.body["error"]["message"])
    if question := answer.body.get("approval"):
        refusal = _ask_user(name, question)
        return tool_error(refusal) if refusal else call_tool(link, turn, caller, name, args, approved=True)
    return str(answer.body["text"])


def _ask_user(tool: str, question: str) -> str | None:
    """Asks as Hermes does for a dangerous command. Returns why not, if the answer is not yes."""
    try:
        request_tool_approval = internal("request_tool_approval")
    except Missing:
        return "This needs the user's approval, and this Hermes cannot ask. The user can use the `keryx` command."
    decision = request_tool_approval(tool, question)
    return None if decision["approved"] else decision.get("message") or "The user did not approve."


def tool_error(message: str) -> str:
    return json.dumps({"error": message}, ensure_ascii=False)
