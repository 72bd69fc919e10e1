"""`hermes keryx-model`, through which the server uses the user's model without holding its key."""

import json
import sys
from typing import Any

from .settings import Json


def register_model(ctx: Any) -> None:
    def answer(_args: Any) -> None:
        sys.stdout.write(f"\n{json.dumps({'keryx': _complete(ctx, json.load(sys.stdin))})}\n")

    summary = "Answer one request for Keryx, read from standard input"
    ctx.register_cli_command("keryx-model", summary, lambda _parser: None, answer)


def _complete(ctx: Any, request: Json) -> Json:
    try:
        reply = ctx.llm.complete(request["messages"], max_tokens=request["max_tokens"], purpose="keryx")
    # Each of Hermes's providers raises its own errors. Their messages may quote the request, so only the kind is told.
    except Exception as error:
        headers = getattr(getattr(error, "response", None), "headers", {})
        status = getattr(error, "status_code", None)
        return {"error": type(error).__name__, "status": status, "retry_after": headers.get("retry-after")}
    return {"text": reply.text or "", "tokens": reply.usage.total_tokens or 0}
