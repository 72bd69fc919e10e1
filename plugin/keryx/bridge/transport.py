"""JSON over HTTP on kept-alive connections."""

import json
import time
from collections import deque
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import quote

from .server import Address
from .settings import Json, Settings


class Answer(NamedTuple):
    status: int
    body: Json


class Transport:
    """Safe to share between threads. `http.client` sets TCP_NODELAY, and ignores proxy settings."""

    def __init__(self) -> None:
        self._idle: deque[tuple[Address, HTTPConnection]] = deque()

    def post(self, settings: Settings, address: Address, path: str, body: Json, deadline: float) -> Answer:
        """Raises TimeoutError at `deadline`, a `time.monotonic` value. The request may be sent twice."""
        payload = json.dumps(body).encode()
        headers = {
            "Authorization": f"Bearer {address.token}",
            "Content-Type": "application/json",
            "X-Keryx-Home": quote(str(settings.data_folder)),
        }
        while True:
            kept = self._take_idle(address)
            connection = kept or HTTPConnection(address.host)
            try:
                _limit(connection, deadline)
                connection.request("POST", path, payload, headers)
                _limit(connection, deadline)
                response = connection.getresponse()
                answer = Answer(response.status, json.loads(response.read()))
            except BaseException as error:
                connection.close()
                # The server closes connections that have been idle for a while.
                if kept and isinstance(error, ConnectionError):
                    continue
                raise
            self._idle.append((address, connection))
            return answer

    def _take_idle(self, address: Address) -> HTTPConnection | None:
        while True:
            try:
                connected_to, connection = self._idle.pop()
            except IndexError:
                return None
            if connected_to == address:
                return connection
            connection.close()


def _limit(connection: HTTPConnection, deadline: float) -> None:
    remaining = deadline - time.monotonic()
    if remaining <= 0:
        raise TimeoutError("timed out")
    connection.timeout = remaining
    if connection.sock:
        connection.sock.settimeout(remaining)
