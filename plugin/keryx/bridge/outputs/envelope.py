"""A tool's result, taken apart into its main text and the few fields around that."""

import json
from contextlib import suppress
from dataclasses import dataclass

from ..settings import Json

# Fields that come to more than this cannot ride along with a view.
MAX_OTHER_CHARS = 600


@dataclass(frozen=True)
class Envelope:
    text: str
    # The result's fields, and which of them holds the text. Without any, the text is the whole result.
    fields: Json
    main: str = ""

    def around(self, text: str) -> str:
        """The result with another text in it. Hermes reads the other fields, to tell failure from success."""
        return json.dumps({**self.fields, self.main: text}, ensure_ascii=False) if self.fields else text

    @property
    def exit_code(self) -> int | None:
        code = self.fields.get("exit_code")
        return code if isinstance(code, int) else None


def open_envelope(result: str) -> Envelope:
    with suppress(ValueError, RecursionError):
        fields = json.loads(result)
        for main in ("output", "result"):
            if isinstance(fields, dict) and isinstance(fields.get(main), str):
                return Envelope(fields[main], fields, main)
    return Envelope(result, {})


def for_storing(envelope: Envelope, result: str) -> Envelope:
    """Without the long fields that only repeat the text. If much else remains, the whole result is the text."""
    others = {key: value for key, value in envelope.fields.items() if key != envelope.main}
    repeats = {key for key, value in others.items() if _is_long(value) and _repeats(value, envelope.text)}
    if _is_long({key: value for key, value in others.items() if key not in repeats}) and envelope.exit_code is None:
        return Envelope(result, {})
    kept = {key: value for key, value in envelope.fields.items() if key not in repeats}
    return Envelope(envelope.text, kept, envelope.main)


def _is_long(value: object) -> bool:
    return len(json.dumps(value, ensure_ascii=False)) > MAX_OTHER_CHARS


def _repeats(value: object, text: str) -> bool:
    """An MCP server sends its answer twice, as text and as data. A failed script's error is in its output too."""
    if isinstance(value, dict) and list(value) == ["result"] and _repeats(value["result"], text):
        return True
    if isinstance(value, str):
        return value in text
    with suppress(ValueError, RecursionError):
        return bool(value == json.loads(text))
    return False
