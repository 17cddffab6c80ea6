"""The things on a table besides its seats and the hand. static/panels.js draws each `type`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

Tone = Literal["right", "wrong", "hint", "info"]


class BidCell(TypedDict):
    """`value` is a word where the bid scores nothing, as an inkle does."""

    id: str
    label: str
    value: int | str | None
    standing: bool


class Bids(TypedDict):
    """A `chart` is drawn smaller, to be read more than tapped."""

    type: Literal["bids"]
    rows: list[list[BidCell]]
    chart: NotRequired[bool]


class CardGrid(TypedDict):
    """`ids` replaces the `card` of each id, where the same cards lie elsewhere on the table."""

    type: Literal["cards"]
    label: str
    rows: Sequence[Sequence[str]]
    ids: NotRequired[str]
    removing: NotRequired[bool]
    picking: NotRequired[bool]


class HandRow(TypedDict):
    """With an `id` the name is a button, which a screen reader knows by its `action`."""

    name: str
    cards: Sequence[str]
    id: NotRequired[str]
    action: NotRequired[str]
    backs: NotRequired[int]
    current: NotRequired[bool]


class PlayedTrick(TypedDict):
    cards: Sequence[str]
    winner: str
    text: str


class Played(TypedDict):
    """The hands at the first lead, and the tricks that followed."""

    type: Literal["played"]
    summary: str
    rows: list[HandRow]
    tricks: list[PlayedTrick]


class Hands(TypedDict):
    type: Literal["hands"]
    rows: list[HandRow]
    label: NotRequired[str]
    ids: NotRequired[str]


class ColumnHead(TypedDict):
    id: str
    name: str


class TrickRow(TypedDict):
    cards: Sequence[str]
    led: int


class Tricks(TypedDict):
    type: Literal["tricks"]
    heads: list[ColumnHead]
    rows: list[TrickRow]


class SheetCell(TypedDict):
    total: str
    change: NotRequired[str]


class SheetRow(TypedDict):
    label: str
    cells: list[SheetCell]


class ScoreSheet(TypedDict):
    type: Literal["sheet"]
    heads: list[ColumnHead]
    rows: list[SheetRow]


class BarRow(TypedDict):
    label: str
    value: float
    figure: str
    tone: Tone
    margin: NotRequired[float]
    aside: NotRequired[str]
    yours: NotRequired[bool]


class BarChart(TypedDict):
    type: Literal["bars"]
    title: str
    text: str
    rows: list[BarRow]


class OddsCell(TypedDict):
    label: str
    chance: str
    points: str
    tone: Literal["best", "gain", "loss"]


class Odds(TypedDict):
    type: Literal["odds"]
    title: str
    text: str
    rows: list[list[OddsCell]]


class Finding(TypedDict):
    type: Literal["finding"]
    figure: str
    margin: str
    claim: str
    method: str


class DecisionItem(TypedDict):
    id: str
    tone: Tone
    title: str
    label: str
    now: bool


class Decisions(TypedDict):
    type: Literal["decisions"]
    title: str
    text: str
    items: list[DecisionItem]


class ChanceItem(TypedDict):
    id: str
    label: str
    name: str
    chance: float
    makeable: bool | None
    now: bool


class Chances(TypedDict):
    type: Literal["chances"]
    title: str
    text: str
    items: list[ChanceItem]


class AuctionRecord(TypedDict):
    """A column for each seat, and a row for each round of calls."""

    type: Literal["auction"]
    heads: list[str]
    rows: list[list[str]]


class Finale(TypedDict):
    """The end of a game. A winner is shown `cards` as a trophy."""

    type: Literal["finale"]
    won: bool
    title: str
    text: str
    cards: list[str]


class Note(TypedDict):
    type: Literal["note"]
    title: str
    text: str


class TextToCopy(TypedDict):
    type: Literal["code", "record"]
    text: str
    label: NotRequired[str]


class LinkToSend(TypedDict):
    """It is folded away under its `title`."""

    type: Literal["link"]
    title: str
    text: str
    page: str


class ComparedCell(TypedDict):
    """One player's part in a row of a comparison. Of the `cards`, `own` came from their seat."""

    text: str
    cards: Sequence[str]
    own: Sequence[str]


class ComparedRow(TypedDict):
    label: str
    cells: list[ComparedCell]
    differs: bool


class Compared(TypedDict):
    type: Literal["compared"]
    title: str
    text: str
    heads: list[str]
    rows: list[ComparedRow]


class Link(TypedDict):
    """To another notebook in the same folder."""

    label: str
    page: str


class Numbers(TypedDict):
    """What lies behind the coach's words: its figures, and its idea with the lesson on that."""

    title: str
    meaning: str
    text: str
    lesson: Link | None
    chart: NotRequired[BarChart]


class SetSummary(TypedDict):
    type: Literal["summary"]
    outcomes: list[str]
    went_well: str
    to_work_on: str
    lesson: Link | None
    lesson_is_next: bool
    next_step: str


Panel = (
    Bids
    | CardGrid
    | Hands
    | Played
    | Tricks
    | ScoreSheet
    | BarChart
    | Odds
    | Finding
    | Decisions
    | Chances
    | AuctionRecord
    | Finale
    | Note
    | LinkToSend
    | Compared
    | SetSummary
    | TextToCopy
)
