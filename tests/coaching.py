"""Checking what the coach says against the real deal, with none of the coach's own reasoning."""

import re
from random import Random

import fivehundred as fh
from fivehundred.bots.bidding import bid_prospects
from fivehundred.cards import NUMBER_WORDS, SUITS
from fivehundred.moves import card_in
from fivehundred.order import order_for
from fivehundred.seats import SEAT_NAMES
from fivehundred.tricks import winning_card

NUMBER = f"({'|'.join(NUMBER_WORDS)})"
LABEL = r"((?:\d{1,2}|[AKQJ])[♠♣♦♥]|[Tt]he (?:second )?joker)"
SEAT = r"([Yy]our partner|(?:North|South)(?:-east|-west)?|East|West)"
NO_FOE = "(?:no opponent|nobody on the contractor's side)"
SUIT = "(spade|club|diamond|heart|trump)s?"


def decisions(rules, count, seed=0):
    """Real choices from deals in which club and beginner players are mixed."""
    random, found = Random(seed), 0
    while True:
        deal = fh.Deal.random(rules, random.getrandbits(40))
        while not deal.is_over:
            if len(deal.legal_moves) > 1 and random.random() < 0.2:
                yield deal
                if (found := found + 1) == count:
                    return
            bot = fh.Bot(random.choice(["club", "club", "beginner"]))
            deal = deal.apply(bot.choose(deal.view(deal.turn)))


class Facts:
    """The truth about a move, from every hand."""

    def __init__(self, deal, move):
        self.deal, self.move, self.seat, self.trick = deal, move, deal.turn, deal.trick
        bidding = deal.phase == "auction"
        self.order = order_for(move.trump) if bidding else deal.order
        self.hand, sides = deal.hands[deal.turn], deal.rules.sides
        team = (lambda s: s % sides) if bidding else (lambda s: (s - deal.contractor) % sides == 0)
        self.others = [s for s in deal.trick.seats or range(deal.rules.players) if s != self.seat]
        self.foes = [s for s in self.others if team(s) != team(self.seat)]
        self.later = deal.trick.seats[len(deal.trick.cards) + 1 :]
        self.later_foes = [s for s in self.later if s in self.foes]
        gone = [card for trick in (*deal.tricks, deal.trick) for card in trick.cards]
        for handover, cards in zip(deal.exchange, deal.exchanged, strict=False):
            gone += cards * (handover.seat == self.seat and handover.to is None)
        self.unseen = deal.rules.cards.without([*gone, *self.hand])
        if deal.phase == "play":
            self.card = card_in(move)
            self.suit = self.order.suits[self.card]
        if deal.trick.cards:
            self.best = winning_card(deal.trick.cards, deal.trick.led, self.order)
            self.winner = deal.trick.seats[deal.trick.cards.index(self.best)]

    def held(self, seats, suit):
        return self.order.in_suit([c for seat in seats for c in self.deal.hands[seat]], suit)

    def own(self, suit):
        return self.order.in_suit(self.hand, suit)

    def over(self, cards, card):
        suit, powers = self.order.suits[card], self.order.powers
        return [other for other in self.order.in_suit(cards, suit) if powers[other] > powers[card]]

    def beats(self, card):
        strength, led = self.order.strength, self.trick.led
        return strength(card, led) > strength(self.best, led)

    def equal(self, cards):
        live = [*self.held(self.others, self.order.suits[cards[0]]), *self.trick.cards]
        suits = {self.order.suits[card] for card in cards}
        return len(suits) == 1 and len({len(self.over(live, card)) for card in cards}) == 1

    def read(self, word):
        """A word of the coach's as the number, suit, seat or card that it names."""
        names, word = [name.lower() for name in SEAT_NAMES[self.deal.rules.players]], word.lower()
        if word in NUMBER_WORDS:
            return NUMBER_WORDS.index(word)
        if word == "your partner":
            return (self.seat + self.deal.rules.sides) % self.deal.rules.players
        suits = {suit.singular: suit for suit in SUITS} | {"trump": self.order.trump}
        return (
            names.index(word)
            if word in names
            else suits.get(word) or fh.card(word.removeprefix("the "))
        )


def _listed(text):
    return [fh.card(label.lower().removeprefix("the ")) for label in re.findall(LABEL, text)]


def _unseen_count(f, number, which, suit, state):
    cards = f.order.in_suit(f.unseen, suit)
    if which == "higher ":
        cards = f.over(cards, f.card if "no sure winner" in f.text else f.own(suit)[0])
    elif which == "lower ":
        cards = [card for card in cards if f.over([f.card], card)]
    in_hands = all(any(card in hand for hand in f.deal.hands) for card in cards)
    return number == len(cards) and (state == "unseen" or in_hands)


def _kept(f):
    return f.hand.without(f.move)


def _from_one_end(f, highest):
    return not any(
        f.over([kept], gone) if highest else f.over([gone], kept)
        for gone in f.move
        for kept in _kept(f)
    )


def _wins_for_our_side(f):
    """Whatever the others play to this trick."""
    deals = [f.deal.apply(f.move)]
    while deals[0].trick.cards:
        deals = [deal.apply(move) for deal in deals for move in deal.legal_moves[:3]]
    return all(deal.tricks[-1].winner not in f.foes for deal in deals)


# Each claim that the coach can make, and what must be true for it to hold.
CLAIMS = {
    rf"{NUMBER} ((?:higher |lower |other )?){SUIT} (?:is|are) (still out|unseen)": _unseen_count,
    rf"you hold {NUMBER} {SUIT}\b": lambda f, n, suit: len(f.own(suit)) == n,
    rf"you hold the top {NUMBER}": lambda f, n: (
        n == sum(not f.over(f.unseen, c) for c in f.own(f.suit)) and not f.over(f.unseen, f.card)
    ),
    r"(?:opponents have|side has) no trumps left|none has a trump": lambda f: (
        not f.held(f.foes, f.order.trump)
    ),
    r"(?:your side|defence|joker) wins this trick|this trick is (?:your|the) ": _wins_for_our_side,
    f"{NO_FOE} has a higher": lambda f: not f.over(f.held(f.foes, f.suit), f.card),
    f"{NO_FOE} who is still to play has a higher": lambda f: (
        not f.over(f.held(f.later_foes, f.suit), f.card)
    ),
    rf"{SEAT} has no {SUIT} left": lambda f, seat, suit: not f.held([seat], suit),
    r"^(.*) do the same job": lambda f, cards: f.equal(_listed(cards)) and f.card in _listed(cards),
    r"only (.*) can beat": lambda f, cards: set(_listed(cards)) == set(f.over(f.unseen, f.card)),
    r"can beat (.*) in their suit": lambda f, cards: f.equal([f.card, *_listed(cards)]),
    r"beats (?:it|them): draw": lambda f: not f.over(f.unseen, f.card),
    rf"{LABEL} is your only {SUIT}": lambda f, card, suit: f.own(suit) == (card,),
    rf"your last {SUIT}": lambda f, suit: f.own(suit) == (f.card,),
    r"you can ruff \w+s\.": lambda f: bool(f.own(f.order.trump)),
    r"your lowest(?! cards)": lambda f: f.equal([f.card, f.own(f.suit)[-1]]),
    r"your highest": lambda f: f.equal([f.card, f.own(f.suit)[0]]),
    rf"{SEAT} led {SUIT}": lambda f, seat, suit: any(
        (t.seats[0], t.led) == (seat, suit) for t in f.deal.tricks
    ),
    rf"{SEAT} bid {SUIT}": lambda f, seat, suit: any(
        (s, c.trump) == (seat, suit) for s, c in f.deal.auction.calls
    ),
    rf"[Yy]ou have no {SUIT},": lambda f, suit: suit == f.trick.led and not f.own(suit),
    r"cannot follow suit": lambda f: not f.own(f.trick.led) and not f.beats(f.card),
    rf"(?:ruff|beats|to beat|Beating|must go over) {LABEL}": lambda f, card: (
        card == f.best and f.beats(f.card) != ("of yours beats" in f.text)
    ),
    rf"(?:under|cannot beat) {LABEL}": lambda f, card: card == f.best and not f.beats(f.card),
    r"cannot beat": lambda f: not any(f.beats(card_in(move)) for move in f.deal.legal_moves),
    r"of yours beats": lambda f: not any(map(f.beats, f.own(f.suit))),
    r"must go over \S+(?:,| anyway)": lambda f: all(map(f.beats, f.own(f.suit))),
    r"cheapest trump": lambda f: f.equal([f.card, [c for c in f.own(f.suit) if f.beats(c)][-1]]),
    r"as high as you can go": lambda f: f.equal(
        [f.card, next(c for c in f.own(f.suit) if not f.beats(c))]
    ),
    rf"{SEAT} (?:is winning|has this trick) with {LABEL}": lambda f, seat, card: (
        (seat, card) == (f.winner, f.best)
    ),
    f"has this trick|{NO_FOE} plays after you": lambda f: not f.later_foes,
    r"nobody (?:on your side|else in the defence) plays after you": lambda f: (
        list(f.later) == f.later_foes
    ),
    rf"{SEAT} is still to play": lambda f, seat: seat in f.later and seat not in f.foes,
    rf"[Kk]eeps? {LABEL}": lambda f, card: card in f.hand and card != f.card,
    r"of the contractor's can win this trick": lambda f: (
        f.winner not in f.foes and not any(map(f.beats, f.held(f.later_foes, f.suit)))
    ),
    r"[Yy]our side chose": lambda f: f.deal.contractor not in f.foes and f.order.is_trump(f.card),
    r"draws a higher one": lambda f: f.order.is_trump(f.card),
    r"[Yy]ou hold .* trumps?, including (.*?)(?:, and |\.)": lambda f, names: all(
        card in f.hand
        for name, card in {
            "right": f.order.right_bower,
            "left": f.order.left_bower,
            "the joker": "JK",
        }.items()
        if name in names
    ),
    rf"{NUMBER} (?:other )?aces?\b": lambda f, n: (
        n == sum(c[0] == "A" and not f.order.is_trump(c) for c in f.hand)
    ),
    rf"{NUMBER} kings?\b": lambda f, n: n == sum(card[0] == "K" for card in f.hand),
    rf"{NUMBER} cards? of eight or under": lambda f, n: n == sum(card.rank <= 8 for card in f.hand),
    rf"[Yy]our side has bid {SUIT}": lambda f, suit: any(
        c.trump == suit and s not in f.foes for s, c in f.deal.auction.calls
    ),
    rf"{SEAT}'s (.*?) (?:should make|already counts)": lambda f, seat, bid: (
        (seat, bid) == (f.deal.auction.bidder, f.deal.rules.label(f.deal.auction.bid))
    ),
    r"likeliest bid, (.*?), would": lambda f, bid: (
        f.deal.rules.read_call(bid) in f.deal.legal_moves
    ),
    r"no bid of yours is likely": lambda f: all(
        p.chance < 0.5 for p in bid_prospects(f.deal.view(f.seat))
    ),
    r"keeps your trumps": lambda f: not any(map(f.order.is_trump, f.move)),
    r"leaves (?:you )?no ([a-z, ]+?)(?:, so|\.)": lambda f, suits: (
        not any(f.order.in_suit(_kept(f), s) for s in SUITS if s.plural in suits)
    ),
    r"only from the bottom": lambda f: _from_one_end(f, highest=False),
    r"off the top of their suits": lambda f: _from_one_end(f, highest=True),
    rf"keeps {NUMBER} {SUIT}, your longest": lambda f, n, suit: (
        n
        == len(f.order.in_suit(_kept(f), suit))
        == max(len(f.order.in_suit(_kept(f), s)) for s in SUITS)
    ),
    rf"contractor's lowest {SUIT} is {LABEL}": lambda f, suit, card: (
        f.held(f.foes, suit)[-1] == card and bool(f.over([card], f.card))
    ),
    rf"contractor has {NUMBER} {SUIT}": lambda f, n, suit: len(f.held(f.foes, suit)) == n,
    r"no opponent|opponents|your side": lambda f: (
        f.deal.rules.sides == 2 or f.deal.phase == "auction" or f.deal.contractor not in f.foes
    ),
    r"once they run out|you can ruff (?:them|[a-z]+s\.)": lambda f: (
        not (f.deal.rules.trump_any_time if f.order.has_trumps else f.deal.rules.joker_any_time)
    ),
    r"[Ww]ith no suit": lambda f: "JK" in f.hand and not f.order.has_trumps,
    rf"[Ll]et {LABEL} go": lambda f, card: card == f.best and not f.beats(f.card),
    rf"Throwing {LABEL}": lambda f, card: card == f.card and not f.beats(card),
}
_WORD = re.compile(f"{NUMBER}|{LABEL}|{SEAT}|{SUIT}", re.IGNORECASE)


def check_reason(deal, advice):
    """Every claim in the reason is true, and it makes at least one."""
    facts, checked = Facts(deal, advice.move), 0
    facts.text = text = advice.reason.text
    for pattern, holds in CLAIMS.items():
        for match in re.finditer(pattern, text, re.IGNORECASE):
            free_text = ".*" in pattern
            words = [
                (
                    facts.read(word)
                    if _WORD.fullmatch(word)
                    and not (free_text and at == len(match.groups()))
                    and "leaves" not in pattern
                    else word
                )
                for at, word in enumerate(match.groups(), 1)
            ]
            assert holds(facts, *words), (match[0], text, deal.record())
            checked += 1
    assert checked, f"nothing in this could be checked: {text}"
    assert len(re.findall(r"[.!?](?: |$)", text)) <= 2, text
