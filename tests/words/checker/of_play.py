"""The coach's claims about a card to lead or to follow with."""

from . import of_cards, of_ideas
from .cards import card_of, without
from .reading import Book

_NO_FOE = "(no opponent|nobody on the contractor's side)"
_FOES = "(the opponents|the contractor's side)"
_US = "(your side|the defence)"
_WEAPON = "(a trump|a joker|the joker)"


def _against(f, words):
    """The seats that these words name."""
    return f.opponents if "opponent" in words else f.foes


def _with_us(f, words):
    return without(f.position.trick.seats, f.opponents if "your side" in words else f.foes)


def _endings(f):
    return f.position.ends_of_trick([f.move])


def _is_won_by(f, seats):
    return all(trick.winner(f.position.ranking)[0] in seats for trick in _endings(f))


def _fits_weapon(f, weapon):
    if weapon == "a trump":
        return f.trump != "NT"
    return f.trump == "NT" and (weapon == "a joker") == ("JK2" in f.pack)


def _only_a_ruff_wins(f, seats, weapon):
    return _fits_weapon(f, weapon) and not f.ranking.over(f.held_by(seats), f.card)


def _what_they_need(f, suit, weapon=None):
    later = [seat for seat in f.later if seat in f.foes]
    threats = [card for card in f.held_by(later) if f.ranking.beats(card, f.card, f.led)]
    named = f.ranking.over(threats, f.card) + [
        c for c in threats if weapon and f.ranking.can_ruff(c)
    ]
    return suit == f.suit and f.takes(f.card) and set(named) == set(threats)


def _is_end_of_suit(f, card, end, suit):
    held = f.own(suit or f.suit)
    if end in ("only", "last"):
        return held == [card]
    return card == (held[0] if end == "highest" else held[-1])


def _is_kept(f, *cards):
    return all(card in f.hand and card != f.card for card in cards)


def _takers(f):
    return [card for card in f.hand if f.takes(card)]


def _goes_over(f, card):
    return card == f.best and f.takes(f.card)


def _stays_under(f, card):
    return card == f.best and not f.takes(f.card)


def _ruffs(f, may, over, best, cheaply):
    return (
        f.ranking.is_trump(f.card)
        and _goes_over(f, best)
        and bool(over) == f.ranking.is_trump(best)
        and (may == "you can" or f.ruffs_at_will)
        and not (cheaply and any(map(f.takes, f.ranking.under(f.hand, f.card))))
        # A learner takes it that a card to be ruffed is an opponent's.
        and f.winner in f.foes
    )


def _could_ruff_later(f, suit):
    return suit == f.suit != f.trump and f.own(f.trump) and not f.ruffs_at_will


def _could_lose(f, card):
    return f.ranking.over(f.could_hold(f.foes), card)


def _must_follow(f, seats):
    """Whoever of these has the suit that this lead asks for can play nothing else."""
    led = f.position.after(f.move).trick.led
    hands = [f.position.hands[seat] for seat in seats]
    return not any(
        f.ranking.of(hand, led) and f.ruffs_at_will and any(map(f.ranking.can_ruff, hand))
        for hand in hands
    )


def _must_go_over(f, card):
    return card == f.best and all(f.takes(card_of(play)) for play in f.legal)


def _draws_from_all(f, suit):
    return f.move.endswith(f"={suit}") and _must_follow(f, f.later)


def _overruff_is_easier(f):
    lower = [card for card in f.ranking.under(f.hand, f.card) if f.takes(card)]
    theirs = f.could_hold([seat for seat in f.later if seat in f.foes])
    return len(f.ranking.over(theirs, lower[-1])) > len(f.ranking.over(theirs, f.card))


def _has_led_or_bid(f, seat, verb, suit, card):
    led = [(trick.seats[0], f.position.ranking.suit(trick.cards[0])) for trick in f.position.past]
    bid = [(bidder, call[-1]) for bidder, call in f.calls]
    return (
        (seat, suit) in (led if verb == "led" else bid)
        and card == f.card
        and f.ranking.over(f.could_hold([seat]), card)
    )


def _is_harder_to_beat(f, card):
    theirs = f.could_hold([seat for seat in f.later if seat in f.foes])
    before, after = (
        [c for c in theirs if f.ranking.beats(c, top, f.led)] for top in (f.best, card)
    )
    return card == f.card and len(after) < len(before)


def _needs_its_guard(f, guard, top, suit):
    held, higher = f.own(suit), _could_lose(f, top)
    return (
        _is_kept(f, guard, top)
        and (held[0], held[-1]) == (top, guard)
        and len(higher) >= len(held) - 1
    )


def _is_top_now(f, who, suit, card):
    theirs = f.held_by(set(f.later) & set(_against(f, who)))
    return (suit, card) == (f.suit, f.card) and not f.ranking.over(theirs, card)


def _could_block(f, card, seat, suit):
    lower = f.ranking.under(f.could_hold([seat]), card)
    return (card, suit) == (f.card, f.suit) and f.ranking.over(lower, f.own(suit)[-1])


_LEADING = {
    "{card}, the left bower, is a trump": lambda f, card: card == f.position.ranking.left_bower,
    "no unseen trump beats {card}": lambda f, card: not f.ranking.over(f.unseen, card),
    "no other unseen {suit} beats {card}": lambda f, suit, card: (
        f.ranking.suit(card) == suit and f.ranking.over(f.unseen, card) == ["JK"]
    ),
    "the only unseen {suit} that beats {card} is {card}": lambda f, suit, card, top: (
        (suit, card) == (f.suit, f.card) and f.ranking.over(f.unseen, card) == [top]
    ),
    "once {cards} ha(?:s|ve) gone, no {suit} of theirs beats {card}": lambda f, cards, suit, card: (
        _is_kept(f, card) and card in f.own(suit) and f.ranking.over(f.unseen, card) == cards
    ),
    "the contractor must choose a card before {seat}, who may beat it": lambda f, seat: (
        f.later[:2] == (f.position.contractor, seat)
        and f.ranking.over(f.could_hold([seat]), f.card)
    ),
    "you have no sure winner in {suit}, so this lead wastes none": lambda f, suit: (
        suit == f.suit and _could_lose(f, f.own(suit)[0])
    ),
    f"{_FOES} ha(?:ve|s) no trumps left": lambda f, who: (
        not f.ranking.of(f.held_by(_against(f, who)), f.trump)
    ),
    f"this trick is {_US}'s": lambda f, us: _is_won_by(f, _with_us(f, us)),
    "{card} wins this trick": lambda f, card: card == f.card and _is_won_by(f, [f.seat]),
    "draws a {suit} from everyone who has one": _draws_from_all,
    "they may throw the wrong card": lambda f: not f.ranking.of(f.held_by(f.foes), f.suit),
    "your side chose {suit}": lambda f, suit: suit == f.trump and f.is_ours(f.position.contractor),
    "a trump lead helps the contractor": lambda f: (
        f.ranking.is_trump(f.card) and f.seat != f.position.contractor
    ),
    "even if this one loses, it draws a higher one": lambda f: f.ranking.is_trump(f.card),
    f"{_NO_FOE} has a higher {{suit}}": lambda f, who, suit: (
        f.suit == suit and not f.ranking.over(f.held_by(_against(f, who)), f.card)
    ),
    f"they would have to spend {_WEAPON} to win this": lambda f, weapon: _only_a_ruff_wins(
        f, f.foes, weapon
    ),
    f"{{seat}} has no {{suit}} left, and would have to spend {_WEAPON} to win this": (
        lambda f, seat, suit, weapon: (
            suit == f.suit and _fits_weapon(f, weapon) and not f.ranking.of(f.held_by([seat]), suit)
        )
    ),
    "{seat} has no {suit} left, and may be able to ruff": lambda f, seat, suit: (
        suit == f.suit
        and not f.ranking.of(f.held_by([seat]), suit)
        and f.ranking.of(f.could_hold([seat]), f.trump)
    ),
    f"{_WEAPON} could take it if you wait": lambda f, weapon: (
        _fits_weapon(f, weapon) and any(map(f.position.ranking.can_ruff, f.could_hold(f.foes)))
    ),
    r"(?:once it has gone, )?you can ruff {suit}": _could_ruff_later,
    "{seat} (led|bid) {suit}, and may hold one higher than {card}": _has_led_or_bid,
    "if the others run out of {suit} first, your last ones may win": lambda f, suit: (
        suit == f.suit and len(f.own(suit)) > 1
    ),
    "your highest {suit} is {card}": lambda f, suit, card: f.own(suit)[0] == card,
}

_FOLLOWING = {
    "(you can|your table lets you) (over)?ruff {card}(, as cheaply as you can)?": _ruffs,
    "{card} is {seat}'s": lambda f, card, seat: (card, seat) == (f.best, f.winner),
    "it could still be beaten": lambda f: any(
        map(f.takes, f.could_hold(set(f.later) & set(f.foes)))
    ),
    "{card} is harder to beat": _is_harder_to_beat,
    "without {card} beside it, {card} could fall to a higher {suit}": _needs_its_guard,
    "kept for later, {card} could get in the way of {seat}'s {suit}": _could_block,
    "you cannot win this trick": lambda f: not any(map(f.takes, f.legal)),
    "{card} is your (only|lowest) {suit}": _is_end_of_suit,
    "(?:play|lead|throw|be rid of) your (highest|lowest|last)(?: {suit})?": lambda f, end, suit: (
        _is_end_of_suit(f, f.card, end, suit)
    ),
    "keep {cards} for (?:later|a later round|a later trick)": lambda f, cards: _is_kept(f, *cards),
    "(you can|your table lets you) play {card}, which beats (?:{seat}'s )?{card}": (
        lambda f, may, card, owner, best: (
            card == f.card and card in f.legal and _goes_over(f, best) and owner in (None, f.winner)
        )
    ),
    "a lower trump would be easier to overruff": _overruff_is_easier,
    "beating it puts you on lead": lambda f: f.takes(f.card) and _is_won_by(f, [f.seat]),
    f"{_NO_FOE} plays after you": lambda f, who: not set(f.later) & set(_against(f, who)),
    "nobody (on your side|else in the defence) plays after you": lambda f, us: (
        not set(f.later) & set(_with_us(f, us))
    ),
    "{card} (?:beats|is enough to beat) {card}": lambda f, card, best: (
        card == f.card and _goes_over(f, best)
    ),
    f"{_NO_FOE} who is still to play has a higher {{suit}} than {{card}}": _is_top_now,
    f"they need a higher {{suit}}(?: or {_WEAPON})? to win": (_what_they_need),
    "{seat} is (?:already )?winning with {card}": lambda f, seat, card: (
        (seat, card) == (f.winner, f.best)
    ),
    "you cannot beat {card}": lambda f, card: card == f.best and not any(map(f.takes, f.legal)),
    "no {suit} of yours beats {card}": lambda f, suit, card: (
        card == f.best and not any(map(f.takes, f.own(suit)))
    ),
    "{card} is no sure winner later": _could_lose,
    "{seat} is still to play": lambda f, seat: seat in f.later,
    "let {card} go": _stays_under,
}

_IN_A_MISERE = {
    "the contractor must follow with a {suit}, and then has one fewer to escape with": (
        lambda f, suit: (
            suit == f.suit
            and f.ranking.under(f.held_by([f.position.contractor]), f.card)
            and _must_follow(f, [f.position.contractor])
        )
    ),
    "the contractor's lowest {suit} is {card}, which is higher than {card}": (
        lambda f, suit, lowest, card: (
            f.ranking.of(f.held_by([f.position.contractor]), suit)[-1] == lowest
            and f.ranking.over([lowest], card)
        )
    ),
    "leading {card} keeps your lowest {suit}, {card}, for later": lambda f, card, suit, low: (
        card == f.card and _is_kept(f, low) and f.own(suit)[-1] == low
    ),
    "an opponent who has only higher ones must go over": lambda f: _could_lose(f, f.card),
    "if the contractor's side has only higher ones, it must go over": lambda f: (
        _could_lose(f, f.card) and not f.position.declares(f.seat)
    ),
    "you cannot follow suit": lambda f: not f.own(f.led),
    "{card} cannot win": lambda f, card: not f.takes(card),
    "stay under it, and let it win": lambda f: not f.takes(f.card),
    "{card} is as high as you can go and still stay under {card}, which saves any lower cards": (
        lambda f, card, best: _stays_under(f, best) and card == without(f.own(f.led), _takers(f))[0]
    ),
    "no {suit} of the contractor's can win this trick now": lambda f, suit: (
        not any(
            seat in f.foes and f.ranking.suit(card) == suit
            for seat, card in (trick.winner(f.ranking) for trick in _endings(f))
        )
    ),
    "be rid of {card}": lambda f, card: card == f.card,
    "you must go over {card}(?: anyway)?": _must_go_over,
    "do it as low as you can, in the hope that a later card is higher": lambda f: (
        f.card == f.own(f.led)[-1] and f.later
    ),
}

# These are about `yours`, a move that the coach warns against.
_FAULTS = {
    "it goes over {card}, and you can stay under": lambda f, best: (
        best == f.best and f.takes(f.yours) and not all(map(f.takes, f.legal))
    ),
    "you can beat {card}(?: with {card})?": lambda f, best, card: (
        best == f.best and (card or f.card) in f.legal and f.takes(card or f.card)
    ),
    "a lower card would beat {card} too": lambda f, best: (
        best == f.best and f.takes(f.yours) and any(map(f.takes, f.ranking.under(f.legal, f.yours)))
    ),
    "it cannot beat {card}, and you hold a lower card of its suit": lambda f, best: (
        best == f.best and not f.takes(f.yours) and f.ranking.under(f.hand, f.yours)
    ),
    "it is not your lowest card of that suit": lambda f: f.ranking.under(f.hand, f.yours),
    f"you hold {{card}}, and {_NO_FOE} has a higher {{suit}}": lambda f, card, who, suit: (
        card in f.own(suit) and not f.ranking.over(f.held_by(_against(f, who)), card)
    ),
    "the opponents may still have trumps": lambda f: f.ranking.of(f.could_hold(f.foes), f.trump),
}

BOOK = Book(
    _LEADING | _FOLLOWING | _IN_A_MISERE | _FAULTS,
    sayings=["a trump that has been drawn cannot ruff your winners", "the joker wins only once"],
    also=[of_ideas.BOOK, of_cards.BOOK],
)
