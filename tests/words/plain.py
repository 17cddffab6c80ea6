"""The product's objects as the plain values that the checker takes."""

from dataclasses import asdict
from functools import cache

from tests.words.checker.cards import Ranking
from tests.words.checker.claims import judge
from tests.words.checker.contracts import is_misere
from tests.words.checker.facts import Facts
from tests.words.checker.position import Position, Trick

settings = cache(asdict)


def text(value):
    return None if value is None else str(value)


def texts(values):
    return tuple(map(str, values))


def move(made):
    """A discard has no order."""
    return frozenset(texts(made)) if isinstance(made, tuple) else str(made)


def ranking(holder):
    return Ranking(str(holder.trump or "NT"), text(holder.joker_suit))


def position(deal, seat=0):
    """With no contract, the tricks that count are those of this seat's side."""

    def trick(played):
        return Trick(played.seats, texts(played.cards), text(played.led))

    led = [*deal.led_earlier, *(past.led for past in deal.tricks)]
    return Position(
        settings(deal.rules),
        ranking(deal),
        str(deal.contract),
        seat if deal.contractor is None else deal.contractor,
        tuple(map(texts, deal.hands)),
        trick(deal.trick),
        tuple(map(trick, deal.tricks)),
        frozenset(map(text, led)),
    )


def at_turn(deal, seat, **more):
    """The facts of a deal, for what is said to one seat."""
    exchanged = zip(deal.exchange, deal.exchanged, strict=False)
    own = [cards for handover, cards in exchanged if handover.seat == seat and handover.to is None]
    facts = {
        "seat": seat,
        "phase": str(deal.phase),
        "ranking": ranking(deal),
        "hand": texts(deal.hands[seat]),
        "calls": [(caller, str(call)) for caller, call in deal.auction.calls],
        "trick": texts(deal.trick.cards),
        "named_suit": text(deal.trick.led),
        "discards": [str(card) for cards in own for card in cards],
        "is_misere": is_misere(str(deal.contract)),
        "position": position(deal, seat),
        "failed": position(deal).failed(seat),
    }
    return Facts(settings(deal.rules), **facts | more)


def field(value):
    if isinstance(value, tuple):
        return tuple(map(field, value))
    return value if isinstance(value, int | float) else text(value)


def claims(said):
    """A discard has no order."""
    for kind, fields in said:
        plain = {name: field(value) for name, value in fields.items()}
        plain |= {name: move(fields[name]) for name in ("move", "other") if name in fields}
        if "moves" in fields:
            plain["moves"] = tuple(map(move, fields["moves"]))
        yield kind, plain


def read(tally, facts, said, text):
    """`text` is all that is shown with these claims."""
    tally.count([judge(facts, kind, fields, text) for kind, fields in claims(said)], facts, text)


def read_reason(tally, facts, reason, text):
    read(tally, facts, reason.claims, text)
