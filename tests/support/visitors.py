"""A learner with no browser, who speaks to a page's kernel as the page would."""

import asyncio
import json
import re
import time
import uuid
from random import Random

from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import websocket_connect

from fivehundred_widgets.site.slots import COOKIE

XSRF = "0123456789abcdef0123456789abcdef"
PATIENCE = 60


class Visitor:
    def __init__(self, server, seed=0):
        self.server, self.random, self.cookie = server, Random(seed), f"_xsrf={XSRF}"
        self.states, self.replies, self.waits = {}, [], []
        self._heard = asyncio.Event()

    async def fetch(self, path, **options):
        client = AsyncHTTPClient(force_instance=True)
        headers = {"Cookie": self.cookie, "X-XSRFToken": XSRF}
        options |= {"headers": headers, "raise_error": False, "request_timeout": 200}
        try:
            return await client.fetch(self.server.url + path, **options)
        finally:
            client.close()

    async def ask_for(self, notebook):
        reply = await self.fetch(f"voila/render/{notebook}.ipynb")
        if reply.code == 200:
            seat = re.search(f"{COOKIE}=[^;]*", reply.headers["Set-Cookie"])[0]
            self.cookie = f"_xsrf={XSRF}; {seat}"
            self.kernel = re.search(r'"kernelId": "(.+?)"', reply.body.decode())[1]
        return reply

    async def connect(self, kernel=None, seconds=PATIENCE):
        path = f"api/kernels/{kernel or self.kernel}/channels?session_id={uuid.uuid4().hex}"
        address, headers = f"ws{self.server.url[4:]}{path}", {"Cookie": self.cookie}
        request = HTTPRequest(address, headers=headers, request_timeout=seconds)
        self._socket = await websocket_connect(request, on_message_callback=self._receive)

    async def visit(self, notebook, search="", stored=None):
        assert (await self.ask_for(notebook)).code == 200
        await self.connect()
        self.states, control = {}, uuid.uuid4().hex
        opening = {"comm_id": control, "target_name": "jupyter.widget.control", "data": {}}
        self.send("comm_open", opening, {"version": "1.0.0"})
        self.send("comm_msg", {"comm_id": control, "data": {"method": "request_states"}})
        await self.until(lambda: self.states)
        hello = {"stored": stored or {}, "blocked": False, "visit": "", "today": "2027-01-15"}
        self.tell(self.part("page"), {"type": "hello", "search": search, "utc_offset": 0, **hello})
        await self.until(lambda: self.states[self.part("page")]["state"]["ready"])
        return self

    async def leave(self):
        self._socket.close()
        reply = await self.fetch(f"voila/api/shutdown/{self.kernel}", method="POST", body="")
        assert reply.code == 204

    def send(self, kind, content, metadata=None, channel="shell"):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": "s", "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": metadata or {}}
        self._socket.write_message(json.dumps(message | {"content": content, "channel": channel}))

    def tell(self, model, content):
        self.send("comm_msg", {"comm_id": model, "data": {"method": "custom", "content": content}})

    def _receive(self, text):
        message = json.loads(text or '{"header": {"msg_type": "closed"}, "content": {}}')
        data, model = message["content"].get("data", {}), message["content"].get("comm_id")
        self.replies.append(message["header"]["msg_type"])
        if data.get("method") == "update_states":
            self.states = {id: each["state"] for id, each in data["states"].items()}
        elif data.get("method") == "update" and model in self.states:
            self.states[model] |= data["state"]
        elif (asked := data.get("content", {})).get("type") == "write":
            saved = {"number": asked["number"], "outcome": "saved", "text": asked["text"]}
            self.tell(model, {"type": "written", **saved})
        self._heard.set()

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition():
                self._heard.clear()
                await self._heard.wait()

    def part(self, name):
        return next(id for id, state in self.states.items() if state.get("_part") == name)

    @property
    def table(self):
        return self.states[self.part("table")]

    @property
    def scene(self):
        return self.table["state"]["scenes"][-1]

    @property
    def errors(self):
        return [state["error"] for state in self.states.values() if state.get("error")]

    async def pick(self, picks):
        """The wait is until the answer, and not merely until "Playing it out…"."""
        start, revision = time.perf_counter(), self.table["state"]["revision"]
        self.tell(self.part("table"), {"revision": revision, "picks": picks})
        await self.until(
            lambda: self.table["state"]["revision"] > revision and not self.scene["awaited"]
        )
        if picks != ["go"]:
            self.waits.append(time.perf_counter() - start)

    def _some_picks(self):
        scene, random = self.scene, self.random
        ask, offered = scene["ask"], scene["pickable"]
        buttons = [button["id"] for button in scene["buttons"] if not button["off"]]
        if onward := [id for id in ("next", "deal", "next-deal") if id in buttons]:
            return onward[:1]
        if hinted := [id for id, mark in scene["marks"].items() if mark == "hint"]:
            return hinted
        if "hint" in buttons and random.random() < 0.5:
            return ["hint"]
        if ask["mode"] == "number":
            return [f"number:{random.randrange(5)}"]
        if "call:pass" in offered and "hint" not in buttons:
            return ["call:pass"]
        return random.sample(offered, ask["count"] or 1)

    async def play_until(self, deadline, think=(1, 4)):
        while time.monotonic() < deadline:
            await self.until(lambda: not self.scene["awaited"])
            if wait := self.scene["go_after"]:
                await asyncio.sleep(wait / 1000 * min(1, think[0]))
                await self.pick(["go"])
            elif self.scene["look"] == "game" and self.scene["prompt"].endswith("…"):
                revision = self.table["state"]["revision"]
                await self.until(lambda at=revision: self.table["state"]["revision"] > at)
            else:
                await asyncio.sleep(self.random.uniform(*think))
                await self.pick(self._some_picks())
            assert not self.errors
