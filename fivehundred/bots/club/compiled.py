"""Setting a deal out for the C in c/, and having it play out or imagine thousands a second."""

import struct
from collections.abc import Iterator, Sequence
from ctypes import sizeof
from functools import cache, lru_cache
from operator import or_

from ...core.bits import SUITS_AND_JOKERS, Bits, bits_for
from ...core.cards import HAND_SIZE, JOKER, SUITS, Cards, Suit
from ...core.moves import DOUBLE_MISERE, OPEN_MISERE, Call, Move, NamedJoker, card_in
from ...core.order import order_for
from ...core.play import suit_led_by
from ...core.rules import Rules
from ...core.seats import first_leader, left_of
from ...core.tricks import Trick
from ...core.view import Phase, View
from ...wasm import Program
from ..knowledge import Knowledge
from ..stakes import tricks_to_win_the_game
from . import structs
from .structs import MAX_LAYOUTS, MAX_SEATS, Header, Nomination, Stage, Task

PLAYOUT = Program("bots/club/c/playout.wasm", "run")
# A deal with no contract is played like this one.
_AS_IF_BID = Call("6NT")
_SUIT_NUMBERS = {suit: number for number, suit in enumerate(SUITS_AND_JOKERS)}
# Thousands of these cross at a time, and `struct` is far quicker at that than ctypes.
_HANDS = struct.Struct(f"<{MAX_SEATS}Q")
_TRICKS_AT = sizeof(Header) + MAX_LAYOUTS * _HANDS.size


def can_replay(view: View) -> bool:
    """Only whole deals are played out, and no double misère."""
    is_whole = max(view.hand_sizes) + len(view.tricks) >= HAND_SIZE
    return is_whole and view.contract != DOUBLE_MISERE


def for_each_seat(values: Sequence[int]) -> tuple[int, ...]:
    return (*values, *[0] * (MAX_SEATS - len(values)))


def packed(known: Knowledge, layouts: Sequence[Sequence[int]]) -> bytes:
    """The hands, each with the cards that it has played."""
    played = known.played
    empty_seats = [0] * (MAX_SEATS - len(played))
    return b"".join(_HANDS.pack(*map(or_, layout, played), *empty_seats) for layout in layouts)


@cache
def _places(own: Bits, bits: Bits) -> tuple[int, ...]:
    """Where each card lies in `bits`, by where it lies in `own`."""
    return tuple(bits.place[card] for card in own.by_place)


def _nomination(rules: Rules, has_trumps: bool) -> Nomination:
    if has_trumps or not rules.nominates:
        return Nomination.NOT_ALLOWED
    return Nomination.COMPULSORY if rules.nomination == "compulsory" else Nomination.OPTIONAL


@lru_cache(maxsize=256)
def _for_the_contract(
    rules: Rules, contract: Call | None, joker_suit: Suit | None
) -> tuple[Header, Bits]:
    bid = contract or _AS_IF_BID
    order = order_for(bid.trump, joker_suit)
    bits = bits_for(rules.pack, order)
    shown_from = HAND_SIZE
    if bid == OPEN_MISERE:
        shown_from = 1 if rules.open_hand == "after-first-trick" else 0
    header = Header(
        suit=tuple(bits.suit.values()),
        nominated=bits.bit[JOKER] if joker_suit else 0,
        rank=tuple(card.rank for card in bits.by_place),
        stage=Stage.IN_PLAY,
        rules=structs.Rules(
            players=rules.players,
            sides=rules.sides,
            bid=bid.tricks,
            trump=_SUIT_NUMBERS[bits.ruffing_suit],
            shown_from=shown_from,
            sudden_end=bid.is_misere and not rules.pays_against_misere,
            partner_sits_out=bid.is_misere and bid != DOUBLE_MISERE,
            ruff_any_time=rules.trump_any_time if order.has_trumps else rules.joker_any_time,
            strict_joker=rules.joker == "strict",
            nomination=_nomination(rules, order.has_trumps),
            bars_joker=rules.bars_the_joker and not order.has_trumps,
            no_contract=contract is None,
            takes_kitty=contract is not None and rules.takes_kitty(contract),
        ),
    )
    return header, bits


def header_for(
    view: View, contract: Call | None, contractor: int, joker_suit: Suit | None
) -> tuple[Header, Bits]:
    """A deal before its first lead, and the bits that stand for its cards."""
    template, bits = _for_the_contract(view.rules, contract, joker_suit)
    header = Header.from_buffer_copy(template)
    header.rules.contractor = contractor
    header.rules.leader = left_of(view.rules, view.dealer)
    if contract:
        header.rules.leader = first_leader(view.rules, view.dealer, contract, contractor)
    if view.totals:
        for side in range(view.rules.sides):
            header.to_win_the_game[side] = tricks_to_win_the_game(view, side)
    return header, bits


def add_tricks(header: Header, bits: Bits, tricks: Sequence[Trick]) -> None:
    places = [bits.place[card] for trick in tricks for card in trick.cards]
    header.plays = len(places)
    header.card[: len(places)] = places
    header.led[: len(tricks)] = [_SUIT_NUMBERS[trick.led] for trick in tricks]


def _simulation(
    known: Knowledge, played: tuple[int, Call] | None, joker_suit: Suit | None, count: int
) -> tuple[Header, Bits]:
    view = known.view
    contractor, contract = played or (view.seat, None)
    header, bits = header_for(view, contract, contractor, joker_suit)
    header.layouts = count
    header.place = _places(known.bits, bits)
    if can_replay(view):
        add_tricks(header, bits, (*view.tricks, view.trick))
    return header, bits


def _after_the_move(
    known: Knowledge, move: Move, played: tuple[int, Call] | None, count: int
) -> tuple[Header, Bits]:
    view = known.view
    nominated = move if isinstance(move, NamedJoker) and view.phase == Phase.NOMINATION else None
    header, bits = _simulation(
        known, played, nominated.suit if nominated else view.joker_suit, count
    )
    if isinstance(move, Call):
        header.stage = Stage.BEFORE_THE_KITTY if played else Stage.IN_PLAY
    elif isinstance(move, Cards):
        header.stage = Stage.BEFORE_THE_DISCARD
        header.discards = bits.of(move)
    elif not nominated:
        if not view.trick.cards:
            header.led[len(view.tricks)] = _SUIT_NUMBERS[suit_led_by(move, known.order) or SUITS[0]]
        header.card[header.plays] = bits.place[card_in(move)]
        header.plays += 1
    return header, bits


def play_out(
    known: Knowledge, move: Move, played: tuple[int, Call] | None, hands: bytes, count: int
) -> bytes:
    """The tricks on each of the first layouts, when `played` is the contractor and contract."""
    header, _ = _after_the_move(known, move, played, count)
    header.task = Task.PLAY_OUT
    return PLAYOUT.run(bytes(header) + hands[: count * _HANDS.size], _TRICKS_AT, count)


def lines_of_play(
    known: Knowledge, move: Move, played: tuple[int, Call] | None, hands: bytes, count: int
) -> list[list[Trick]]:
    """The same play-outs trick by trick, from the one in hand."""
    assert count <= structs.MAX_LINES
    header, bits = _after_the_move(known, move, played, count)
    header.task = Task.RECORD
    kind = structs.Line * count
    answer = PLAYOUT.run(bytes(header) + hands, _TRICKS_AT + MAX_LAYOUTS, sizeof(kind))
    lines = []
    for line in kind.from_buffer_copy(answer):
        tricks = []
        for at in range(len(known.view.tricks), line.tricks):
            plays = slice(at * line.seats, (at + 1) * line.seats)
            cards = Cards(bits.by_place[place] for place in line.card[plays])
            led = SUITS_AND_JOKERS[line.led[at]]
            tricks.append(Trick(tuple(line.seat[plays]), cards, led, line.winner[at]))
        lines.append(tricks)
    return lines


def imagine(
    known: Knowledge, start: Sequence[int], evidence: structs.Evidence, count: int
) -> Iterator[tuple[int, ...]]:
    """Layouts in the form of `start`: each seat's hand, with the cards that it has played."""
    assert count <= MAX_LAYOUTS
    view = known.view
    played = (view.contractor or 0, view.contract) if view.contract else None
    header, _ = _simulation(known, played, view.joker_suit, count)
    header.task = Task.IMAGINE
    job = bytes(header) + _HANDS.pack(*for_each_seat(start)) + bytes(evidence)
    return _HANDS.iter_unpack(PLAYOUT.run(job, sizeof(Header), count * _HANDS.size))
