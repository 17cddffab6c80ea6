"""The things on a table besides its seats and the hand. Each is a block, drawn in static/table/."""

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
    """On the score pad, the label is a button with this `id`, and the `sums` go under the row."""

    label: str
    cells: list[SheetCell]
    id: NotRequired[str]
    sums: NotRequired[list[str]]
    is_open: NotRequired[bool]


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


class Finale(TypedDict):
    """The end of a game. A winner is shown `cards` as a trophy."""

    type: Literal["finale"]
    won: bool
    title: str
    text: str
    cards: list[str]


class Runner(TypedDict):
    """`start` and `end` are places on the track, from 0 to 1."""

    name: str
    total: str
    change: str
    start: float
    end: float


class Race(TypedDict):
    """What a deal did to the game. The first runner is the learner's side, and all set out from
    `zero`."""

    type: Literal["race"]
    title: str
    zero: float
    runners: list[Runner]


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
    | Decisions
    | Chances
    | Finale
    | Race
    | Compared
    | SetSummary
)
