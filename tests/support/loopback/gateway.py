"""The gateway, for one shard: identifying, resuming, heartbeats and events."""

import asyncio
from collections import deque

from aiohttp import WSMsgType, web
from msgspec import json

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _HELLO, _ACK = 0, 1, 2, 6, 10, 11
_HEARTBEAT_SECONDS = 40
_EVENTS_KEPT = 1_000


class Gateway:
    def __init__(self, discord):
        self.online = asyncio.Event()
        self._discord = discord
        self._accepting = asyncio.Event()
        self._accepting.set()
        self._socket = self._outbox = None
        self._sequence = 0
        self._recent = deque(maxlen=_EVENTS_KEPT)

    def dispatch(self, event, data, *, replayed=True):
        """An event that is `replayed` reaches a bot that was away, if it resumes its session."""
        self._sequence += 1
        frame = json.encode({"op": _DISPATCH, "t": event, "s": self._sequence, "d": data})
        if replayed:
            self._recent.append((self._sequence, frame))
        if self.online.is_set():
            self._outbox.put_nowait(frame)

    async def go_down(self, code=4000):
        """Close the connection, and refuse another until `come_back`."""
        self._accepting.clear()
        self.online.clear()
        if self._socket is not None:
            await self._socket.close(code=code)

    def come_back(self):
        self._accepting.set()

    async def serve(self, request):
        if not self._accepting.is_set():
            return web.Response(status=503)
        socket, outbox = web.WebSocketResponse(compress=False), asyncio.Queue()
        await socket.prepare(request)
        self._socket, self._outbox = socket, outbox
        await socket.send_json(
            {"op": _HELLO, "d": {"heartbeat_interval": _HEARTBEAT_SECONDS * 1000}}
        )
        helpers = [asyncio.create_task(work) for work in (_write(socket, outbox), _pulse(outbox))]
        try:
            async for frame in socket:
                if frame.type == WSMsgType.TEXT:
                    self._receive(json.decode(frame.data))
        finally:
            if self._socket is socket:
                self.online.clear()
            for task in helpers:
                task.cancel()
            await asyncio.gather(*helpers, return_exceptions=True)
        return socket

    def _receive(self, frame):
        if frame["op"] == _HEARTBEAT:
            self._outbox.put_nowait(json.encode({"op": _ACK}))
        elif frame["op"] == _IDENTIFY:
            self._identify()
        elif frame["op"] == _RESUME:
            for sequence, missed in self._recent:
                if sequence > frame["d"]["seq"]:
                    self._outbox.put_nowait(missed)
            self.online.set()
            self.dispatch("RESUMED", {}, replayed=False)

    def _identify(self):
        discord = self._discord
        guilds = [guild for guild in discord.guilds if guild.has_bot]
        self._recent.clear()
        self.online.set()
        ready = {
            "user": discord.bot.payload(),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": "session",
            "resume_gateway_url": f"ws://127.0.0.1:{discord.port}/",
            "shard": [0, 1],
        }
        self.dispatch("READY", ready, replayed=False)
        for guild in guilds:
            self.dispatch("GUILD_CREATE", guild.payload(discord.bot))


async def _write(socket, outbox):
    while True:
        await socket.send_frame(await outbox.get(), WSMsgType.TEXT)


async def _pulse(outbox):
    """discord.py's heartbeats keep real time, and so fall silent where a test skips ahead."""
    while True:
        await asyncio.sleep(_HEARTBEAT_SECONDS)
        outbox.put_nowait(json.encode({"op": _ACK}))
