"""Sees each request to the model: notes which tools it offers, and adds the resume note after a compaction."""

import json
from collections.abc import Callable
from typing import Any

from ..link import link_for
from ..offers import offered_by_search, offered_directly
from ..settings import Json
from .conversations import conversation_of
from .options import settings_if_on
from .resume import with_resume_note
from .tally import count_overhead


def around_request(request: Json, next_call: Callable[[Json], Any], session_id: str = "", **_: Any) -> Any:
    """If this raises before the call, Hermes sends the request as it was."""
    settings = settings_if_on()
    if settings is None or not session_id:
        return next_call(request)
    conversation = conversation_of(settings, session_id)
    could_read_back = conversation.can_read_back
    conversation.offered, conversation.searchable = offered_directly(request), offered_by_search(request)
    if conversation.can_read_back:
        # It starts while the model is thinking.
        link_for(settings).wake()
        if not could_read_back:
            count_overhead(settings, len(json.dumps(settings.outputs["tools"])))
    return next_call(with_resume_note(settings, session_id, request))
