"""The idea behind an ending's first card, read from the solver's line of play."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ...coach.ideas import Idea
from ...coach.reasons.claims import Claim, claim
from ...core.cards import JACK, NO_TRUMPS, Card
from ...core.deal import Deal, opening_trick
from ...core.moves import Play, card_in, plays_among
from ...core.natural import held_by_others, is_master
from ...core.seats import south
from ...core.tricks import winning_card
from ...solver.values import best_value

HINTS = {
    "drawing trumps": "Think about the trumps that are still out.",
    "forcing out": "One of their cards is in your way. Can you make them spend it?",
    "finesse": "A card below your side's best can win, if the one between has had its turn.",
    "entry": "Think about who should lead to the next trick.",
    "unblock": "One of your own cards could get in the way later.",
    "duck": "Look past this trick. Which card will you want later?",
    "ruff": "A trump can take a trick in another suit.",
    "throw-in": "Sometimes the player on lead is the one in trouble.",
    "joker timing": "The joker wins one trick only. Which one should it be?",
    "long suit": "Lose a trick in a suit now, and it may win one later.",
    "cashing winners": "Think about which winner to take first.",
    "discard": "Think about what each of your cards is still needed for.",
    "playing high": "The cheapest card may not be good enough.",
    "breaking a misère": "Keep a card that the contractor cannot get under, and a way to lead it.",
    "losing early": "If a trick has to be lost, is it safer to lose it now?",
}


_IDEAS = {
    "drawing trumps": Idea.DRAW_TRUMPS,
    "forcing out": Idea.FORCE_OUT,
    "finesse": Idea.FINESSE,
    "entry": Idea.ENTRY,
    "unblock": Idea.UNBLOCK,
    "duck": Idea.DUCK,
    "ruff": Idea.RUFF,
    "throw-in": Idea.THROW_IN,
    "joker timing": Idea.TIME_THE_JOKER,
    "long suit": Idea.LONG_SUIT,
    "cashing winners": Idea.CASH,
    "discard": Idea.THROW_A_LOSER,
    "playing high": Idea.PLAY_HIGH_ENOUGH,
    "losing early": Idea.LOSE_EARLY,
}


class Theme(NamedTuple):
    """`point` says what the first card does in the line of play, where that is worth saying."""

    name: str = ""
    idea: Idea | None = None
    point: Claim | None = None


def _theme(name: str, kind: str = "", **fields: Any) -> Theme:
    return Theme(name, _IDEAS[name], claim(kind, **fields) if kind else None)


def _breaking(idea: Idea, kind: str = "", **fields: Any) -> Theme:
    return Theme("breaking a misère", idea, claim(kind, **fields) if kind else None)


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
                    return _theme("finesse", "finesse", seat=seat, friend=self.winner, **cards)
        return None


def _in_a_losing_lead(line: _Line) -> Theme | None:
    key, order = line.key, line.order
    if line.lead_matters(line.you):
        left = (order.suits[card] or order.trump for card in line.after.hands[line.winner])
        suits = tuple(dict.fromkeys(left))
        if NO_TRUMPS in suits:
            return _theme("throw-in")
        return _theme("throw-in", "throw_in", card=key, seat=line.winner, suits=suits)
    if order.suits[line.top] != line.trick.led:
        forces = claim("forces", card=key, seat=line.winner, high=line.top)
        return Theme("forcing out", Idea.MAKE_THEM_PAY, forces)
    if not (later := line.later_win(by_you=True)):
        return None
    if is_master(line.deal, later, held_by_others(line.deal, line.you)):
        return _theme("duck", "gives_up_one", card=key, top=later)
    name = "forcing out" if order.is_trump(key) else "long suit"
    return _theme(name, "drives_out", card=key, high=line.top, top=later)


def _in_a_lead(line: _Line) -> Theme | None:
    if not line.is_ours(line.winner):
        return _in_a_losing_lead(line)
    if finesse := line.finesse():
        return finesse
    key, order, trick = line.key, line.order, line.trick
    theirs = [c for s, c in zip(trick.seats, trick.cards, strict=True) if not line.is_ours(s)]
    if order.is_trump(key) and (drawn := order.in_suit(theirs, order.trump)):
        return _theme("drawing trumps", "draws", card=key, cards=drawn)
    if line.winner != line.you:
        if order.is_trump(line.top) and not order.is_trump(key):
            return _theme("ruff", "lets_ruff", card=key, seat=line.winner, high=line.top)
        if line.lead_matters(line.you):
            return _theme("entry", "puts_on_lead", card=key, seat=line.winner)
        return None
    later = line.later_win(by_you=False)
    if later and not order.in_suit(line.after.hands[line.you], line.suit):
        return _theme("unblock", "out_of_the_way", card=key, top=later)
    return _theme("cashing winners", "wins_now", card=key)


def _off_suit(deal: Deal, key: Card, best: Card, out: Sequence[Card]) -> Theme:
    """`out` is the cards that opponents may hold."""
    order = deal.order
    if order.strength(key, deal.trick.led) > order.strength(best, deal.trick.led):
        return _theme("ruff", "ruffs", card=key, best=best)
    row = order.in_suit(out, order.suits[key])
    higher = [card for card in row if order.powers[card] > order.powers[key]]
    if not higher:
        return _theme("discard")
    return _theme("discard", "can_be_spared", card=key, high=higher[0])


def _in_following(line: _Line, natural: Card) -> Theme | None:
    key, order, trick = line.key, line.order, line.deal.trick
    best = winning_card(trick.cards, trick.led, order)
    winner = trick.seats[trick.cards.index(best)]
    beats, would = (
        order.strength(c, trick.led) > order.strength(best, trick.led) for c in (key, natural)
    )
    if line.suit != trick.led:
        hands = line.deal.hands
        theirs = [card for seat in trick.seats if not line.is_ours(seat) for card in hands[seat]]
        return _off_suit(line.deal, key, best, theirs)
    if finesse := line.winner == line.you and line.finesse():
        return finesse
    if would and not line.is_ours(winner) and not beats:
        return _theme("duck", "ducks", card=key, best=best)
    if beats and line.is_ours(winner) and line.winner == line.you:
        return _theme("entry", "overtakes", card=key, best=best)
    if (not beats or trick.seats[-1] == line.you) and (later := line.later_win(by_you=False)):
        return _theme("unblock", "out_of_the_way", card=key, top=later)
    if not beats or trick.seats[-1] == line.you:
        return None
    if order.strength(natural, trick.led) > order.strength(key, trick.led):
        return Theme("playing high", Idea.SAVE_HIGH_CARDS, claim("beats", card=key, best=best))
    return _theme("playing high", "beats", card=key, best=best)


def _leading_at_a_misere(line: _Line) -> Theme | None:
    """A defender's lead, with every hand open."""
    deal, key, order, suit = line.deal, line.key, line.order, line.trick.led
    contractor = deal.declared.contractor
    hand = deal.hands[contractor]
    if deal.trick.cards or deal.declares(line.you) or order.in_suit(hand, None):
        return None
    if not (theirs := order.in_suit(hand, suit)):
        if line.winner != line.you and line.is_ours(line.winner) and line.lead_matters(line.you):
            return _breaking(Idea.ENTRY, "puts_on_lead", card=key, seat=line.winner)
        return _breaking(Idea.MAKE_THEM_DISCARD, "must_throw", seat=contractor, suit=suit)
    if key.is_joker or any(order.powers[card] < order.powers[key] for card in theirs):
        return _breaking(Idea.TAKE_AWAY_AN_EXIT, "take_an_exit", card=key, suit=suit)
    return _breaking(Idea.GET_UNDER, "caught", card=key, suit=suit, low=theirs[-1])


def _against_a_misere(deal: Deal, key: Card, natural: Card) -> Theme:
    order, trick = deal.order, deal.trick
    if not trick.cards:
        return _breaking(Idea.CHOOSE_YOUR_MOMENT)
    if order.suits[key] != trick.led:
        return _breaking(Idea.THROW_A_LOSER)
    best = winning_card(trick.cards, trick.led, order)
    is_under = order.strength(key, trick.led) < order.strength(best, trick.led)
    if is_under and deal.declares(trick.seats[trick.cards.index(best)]):
        return _breaking(Idea.GET_UNDER)
    if order.suits[natural] == trick.led and order.powers[natural] < order.powers[key]:
        return _breaking(Idea.KEEP_LOW_CARDS)
    return _breaking(Idea.CHOOSE_YOUR_MOMENT)


def _in_a_misere(deal: Deal, key: Card, natural: Card) -> Theme:
    if not deal.declares(deal.turn):
        return _against_a_misere(deal, key, natural)
    if not deal.trick.cards:
        return Theme()
    if deal.order.suits[key] != deal.trick.led:
        return Theme("discard", Idea.SHED_DANGER, claim("safe_to_shed", card=key))
    lowest = deal.order.in_suit(deal.hands[deal.mover], deal.trick.led)[-1]
    return Theme("duck", Idea.GET_UNDER if key == lowest else Idea.SHED_DANGER)


def _with_the_joker(deal: Deal, key: Card, natural: Card) -> Theme | None:
    is_kept = natural.is_joker and not deal.order.has_trumps
    if deal.order.suits[key] is None:
        return _theme("joker timing")
    return _theme("joker timing", "keeps_joker", card=key) if is_kept else None


def theme_in(states: Sequence[Deal], natural: Play, succeeds: Callable[[int], bool]) -> Theme:
    """`states` follows best play to the end. `natural` is the wrong card that is most tempting."""
    line = _Line(states, succeeds)
    tempting = card_in(natural)
    deal = line.deal
    if line.key == tempting or len(deal.hands[line.you]) < 2:
        return Theme()
    if deal.declared.bid.is_misere:
        return _leading_at_a_misere(line) or _in_a_misere(deal, line.key, tempting)
    in_the_trick = _in_following(line, tempting) if deal.trick.cards else _in_a_lead(line)
    return _with_the_joker(deal, line.key, tempting) or in_the_trick or Theme()


def theme_unseen(deal: Deal, key: Card, natural: Card, unseen: Sequence[Card]) -> Theme:
    """The theme of a card when the other hands are hidden, from South's own cards alone."""
    order, trick = deal.order, deal.trick
    if deal.declared.bid.is_misere:
        return _in_a_misere(deal, key, natural)
    if found := _with_the_joker(deal, key, natural):
        return found
    if trick.cards:
        best = winning_card(trick.cards, trick.led, order)
        beats = order.strength(key, trick.led) > order.strength(best, trick.led)
        if order.suits[key] != trick.led:
            return _off_suit(deal, key, best, unseen)
        name, kind = ("playing high", "beats") if beats else ("duck", "ducks")
        return _theme(name, kind, card=key, best=best)
    is_top = is_master(deal, key, unseen)
    are_trumps_out = order.has_trumps and order.in_suit(unseen, order.trump)
    if are_trumps_out and order.is_trump(key):
        if is_top:
            return _theme("drawing trumps", "draws_a_round", card=key)
        return _theme("forcing out", "wins_or_forces", card=key)
    if are_trumps_out and is_top and key.rank > JACK:
        return _theme("cashing winners", "wins_or_forces", card=key)
    return _theme("cashing winners" if is_top else "losing early")
