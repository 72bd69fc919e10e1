"""The `ctx_` tools. As plugin tools they reach subagents, and need no memory provider."""

from functools import partial
from typing import Any

from ..internals import Missing
from ..offers import register_tool
from ..settings import NOT_SET_UP, Json, Settings, load_settings
from ..tools import NOT_ANSWERING, tool_error
from .conversations import ask, conversation_of
from .files import Unreadable, read_path
from .options import settings_if_on


def register_tools(ctx: Any) -> None:
    settings = load_settings()
    for schema in settings.outputs["tools"] if settings else []:
        handler = partial(_handle, schema["name"])
        register_tool(ctx, "keryx", schema, handler, check_fn=lambda: settings_if_on() is not None)


def _handle(name: str, args: Json, session_id: str = "", task_id: str = "", **_: Any) -> str:
    settings = load_settings()
    if settings is None:
        return tool_error(NOT_SET_UP)
    if name == "ctx_index":
        try:
            body = _to_index(settings, args, {"session_id": session_id, "task_id": task_id or "default"})
        except Unreadable as error:
            return tool_error(str(error))
        except Missing:
            return tool_error("With this release of Hermes, ctx_index takes only text.")
        answer, field = ask(settings, session_id, "/v1/outputs/index", body), "view"
    else:
        answer, field = ask(settings, session_id, "/v1/tools/call", {"name": name, "args": args}), "text"
    if answer is None:
        return tool_error(NOT_ANSWERING)
    return str(answer.body[field]) if answer.status == 200 else tool_error(answer.body["error"]["message"])


def _to_index(settings: Settings, args: Json, ids: dict[str, str]) -> Json:
    path, text = args.get("path"), args.get("text")
    if bool(path) == bool(text):
        raise Unreadable("Give either path or text.")
    offered = conversation_of(settings, ids["session_id"]).offered
    files = read_path(str(path), offered, settings.outputs, ids) if path else [{"name": "", "text": text}]
    return {"label": args.get("label") or path or "text", "files": files}
