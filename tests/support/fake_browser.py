"""A stand-in for the browser's scripts and localStorage, with messages delivered on demand."""

from fivehundred_tutor.learner.learner import Learner
from fivehundred_tutor.pages import Page


class Clock:
    def __init__(self):
        self.now = 1_800_000_000

    def __call__(self):
        return self.now


class Tab:
    """`failure` refuses every write. `room` is how many characters the storage can hold."""

    def __init__(self, storage, name="bowers", failure=None, clock=None, room=None, page=None):
        self.storage, self.failure, self.room, self.outbox = storage, failure, room, []
        self.page = page or Page(name, learner=Learner(clock or Clock()))
        self.learner = self.page._learner
        self.page.send = self.outbox.append
        self._heard = {}

    def hello(self, search="", visit="", today="2027-01-15", address="", utc_offset=0):
        blocked, self._heard = self.failure == "blocked", dict(self.storage)
        message = {"stored": {} if blocked else dict(self.storage), "blocked": blocked}
        message["utc_offset"] = utc_offset
        self.tell("hello", search=search, visit=visit, today=today, address=address, **message)
        return self.flush()

    def tell(self, kind, **message):
        self.page.handle({"type": kind, **message})

    def _write(self, key, text, was):
        if self.storage.get(key) != was:
            return "clash"
        if text is None:
            self.storage.pop(key, None)
            return "saved"
        if self.failure:
            return self.failure
        if self.room and sum(map(len, (self.storage | {key: text}).values())) > self.room:
            return "full"
        self.storage[key] = text
        return "saved"

    def flush(self):
        while self.outbox:
            write = self.outbox.pop(0)
            key = write["key"]
            outcome = self._write(key, write["text"], write["was"])
            self._heard[key] = self.storage.get(key)
            self.tell("written", number=write["number"], outcome=outcome, text=self._heard[key])
        return self

    def hear_other_tabs(self):
        for key in sorted(self.flush().storage.keys() | self._heard.keys()):
            if self._heard.get(key) != self.storage.get(key):
                self._heard[key] = self.storage.get(key)
                self.tell("stored", key=key, text=self._heard[key])
        return self.flush()

    @property
    def notices(self):
        return " ".join(notice["text"] for notice in self.page.state["notices"])
