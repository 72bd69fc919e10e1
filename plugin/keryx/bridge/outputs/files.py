"""Reads files for `ctx_index` as Hermes's `read_file` would: by its rules, on its terminal backend, and redacted.

The tool itself will not do. It cuts long lines, and would answer the model's next read with "unchanged".
"""

import shlex
from pathlib import PurePath
from typing import Any

from ..internals import internal
from ..settings import Json


class Unreadable(Exception):
    """Its message is for the model."""


def read_path(path: str, offered: frozenset[str], limits: Json, ids: dict[str, str]) -> list[Json]:
    """The name and text of a file, or of each text file under a folder that may be read."""
    if "read_file" not in offered:
        raise Unreadable("This conversation has no file tools, so ctx_index takes only text.")
    shell, root = internal("_get_file_ops")(ids["task_id"]), internal("_resolve_path_for_task")(path, ids["task_id"])
    if shell._exec(f"test -d {_quote(root)}").exit_code != 0:
        return [{"name": path, "text": _read(shell, root, limits["maxBytes"], ids)}]
    if "search_files" not in offered:
        raise Unreadable("This conversation cannot list folders, so name a file.")
    _check_policy("search_files", {"pattern": "*", "target": "files"}, root, ids)
    files, room = [], limits["maxBytes"]
    for name in _list(shell, root, limits):
        try:
            text = _read(shell, root / name, room, ids)
        except _TooLarge:
            raise
        except Unreadable:
            # Most folders hold an image or a credentials file. The answer lists what was stored.
            continue
        files.append({"name": name, "text": text})
        room -= len(text.encode(errors="replace"))
    if not files:
        raise Unreadable(f"{path} holds no text file that may be read.")
    return files


class _TooLarge(Unreadable):
    def __init__(self) -> None:
        super().__init__("That is over the limit of 16 MB. Name a smaller file or folder.")


def _quote(path: PurePath) -> str:
    return shlex.quote(path.as_posix())


def _list(shell: Any, root: PurePath, limits: Json) -> list[str]:
    """Links are not followed, and hidden files are left out."""
    passed_over = " -o ".join(f"-name {shlex.quote(name)}" for name in [".?*", *limits["unindexedFolders"]])
    find = f"find . \\( {passed_over} \\) -prune -o -type f -print 2>/dev/null"
    listing = shell._exec(f"(cd {_quote(root)} && {find}) | head -n {limits['maxFiles'] + 1}").stdout
    names = [line.removeprefix("./") for line in listing.split("\n") if line.startswith("./")]
    if len(names) > limits["maxFiles"]:
        raise Unreadable(f"That folder holds more than {limits['maxFiles']} files. Name a smaller one.")
    return sorted(names)


def _check_policy(tool: str, args: Json, path: PurePath, ids: dict[str, str]) -> None:
    """Hermes's own list of what may not be read, and whatever other plugins say about the tool."""
    if internal("_is_blocked_device")(str(path)):
        raise Unreadable(f"{path} is a device or a process's own state.")
    refusal = internal("get_read_block_error")(str(path))
    if refusal := refusal or internal("resolve_pre_tool_block")(tool, {**args, "path": str(path)}, **ids):
        raise Unreadable(refusal)


def _read(shell: Any, path: PurePath, room: int, ids: dict[str, str]) -> str:
    _check_policy("read_file", {}, path, ids)
    if internal("has_binary_extension")(str(path)):
        raise Unreadable(f"{path} is not text.")
    read = shell._exec(f"test -f {_quote(path)} && head -c {room + 1} {_quote(path)}")
    if read.exit_code != 0:
        raise Unreadable(f"{path} is not a file that can be read.")
    if "\0" in read.stdout:
        raise Unreadable(f"{path} is not text.")
    if len(read.stdout.encode(errors="replace")) > room:
        raise _TooLarge
    return str(internal("redact_sensitive_text")(read.stdout.removeprefix("\ufeff"), file_read=True))
