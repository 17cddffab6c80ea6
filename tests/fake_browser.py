"""A stand-in for static/page.js and localStorage, with messages delivered on demand."""

from fivehundred_widgets import Page
from fivehundred_widgets.learner import Learner


class Clock:
    def __init__(self):
        self.now = 1_800_000_000

    def __call__(self):
        return self.now


class Tab:
    def __init__(self, storage, name="bowers", failure=None, clock=None):
        self.storage, self.failure, self.outbox = storage, failure, []
        self.learner = Learner(clock or Clock())
        self.page = Page(name, learner=self.learner)
        self.page.send = self.outbox.append

    def hello(self, search="", visit="", today="2027-01-15", address=""):
        blocked = self.failure == "blocked"
        message = {"stored": {} if blocked else dict(self.storage), "blocked": blocked}
        self.tell("hello", search=search, visit=visit, today=today, address=address, **message)
        return self.flush()

    def tell(self, kind, **message):
        self.page.handle({"type": kind, **message}, [])

    def flush(self):
        while self.outbox:
            message = self.outbox.pop(0)
            if message["type"] == "remove":
                for key in message["keys"]:
                    del self.storage[key]
                continue
            key = message["key"]
            clash = self.storage.get(key) != message["was"]
            outcome = "clash" if clash else self.failure or "saved"
            if outcome == "saved":
                self.storage[key] = message["text"]
            self.tell(
                "written", number=message["number"], outcome=outcome, text=self.storage.get(key)
            )
        return self

    @property
    def notices(self):
        return " ".join(notice["text"] for notice in self.page.state["notices"])
