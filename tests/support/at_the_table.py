"""Working the At the table page with no browser."""

from fivehundred_tutor.pages import AtTheTable
from tests.support.fake_browser import Tab

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"]


class Phone:
    def __init__(self, storage=None, rules=None):
        self.storage = {} if storage is None else storage
        self.tab = Tab(self.storage, "at-the-table")
        self.page = AtTheTable(learner=self.tab.learner)
        self.tab.hello()
        if rules:
            self.tab.learner.keep_rules(rules)
            self.tab.flush()

    def reloaded(self):
        return Phone(self.storage)

    def blocks(self, type):
        state = self.page.state
        return [b for part in ("top", "main", "aside") for b in state[part] if b["type"] == type]

    @property
    def on_offer(self):
        buttons = [option["id"] for block in self.blocks("buttons") for option in block["options"]]
        on_felt = [id for block in self.blocks("felt") for id in block["pickable"]]
        lines = [row["id"] for block in self.blocks("lines") for row in block["rows"]]
        return [*buttons, *on_felt, *lines]

    def _send(self, **message):
        self.page.handle({"type": "tap", **message})
        self.tab.flush()
        return self

    def tap(self, *ids):
        for id in ids:
            assert id in self.on_offer
            self._send(id=id)
        return self

    def tap_cards(self, cards):
        return self.tap(*(f"card:{card}" for card in cards.split()))

    def enter(self, id, *texts):
        (entry,) = [block for block in self.blocks("entry") if block["id"] == id]
        boxes = [box["id"] for box in entry["boxes"]]
        return self._send(id=id, texts=dict(zip(boxes, texts, strict=True)))

    def start(self, seats="4 2"):
        return self.tap(f"seats:{seats}").enter("players", *NAMES[: int(seats[0])])

    def score(self, by, bid, *tricks):
        return self.tap(f"by:{by}", f"call:{bid}", *(f"tricks:{n}" for n in tricks))

    @property
    def typed(self):
        return [box["text"] for block in self.blocks("entry") for box in block["boxes"]]

    @property
    def refusal(self):
        return self.page.state["refusal"] + "".join(b["refusal"] for b in self.blocks("entry"))

    @property
    def words(self):
        said = [block["text"] for block in self.blocks("words")]
        return " ".join([*said, *(f"{b['title']}: {b['text']}" for b in self.blocks("ruling"))])

    @property
    def totals(self):
        return [int(side["total"].replace("−", "-")) for side in self.blocks("totals")[0]["sides"]]

    @property
    def needs(self):
        return [side["needs"] for side in self.blocks("totals")[0]["sides"]]

    @property
    def sheet(self):
        return self.blocks("lines")[0]
