"""The idea behind an ending's first card, read from the solver's line of play."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...coach.ideas import Idea as Named
from ...core.cards import JACK, Card
from ...core.deal import Deal, opening_trick
from ...core.english import listed, sentences
from ...core.moves import Play, card_in, plays_among
from ...core.natural import held_by_others, is_master
from ...core.seats import seat_name, south, who
from ...core.tricks import winning_card
from ...solver.values import best_value
from ...words.reasons import title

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


TITLES = {
    "drawing trumps": Named.DRAW_TRUMPS.title,
    "forcing out": Named.FORCE_OUT.title,
    "finesse": Named.FINESSE.title,
    "entry": Named.ENTRY.title,
    "unblock": Named.UNBLOCK.title,
    "duck": Named.DUCK.title,
    "ruff": Named.RUFF.title,
    "throw-in": Named.THROW_IN.title,
    "joker timing": Named.TIME_THE_JOKER.title,
    "long suit": Named.LONG_SUIT.title,
    "cashing winners": Named.CASH.title,
    "discard": Named.THROW_A_LOSER.title,
    "playing high": Named.PLAY_HIGH_ENOUGH.title,
    "losing early": Named.LOSE_EARLY.title,
}


class Idea(NamedTuple):
    """`text` says only what happens in the line of play. `title` replaces the theme's own."""

    theme: str
    text: str = ""
    title: str = ""

    @property
    def words(self) -> str:
        title = self.title or TITLES.get(self.theme)
        return sentences(f"{title}." if title else "", self.text)


def _idea(theme: str, *parts: str) -> Idea:
    return Idea(theme, sentences(*parts))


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
        self.name = seat_name(self.deal.rules, self.winner)

    def label(self, card: Card) -> str:
        return title(card, self.order)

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

    def finesse(self) -> Idea | None:
        order, hands, trick = self.order, self.after.hands, self.trick
        kept = order.in_suit(hands[self.winner], trick.led)
        if not (kept and self.is_ours(self.winner) and order.suits[self.top] == trick.led):
            return None
        for seat in trick.seats[: trick.seats.index(self.winner)]:
            for card in order.in_suit(hands[seat], trick.led):
                between = order.powers[self.top] < order.powers[card] < order.powers[kept[0]]
                if between and not self.is_ours(seat):
                    rules = self.deal.rules
                    return _idea(
                        "finesse",
                        f"{seat_name(rules, seat)} has {self.label(card)}, but plays before"
                        f" {who(rules, self.winner)}.",
                        f"So {self.label(self.top)} wins, and {self.label(kept[0])} is kept for"
                        " later.",
                    )
        return None


def _out_of_the_way(line: _Line, later: Card) -> Idea:
    key = line.label(line.key)
    return _idea("unblock", f"{key} gets out of the way, and {line.label(later)} can win later.")


def _in_a_losing_lead(line: _Line) -> Idea | None:
    key = line.label(line.key)
    top = line.label(line.top)
    order = line.order
    if line.lead_matters(line.you):
        return _idea("throw-in", f"{key} gives {line.name} the lead, and any way back helps you.")
    if order.suits[line.top] != line.trick.led:
        return _idea("forcing out", f"{line.name} spends {top} to beat {key}.")
    if not (later := line.later_win(by_you=True)):
        return None
    if is_master(line.deal, later, held_by_others(line.deal, line.you)):
        return _idea("duck", f"{key} gives up a trick, and keeps {line.label(later)} for later.")
    theme = "forcing out" if order.is_trump(line.key) else "long suit"
    return _idea(theme, f"{key} drives out {top}, and {line.label(later)} can win later.")


def _in_a_lead(line: _Line, natural: Card) -> Idea | None:
    if not line.is_ours(line.winner):
        return _in_a_losing_lead(line)
    if finesse := line.finesse():
        return finesse
    key = line.label(line.key)
    order = line.order
    trick = line.trick
    theirs = [c for s, c in zip(trick.seats, trick.cards, strict=True) if not line.is_ours(s)]
    if order.is_trump(line.key) and (drawn := order.in_suit(theirs, order.trump)):
        return _idea("drawing trumps", f"{key} draws {listed(map(line.label, drawn))}.")
    if line.winner != line.you:
        if order.is_trump(line.top) and not order.is_trump(line.key):
            return _idea("ruff", f"{key} lets {line.name} ruff with {line.label(line.top)}.")
        if line.lead_matters(line.you):
            return _idea(
                "entry", f"{key} puts {line.name} on lead, which is where the lead is needed."
            )
        return None
    later = line.later_win(by_you=False)
    if later and not order.in_suit(line.after.hands[line.you], line.suit):
        return _out_of_the_way(line, later)
    return _idea("cashing winners", f"{key} wins, and {line.label(natural)} has to wait.")


def _in_following(line: _Line, natural: Card) -> Idea | None:
    order, trick = line.order, line.deal.trick
    best = winning_card(trick.cards, trick.led, order)
    winner = trick.seats[trick.cards.index(best)]
    beats, would = (
        order.strength(c, trick.led) > order.strength(best, trick.led) for c in (line.key, natural)
    )
    key, tempting, to_beat = map(line.label, (line.key, natural, best))
    if line.suit != trick.led:
        if beats:
            return _idea("ruff", f"{key} is a trump, and beats {to_beat}.")
        return _idea("discard", f"{key} is a card that you can spare, and {tempting} is not.")
    if finesse := line.winner == line.you and line.finesse():
        return finesse
    if would and not line.is_ours(winner) and not beats:
        return _idea("duck", f"{key} stays under {to_beat}, and keeps {tempting} for later.")
    if beats and line.is_ours(winner) and line.winner == line.you:
        return _idea("entry", f"{key} overtakes {to_beat}, so that you lead next.")
    if (not beats or trick.seats[-1] == line.you) and (later := line.later_win(by_you=False)):
        return _out_of_the_way(line, later)
    if not beats or trick.seats[-1] == line.you:
        return None
    if order.strength(natural, trick.led) > order.strength(line.key, trick.led):
        return _idea("playing high", f"{key} beats {to_beat}, and keeps {tempting} for later.")
    return _idea("playing high", f"{tempting} is too low here, so start with {key}.")


def _breaking(idea: Named, text: str) -> Idea:
    return Idea("breaking a misère", sentences(text), idea.title)


def _leading_at_a_misere(line: _Line) -> Idea | None:
    """A defender's lead, with every hand open."""
    deal, key, order, suit = line.deal, line.key, line.order, line.trick.led
    assert suit is not None
    hand = deal.hands[deal.declared.contractor]
    name = seat_name(deal.rules, deal.declared.contractor)
    if deal.trick.cards or deal.declares(line.you) or order.in_suit(hand, None):
        return None
    if not (theirs := order.in_suit(hand, suit)):
        if line.winner != line.you and line.is_ours(line.winner) and line.lead_matters(line.you):
            on_lead = f"{key.label} puts {line.name} on lead, which is where the lead is needed."
            return _breaking(Named.ENTRY, on_lead)
        must_throw = f"{name} has no {suit.plural}, and must throw a card."
        return _breaking(Named.MAKE_THEM_DISCARD, must_throw)
    lower = [card for card in theirs if key.is_joker or order.powers[card] < order.powers[key]]
    if not lower:
        lowest = f"{name}'s lowest {suit.singular} is {theirs[-1].label}"
        return _breaking(Named.GET_UNDER, f"{lowest}, which is higher than {key.label}.")
    which = f"last {suit.singular}" if len(theirs) == 1 else suit.plural
    share = "" if len(theirs) == 1 else "one of "
    return _breaking(Named.TAKE_AWAY_AN_EXIT, f"{key.label} takes away {share}{name}'s {which}.")


def _against_a_misere(deal: Deal, key: Card, natural: Card) -> Idea:
    order, trick = deal.order, deal.trick
    waits = _breaking(Named.CHOOSE_YOUR_MOMENT, f"{natural.label} has to wait.")
    if not trick.cards:
        return waits
    if order.suits[key] != trick.led:
        spare = f"{key.label} is a card that you can spare, and {natural.label} is not."
        return _breaking(Named.THROW_A_LOSER, spare)
    best = winning_card(trick.cards, trick.led, order)
    is_under = order.strength(key, trick.led) < order.strength(best, trick.led)
    if is_under and deal.declares(trick.seats[trick.cards.index(best)]):
        return _breaking(Named.GET_UNDER, f"{key.label} stays under {best.label}.")
    if order.suits[natural] == trick.led and order.powers[natural] < order.powers[key]:
        return _breaking(
            Named.KEEP_LOW_CARDS, f"{key.label} goes now, and keeps {natural.label} for later."
        )
    return waits


def _in_a_misere(deal: Deal, key: Card, natural: Card) -> Idea | None:
    order, trick = deal.order, deal.trick
    if not deal.declares(deal.turn):
        return _against_a_misere(deal, key, natural)
    if not trick.cards:
        return None
    if order.suits[key] != trick.led:
        text = sentences(f"{key.label} is a danger, and this is the time to be rid of it.")
        return Idea("discard", text, Named.SHED_DANGER.title)
    lowest = order.in_suit(deal.hands[deal.mover], trick.led)[-1]
    if lowest == key:
        return _idea("duck", f"{key.label} is safe now.")
    return _idea("duck", f"{key.label} is safe now, and saves a lower card for later.")


def _with_the_joker(deal: Deal, key: Card, natural: Card) -> Idea | None:
    if deal.order.suits[key] is None:
        return _idea("joker timing", f"This is the trick for {key.label}.")
    if natural.is_joker and not deal.order.has_trumps:
        return _idea("joker timing", f"{key.label} goes now, and keeps {natural.label} for later.")
    return None


def idea_in(states: Sequence[Deal], natural: Play, succeeds: Callable[[int], bool]) -> Idea:
    """`states` follows best play to the end. `natural` is the wrong card that is most tempting."""
    line = _Line(states, succeeds)
    tempting = card_in(natural)
    deal = line.deal
    if line.key == tempting or len(deal.hands[line.you]) < 2:
        return Idea("")
    if deal.declared.bid.is_misere:
        return _leading_at_a_misere(line) or _in_a_misere(deal, line.key, tempting) or Idea("")
    in_the_trick = _in_following if deal.trick.cards else _in_a_lead
    return _with_the_joker(deal, line.key, tempting) or in_the_trick(line, tempting) or Idea("")


def idea_unseen(deal: Deal, key: Card, natural: Card, unseen: Sequence[Card]) -> Idea:
    """The idea behind a card when the other hands are hidden, from South's own cards alone."""
    order, trick = deal.order, deal.trick
    if deal.declared.bid.is_misere:
        return _in_a_misere(deal, key, natural) or Idea("")
    if found := _with_the_joker(deal, key, natural):
        return found
    card, tempting = title(key, order), title(natural, order)
    if trick.cards:
        best = winning_card(trick.cards, trick.led, order)
        beats = order.strength(key, trick.led) > order.strength(best, trick.led)
        to_beat = title(best, order)
        if order.suits[key] == trick.led:
            does = f"{card} {'beats' if beats else 'stays under'} {to_beat}"
            return _idea(
                "playing high" if beats else "duck", f"{does}, and {tempting} has to wait."
            )
        if beats:
            return _idea("ruff", f"{card} is a trump, and beats {to_beat}.")
        return _idea("discard", f"{card} is a card that you can spare, and {tempting} is not.")
    is_top = is_master(deal, key, unseen)
    are_trumps_out = order.has_trumps and order.in_suit(unseen, order.trump)
    if are_trumps_out and order.is_trump(key):
        if is_top:
            return _idea("drawing trumps", f"{card} draws a trump from everyone who has one.")
        return _idea("forcing out", f"{card} wins, or else forces out a higher trump.")
    if are_trumps_out and is_top and key.rank > JACK:
        return _idea("cashing winners", f"{card} wins, or else forces out a trump.")
    theme = "cashing winners" if is_top else "losing early"
    return _idea(theme, f"{card} comes first, and {tempting} has to wait.")
