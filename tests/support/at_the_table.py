"""Working the At the table page with no browser."""

from fivehundred_tutor.pages import AtTheTable
from tests.support.fake_browser import Tab
from tests.support.sections import find, said, send, texts, words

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

    def blocks(self, kind):
        return find(self.page, kind)

    @property
    def on_offer(self):
        buttons = [each["id"] for each in find(self.blocks("options"), "button")]
        on_felt = [id for block in self.blocks("felt") for id in block["pickable"]]
        lines = [row["id"] for block in self.blocks("sheet") for row in block["rows"]]
        return [*buttons, *on_felt, *lines]

    def _send(self, id, value=""):
        send(self.page, id, value)
        self.tab.flush()
        return self

    def tap(self, *ids):
        for id in ids:
            assert id in self.on_offer
            self._send(id)
        return self

    def tap_cards(self, cards):
        return self.tap(*(f"card:{card}" for card in cards.split()))

    def enter(self, id, *typed):
        (entry,) = [block for block in self.blocks("entry") if block["id"] == id]
        for box, text in zip(find(entry, "textBox"), typed, strict=True):
            self._send(box["id"], text)
        return self._send(id)

    def start(self, seats="4 2"):
        return self.tap(f"seats:{seats}").enter("players", *NAMES[: int(seats[0])])

    def score(self, by, bid, *tricks):
        return self.tap(f"by:{by}", f"call:{bid}", *(f"tricks:{n}" for n in tricks))

    @property
    def typed(self):
        return [box["value"] for box in self.blocks("textBox")]

    @property
    def refusal(self):
        assert len(self.blocks("message")) == 1
        return said(self.page).removesuffix(" Nothing was changed.")

    @property
    def words(self):
        columns = [each["children"] for each in self.blocks("desk")[0]["children"]]
        plain = [
            words(each) for column in columns for each in column if each.get("tag") in ("p", "h2")
        ]
        rulings = [": ".join(texts(each, "p")).strip() for each in self.blocks("ruling")]
        return " ".join([*plain, *rulings])

    @property
    def totals(self):
        return [int(total.replace("−", "-")) for total in texts(self.page, "totals", "b")]

    @property
    def needs(self):
        return texts(self.page, "totals", "small")

    @property
    def sheet(self):
        return self.blocks("sheet")[0]
