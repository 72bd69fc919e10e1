"""A messaging platform for tests. A POST is a message, and its answer is what Hermes sent back."""

import asyncio
import os
import uuid

from aiohttp import web
from gateway.config import Platform
from gateway.platforms.base import BasePlatformAdapter, MessageEvent, SendResult


class TestChat(BasePlatformAdapter):
    def __init__(self, config):
        super().__init__(config, Platform("testchat"))
        self.sent = []

    async def connect(self, **_):
        app = web.Application()
        app.router.add_post("/", self.receive)
        self.runner = web.AppRunner(app)
        await self.runner.setup()
        await web.TCPSite(self.runner, "127.0.0.1", int(os.environ["TESTCHAT_PORT"])).start()
        self._mark_connected()
        return True

    async def disconnect(self):
        await self.runner.cleanup()

    async def receive(self, request):
        body = await request.json()
        self.sent = []
        source = self.build_source(**body["source"])
        await self.handle_message(MessageEvent(text=body["text"], source=source, message_id=uuid.uuid4().hex))
        while not self.sent or self._active_sessions:
            await asyncio.sleep(0.01)
        return web.json_response(self.sent)

    async def send(self, chat_id, content, reply_to=None, metadata=None):
        self.sent.append(content)
        return SendResult(success=True, message_id=uuid.uuid4().hex)

    async def get_chat_info(self, chat_id):
        return {"name": chat_id, "type": "dm"}


def register(ctx):
    ctx.register_platform(name="testchat", label="Test chat", adapter_factory=TestChat, check_fn=lambda: True)
