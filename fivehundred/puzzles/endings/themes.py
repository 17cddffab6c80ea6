"""The idea behind an ending's first card, read from the solver's line of play."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ...coach.ideas import Idea
from ...coach.reasons.claims import Reason, because
from ...core.cards import NO_TRUMPS, Card
from ...core.deal import Deal, opening_trick
from ...core.moves import Play, card_in, plays_among
from ...core.natural import held_by_others, is_master
from ...core.seats import south
from ...core.tricks import winning_card
from ...solver.values import best_value
from ...words.claims import claim

_BREAKING = "breaking a misère"


class Theme(NamedTuple):
    """`point` is what the first card does in the line of play, where that shows its purpose."""

    name: str = ""
    point: Reason | None = None


def _theme(name: str, idea: Idea, kind: str, **fields: Any) -> Theme:
    return Theme(name, because(idea, claim(kind, **fields)))


class _Line:
    """South's first card, the trick that it goes to, and the tricks after that."""

    def __init__(self, states: Sequence[Deal], succeeds: Callable[[int], bool]) -> None:
        self.deal = states[0]
        self.order = states[0].order
        self._succeeds = succeeds
        self.you = south(self.deal.rules)
        self.key = card_in(plays_among(states[1].moves)[-1])
        self.after = next(deal for deal in states if deal.tricks)
        self.trick, *self.later = states[-1].tricks
        self.winner = self.trick.taker
        self.top = winning_card(self.trick.cards, self.trick.led, self.order)
        self.suit = self.order.suits[self.key]

    def is_ours(self, seat: int) -> bool:
        return self.deal.declares(seat) == self.deal.declares(self.you)

    def lead_matters(self, instead: int) -> bool:
        """Whether the goal would be lost with the same cards and that seat on lead."""
        moved = replace(self.after, turn=instead, trick=opening_trick(self.after, instead))
        return not self._succeeds(best_value(moved))

    def later_win(self, by_you: bool) -> Card | None:
        """A card of the key's suit with which South, or a partner, wins a later trick."""
        for trick in self.later:
            card = winning_card(trick.cards, trick.led, self.order)
            seat = trick.taker
            fits = self.is_ours(seat) and (seat == self.you) == by_you
            if fits and self.order.suits[card] == self.suit:
                return card
        return None

    def finesse(self) -> Theme | None:
        order, hands, trick = self.order, self.after.hands, self.trick
        kept = order.in_suit(hands[self.winner], trick.led)
        if not (kept and self.is_ours(self.winner) and order.suits[self.top] == trick.led):
            return None
        for seat in trick.seats[: trick.seats.index(self.winner)]:
            for card in order.in_suit(hands[seat], trick.led):
                between = order.powers[self.top] < order.powers[card] < order.powers[kept[0]]
                if between and not self.is_ours(seat):
                    cards = {"high": card, "low": self.top, "top": kept[0]}
                    return _theme(
                        "finesse", Idea.FINESSE, "finesse", seat=seat, friend=self.winner, **cards
                    )
        return None


def _forcing_a_ruff(line: _Line) -> Theme:
    trick = line.trick
    at = trick.cards.index(line.top)
    best = winning_card(trick.cards[:at], trick.led, line.order)
    if best != line.key:
        return Theme("forcing out")
    forces = {"card": best, "seat": line.winner, "high": line.top}
    return _theme("forcing out", Idea.MAKE_THEM_PAY, "forces", **forces)


def _in_a_losing_lead(line: _Line) -> Theme | None:
    key, order = line.key, line.order
    if line.lead_matters(line.you):
        left = (order.suits[card] or order.trump for card in line.after.hands[line.winner])
        suits = tuple(dict.fromkeys(left))
        if NO_TRUMPS in suits:
            return Theme("throw-in")
        return _theme(
            "throw-in", Idea.THROW_IN, "throw_in", card=key, seat=line.winner, suits=suits
        )
    if order.suits[line.top] != line.trick.led:
        return _forcing_a_ruff(line)
    if not (later := line.later_win(by_you=True)):
        return None
    if is_master(line.deal, later, held_by_others(line.deal, line.you)):
        return Theme("duck")
    name = "forcing out" if order.is_trump(key) else "long suit"
    return _theme(name, Idea.FORCE_OUT, "drives_out", card=key, high=line.top, top=later)


def _in_a_lead(line: _Line) -> Theme | None:
    if not line.is_ours(line.winner):
        return _in_a_losing_lead(line)
    if finesse := line.finesse():
        return finesse
    key, order, trick = line.key, line.order, line.trick
    theirs = [c for s, c in zip(trick.seats, trick.cards, strict=True) if not line.is_ours(s)]
    if order.is_trump(key) and (drawn := order.in_suit(theirs, order.trump)):
        return _theme("drawing trumps", Idea.DRAW_TRUMPS, "draws", card=key, cards=drawn)
    if line.winner != line.you:
        if order.is_trump(line.top) and not order.is_trump(key):
            ruff = {"card": key, "seat": line.winner, "high": line.top}
            return _theme("ruff", Idea.GIVE_A_RUFF, "lets_ruff", **ruff)
        return Theme("entry") if line.lead_matters(line.you) else None
    if line.later_win(by_you=False) and not order.in_suit(line.after.hands[line.you], line.suit):
        return Theme("unblock")
    return Theme("cashing winners")


def _beats_the_trick(deal: Deal, card: Card) -> bool:
    trick = deal.trick
    return winning_card((*trick.cards, card), trick.led, deal.order) == card


def _off_suit(deal: Deal, key: Card) -> Theme:
    return Theme("ruff" if _beats_the_trick(deal, key) else "discard")


def _in_following(line: _Line, natural: Card) -> Theme | None:
    trick = line.deal.trick
    best = winning_card(trick.cards, trick.led, line.order)
    is_ours = line.is_ours(trick.seats[trick.cards.index(best)])
    beats = _beats_the_trick(line.deal, line.key)
    if line.suit != trick.led:
        return _off_suit(line.deal, line.key)
    if finesse := line.winner == line.you and line.finesse():
        return finesse
    if _beats_the_trick(line.deal, natural) and not is_ours and not beats:
        return Theme("duck")
    if beats and is_ours and line.winner == line.you:
        return Theme("entry")
    if beats and trick.seats[-1] != line.you:
        return Theme("playing high")
    return Theme("unblock") if line.later_win(by_you=False) else None


def _leading_at_a_misere(line: _Line) -> Theme:
    """A defender's lead, with every hand open."""
    key, order, suit = line.key, line.order, line.trick.led
    hand = line.deal.hands[line.deal.declared.contractor]
    theirs = order.in_suit(hand, suit)
    is_for_partner = line.winner != line.you and line.is_ours(line.winner)
    if order.in_suit(hand, None) or not theirs or is_for_partner:
        return Theme(_BREAKING)
    if key.is_joker or any(order.powers[card] < order.powers[key] for card in theirs):
        return _theme(_BREAKING, Idea.TAKE_AWAY_AN_EXIT, "take_an_exit", card=key, suit=suit)
    if line.is_ours(line.winner):
        return Theme(_BREAKING)
    return _theme(_BREAKING, Idea.GET_UNDER, "caught", card=key, suit=suit, low=theirs[-1])


def _in_a_misere(deal: Deal, key: Card) -> Theme:
    if not deal.declares(deal.turn):
        return Theme(_BREAKING)
    if not deal.trick.cards:
        return Theme()
    return Theme("duck" if deal.order.suits[key] == deal.trick.led else "discard")


def _is_about_the_joker(deal: Deal, key: Card, natural: Card) -> bool:
    return deal.order.suits[key] is None or (natural.is_joker and not deal.order.has_trumps)


def theme_in(states: Sequence[Deal], natural: Play, succeeds: Callable[[int], bool]) -> Theme:
    """`states` follows best play to the end. `natural` is the wrong card that is most tempting."""
    line = _Line(states, succeeds)
    tempting = card_in(natural)
    deal = line.deal
    if line.key == tempting or len(deal.hands[line.you]) < 2:
        return Theme()
    if deal.declared.bid.is_misere:
        is_a_defenders_lead = not deal.trick.cards and not deal.declares(line.you)
        return _leading_at_a_misere(line) if is_a_defenders_lead else _in_a_misere(deal, line.key)
    if _is_about_the_joker(deal, line.key, tempting):
        return Theme("joker timing")
    return (_in_following(line, tempting) if deal.trick.cards else _in_a_lead(line)) or Theme()


def theme_unseen(deal: Deal, key: Card, natural: Card, unseen: Sequence[Card]) -> Theme:
    """The theme of a card when the other hands are hidden, from South's own cards alone."""
    order, trick = deal.order, deal.trick
    if deal.declared.bid.is_misere:
        return _in_a_misere(deal, key)
    if _is_about_the_joker(deal, key, natural):
        return Theme("joker timing")
    if trick.cards:
        if order.suits[key] != trick.led:
            return _off_suit(deal, key)
        return Theme("playing high" if _beats_the_trick(deal, key) else "duck")
    is_top = is_master(deal, key, unseen)
    if order.is_trump(key) and order.has_trumps and order.in_suit(unseen, order.trump):
        return Theme("drawing trumps" if is_top else "forcing out")
    return Theme("cashing winners" if is_top else "losing early")
