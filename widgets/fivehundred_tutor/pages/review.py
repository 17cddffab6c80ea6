"""The Review page: any of the learner's last deals, or one that they paste or upload."""

from __future__ import annotations

from dataclasses import replace

from fivehundred.core.deal import Deal
from fivehundred.core.english import counted, sentences
from fivehundred.core.game import Game
from fivehundred.core.seats import SEAT_NAMES, check_seat, read_seat, south
from fivehundred.errors import quote
from fivehundred.formats.records import first_line_unread, read_record, reading_of, records_in
from fivehundred.formats.records.repair import repaired
from fivehundred.formats.records.tags import Tags

from ..display import Display
from ..exercises.base import Exercise
from ..exercises.games.review import Reviewing
from ..formats.records import LARGE_RECORD, Texts, write
from ..formats.saved import ReviewPosition, ReviewStart, SavedState, WrittenDeal, checksum
from ..learner import history
from ..learner.learner import Learner
from ..scenes.blocks import Block, group
from ..scenes.controls import button, choice
from ..scenes.rule_notes import rules_name
from ..scenes.scene import Button, Scene
from ..tables import review_table
from ..tables.controller import TableController
from ..tables.sections import Section, deal_opener, form
from .deal_list import deal_list

NEXT_RECORD = "next-record"
_KEY, _SET_ASIDE = "place:review", "place:review/before"


def _latest(learner: Learner) -> ReviewStart | None:
    """The last deal finished, wherever it was played."""
    for played in history.replayed(learner.store)[:1]:
        record = played.record
        seat = south(played.deal.rules)
        seen = _seen(played.deal)
        return ReviewStart(record.deal, record.totals, seat, latest=seen, level=record.level)
    # Progress may have come with a last deal and no history.
    kept = filter(None, map(learner.finished_deal, ("game", "lesson")))
    if last := max(kept, key=lambda record: record.at, default=None):
        deal = read_record(last.text)
        return ReviewStart(WrittenDeal.of(deal), last.totals, south(deal.rules), latest=_seen(deal))
    return None


def _seen(deal: Deal) -> str:
    return checksum(deal.record())


def _start_for(learner: Learner, id: str) -> ReviewStart | None:
    """For a deal in the history. The latest deal will not take the table from it."""
    latest = _latest(learner)
    for played in history.replayed(learner.store):
        if latest and played.id == id:
            record = played.record
            seat = south(played.deal.rules)
            return replace(
                latest, deal=record.deal, totals=record.totals, seat=seat, level=record.level
            )
    return None


def send_to_review(learner: Learner, id: str) -> None:
    """From another page, where no link can carry the deal's id, as in JupyterLab."""
    if start := _start_for(learner, id):
        if earlier := learner.store.get(_KEY, SavedState):
            learner.store.put(_SET_ASIDE, earlier)
        learner.store.put(_KEY, SavedState(learner.now, start))


def _why_unfinished(deal: Deal, tags: Tags) -> str:
    stops = f"This record is unfinished, and stops after {counted(len(deal.tricks), 'trick')}."
    if unread := first_line_unread(tags):
        return f"{stops} Line {unread.line}, {quote(unread.text)}, could not be read as moves."
    return stops


class Review(TableController[ReviewStart]):
    """Reviews `deal` if one is given, and otherwise the last that the learner finished.

    `seat`, a number or a name, is whose decisions in `deal` are judged. It is South's by default.
    """

    def __init__(
        self,
        deal: Deal | None = None,
        *,
        seat: int | str = "South",
        learner: Learner | None = None,
    ) -> None:
        super().__init__("review", learner)
        self._given = ReviewStart()
        if deal:
            deal.history()  # This refuses a position that has none.
            self._given = ReviewStart(WrittenDeal.of(deal), seat=read_seat(deal.rules, seat))
        self._pasted: dict[str, list[Tags]] = {}
        self._has_looked_for_latest = deal is not None
        self.opener = deal_opener(self.learner, self.open, "Bring in a deal", "Paste a record")
        self.open_table()
        self.form = form("review", self.learner, self._fields)
        self.deal_list = Section("deal list", self.learner, self._list_the_deals)

    @property
    def displays(self) -> list[Display]:
        return [self.table, self.form, self.deal_list, self.opener]

    def storage_key(self) -> str:
        return f"place:review/{checksum(self._given)}" if self._given.deal else _KEY

    def first_start(self) -> ReviewStart:
        return self._given

    def set_up(self, start: ReviewStart) -> Exercise | None:
        if start.deal is None:
            return None
        deal = start.deal.states()[-1]
        totals = Game(deal.rules, tuple(start.totals)).totals if start.totals else None
        seat = check_seat(deal.rules, start.seat)
        return review_table.set_up_review(
            self.learner, deal, seat, totals, start.level, start.review
        )

    def current_start(self) -> ReviewStart:
        if self.exercise is None:
            return self.start
        review = review_table.review_position(self.exercise, self.start.review)
        return replace(self.start, review=review)

    def learner_changed(self) -> None:
        """A deal finished since the last visit takes the table, but never under a reader's eyes."""
        super().learner_changed()
        if self.learner.link.deal:
            id = self.learner.link.deal
            self.learner.link.deal = ""
            self.learner.link.is_spent = True
            self._open_played(id)
        if self._has_looked_for_latest and self.start.deal:
            return
        self._has_looked_for_latest = self.learner.store.connected
        latest = _latest(self.learner)
        if latest and latest.latest != self.start.latest:
            self._replace(latest)
            self.show_change()

    def _list_the_deals(self) -> list[Block]:
        deals = deal_list(self.learner, self._open_played, self.start.deal, step=self.name)
        return [group(deals, look="column")]

    def _open_played(self, id: str) -> None:
        start = _start_for(self.learner, id)
        if start is None:
            return
        if (start.deal, start.seat) == (self.start.deal, self.start.seat):
            self.go_to(replace(self.start, latest=start.latest))
        else:
            self._replace(start)
        self.show_change()

    def _replace(self, start: ReviewStart) -> None:
        if self.start.deal:
            self.set_aside(_SET_ASIDE)
        self.go_to(start)

    def _bring_back(self) -> None:
        latest = self.start.latest
        self.bring_back(_SET_ASIDE)
        self.go_to(replace(self.start, latest=latest))
        self.show_change()

    @property
    def _records(self) -> list[Tags]:
        """Those of the pasted text, if it held several and there was room to keep it."""
        name = self.start.pasted
        kept = self.learner.store.get(f"place:pasted/{name}", Texts)
        if kept and name not in self._pasted:
            self._pasted[name] = records_in(kept.texts["text"])
        return self._pasted.get(name, [])

    def open(self, given: str | bytes) -> None:
        """Review a record. One that cannot be read leaves the table as it is."""
        try:
            records = records_in(given)
        except ValueError as cause:
            self.opener.refuse(cause)
            return
        name, note = "", ""
        if len(records) > 1:
            text = Texts(self.learner.now, {"text": repaired(given)})
            name = checksum(text.texts["text"])
            self._pasted[name] = records
            key = f"place:pasted/{name}"
            if len(write(key, text)) <= LARGE_RECORD:
                self.learner.store.put(key, text)
            else:
                note = (
                    "The text is too long to keep, so a reload brings back only the deal on show."
                )
        if self.start.deal:
            self.set_aside(_SET_ASIDE)
        self._open_record(records, name, 1, note)
        self.show_change()

    def _open_record(self, records: list[Tags], pasted: str, number: int, note: str = "") -> None:
        which = f"Deal {number} of {len(records)}" if pasted else "The deal"
        tags = records[number - 1]
        start = replace(self.start, pasted=pasted, number=number)
        try:
            deal, assumed = reading_of(tags)
        except ValueError as cause:
            warning = f"{which} cannot be opened. {cause}"
            self.opener.say(warning, "wrong")
            if pasted:
                self.go_to(replace(start, warning=warning))
            return
        rules = deal.rules
        warning = sentences("" if deal.is_over else _why_unfinished(deal, tags), *assumed)
        start = replace(start, deal=WrittenDeal.of(deal), seat=south(rules), totals=[], level="")
        self.go_to(replace(start, review=ReviewPosition(), warning=warning))
        opened = f"{which} is open above, with you as South. Its rules: {rules_name(rules)}."
        self.opener.say(sentences(opened, warning, note), "right")

    def press(self, button: str) -> None:
        start, records = self.start, self._records
        if button == NEXT_RECORD:
            self._open_record(records, start.pasted, start.number % len(records) + 1)
        else:
            review = review_table.after_pressing(self.exercise, start.review)
            self.go_to(replace(start, review=review))

    def decorate_scene(self, scene: Scene) -> None:
        exercise = self.exercise
        if exercise is None:
            scene.prompt = "There is no deal to review yet. Play one, or bring one in below."
        else:
            level = self.learner.options_at(self.start.level).levels.written
            review_table.decorate_review(scene, exercise, level)
        if exercise is None or isinstance(exercise, Reviewing):
            # Opening a record scrolls the opener's message out of sight.
            scene.note = self.start.warning
            scene.calls_attention = self.start.number > 0 and not (exercise and exercise.review)
            if self._records:
                scene.buttons.insert(0, Button(NEXT_RECORD, f"Next deal of {len(self._records)}"))

    def _take_seat(self, seat: int) -> None:
        if self.start.review.retry:
            self.set_aside(_SET_ASIDE)
        self.go_to(replace(self.start, seat=seat, review=ReviewPosition()))
        self.show_change()

    def _fields(self) -> list[Block]:
        fields = []
        if self.exercise:
            seats = {name: at for at, name in enumerate(SEAT_NAMES[self.exercise.rules.players])}
            fields.append(choice("Your seat", seats, self.start.seat, self._take_seat))
        if _SET_ASIDE in self.learner.store.records:
            fields.append(button("bring-back", "Bring back the last review", self._bring_back))
        return fields
