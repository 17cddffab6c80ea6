"""Exercises with one thing to point at: a partner, a bower, a dangerous card."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy

from fivehundred.core.cards import HAND_SIZE, JACK, NO_TRUMPS, Card, Cards
from fivehundred.core.english import capital, counted, listed, sentences
from fivehundred.core.moves import MISERE
from fivehundred.core.order import Order, order_for
from fivehundred.core.rules import Rules
from fivehundred.core.seats import (
    clockwise,
    left_of,
    partners,
    right_of,
    seat_name,
    sitting_out,
    south,
    who,
)
from fivehundred.errors import NotationError
from fivehundred.puzzles import Verdict
from fivehundred.puzzles.diagnosis.misconceptions import believing
from fivehundred.words.reasons import suit_note
from fivehundred.words.wording import title, worded

from ..scenes.layout import Seating, contract_fact, trump_facts
from ..scenes.scene import Button, Pile, Scene, card_id, seat_id
from .base import Exercise


class Point(Exercise):
    """Tap one thing. Each has its verdict ready, and `after` is the scene once it is found."""

    def __init__(
        self,
        rules: Rules,
        scene: Scene,
        verdicts: Mapping[str, Verdict],
        hints: Sequence[str],
        after: Scene | None = None,
    ) -> None:
        super().__init__(rules)
        if not any(verdict.correct for verdict in verdicts.values()):
            raise NotationError(f"Nothing on this table answers “{scene.prompt}”")
        scene.pickable = list(verdicts)
        self._scene = scene
        self._after = after
        self._verdicts = verdicts
        self.hints = hints

    def scene(self) -> Scene:
        scene = deepcopy(self._after if self.solved and self._after else self._scene)
        scene.prompt = self._scene.prompt
        return scene

    def act(self, picks: list[str]) -> Iterable[int]:
        self.judge(self._verdicts[picks[0]], picks)
        return ()

    def solution(self) -> list[str]:
        return [next(picked for picked, verdict in self._verdicts.items() if verdict.correct)]


def find_partner(rules: Rules) -> Point:
    you = south(rules)
    friends = partners(rules, you)
    names = listed(seat_name(rules, seat) for seat in friends)
    where = "sits opposite you" if len(friends) == 1 else "sit in every second chair"
    verdicts = {seat_id(you): Verdict(False, "That is you. Look for someone else on your side.")}
    for seat in clockwise(rules, you)[1:]:
        against = f"{seat_name(rules, seat)} plays against you: partners never sit side by side."
        if seat not in (left_of(rules, you), right_of(rules, you)):
            against = f"{seat_name(rules, seat)} is on another side, so plays against you."
        verdicts[seat_id(seat)] = Verdict(
            seat in friends,
            f"{names} {where}, and you share one score." if seat in friends else against,
        )
    prompt = "Tap your partner." if len(friends) == 1 else "Tap one of your partners."
    hidden = Scene(prompt, seats=Seating(rules, HAND_SIZE, False).seats, room_for_trick=True)
    shown = Scene(seats=Seating(rules, HAND_SIZE).seats, room_for_trick=True)
    return Point(rules, hidden, verdicts, ["Partners never sit next to each other."], shown)


def find_next_dealer(rules: Rules, dealer: int) -> Point:
    following = left_of(rules, dealer)
    seating = Seating(rules)
    seating[dealer].roles.append("dealer")
    rule = "The deal moves one seat clockwise, to the dealer's left"
    verdicts = {
        seat_id(seat): Verdict(True, f"{rule}, so {who(rules, seat, 'deal')} next.")
        if seat == following
        else Verdict(False, f"Not {who(rules, seat)}. {rule}.")
        for seat in range(rules.players)
    }
    prompt = f"{capital(who(rules, dealer))} dealt this time. Tap the player who deals next."
    scene = Scene(prompt, seats=seating.seats, room_for_trick=True, pile=Pile("Pack", [None] * 2))
    return Point(rules, scene, verdicts, ["Go round the table the way a clock's hands do."])


def what_comes_first(rules: Rules) -> Point:
    """Of the parts of a deal, once the cards are out."""
    parts = {
        "The tricks": "No trick is played until the bidding is over.",
        "The bidding": "The bidding comes first, then the kitty, the tricks and the score.",
        "Taking the kitty": "The kitty stays in the middle until somebody wins the bidding.",
    }
    choices = [Button(f"part:{label.split()[-1]}", label) for label in parts]
    verdicts = {each.id: Verdict(each.id == "part:bidding", parts[each.label]) for each in choices}
    scene = Scene(
        "The cards are dealt. What comes next?",
        seats=Seating(rules, HAND_SIZE).seats,
        room_for_trick=True,
        pile=Pile("Kitty", [None] * rules.kitty_size),
        choices=choices,
    )
    return Point(rules, scene, verdicts, ["Somebody has to choose the trumps."])


def find_who_sits_out(rules: Rules, contractor: int) -> Point:
    out = sitting_out(rules, MISERE, contractor)
    name = rules.label(MISERE)
    players = counted(rules.players - len(out), "card")

    def verdict(seat: int) -> Verdict:
        if seat in out:
            return Verdict(True, f"{name} is played without a partner, so a trick has {players}.")
        if seat == contractor:
            return Verdict(False, f"Whoever bid {name} must play it, and try to lose every trick.")
        return Verdict(False, "That is a defender, who plays to force a trick on the contractor.")

    def scene(seating: Seating) -> Scene:
        facts = [contract_fact(rules, MISERE, contractor)]
        prompt = f"{capital(who(rules, contractor))} bid {name}. Tap a player who sits out."
        return Scene(prompt, facts=facts, seats=seating.seats, room_for_trick=True)

    return Point(
        rules,
        scene(Seating(rules, HAND_SIZE)),
        {seat_id(seat): verdict(seat) for seat in range(rules.players)},
        ["The contractor plays this one without any help."],
        scene(Seating(rules, HAND_SIZE).sit_out(MISERE, contractor)),
    )


def find_bower(rules: Rules, order: Order, cards: Cards, which: str, pile: str = "") -> Point:
    """Find the "right" or "left" bower, in the hand or in a named pile."""
    wanted = order.right_bower if which == "right" else order.left_bower
    assert wanted is not None and wanted.suit is not None
    what = "the jack of trumps" if which == "right" else "the other jack of the trumps' colour"

    def verdict(card: Card) -> Verdict:
        note = worded(suit_note(card, order), rules)
        if card == wanted:
            note = note or f"{card.label} is the right bower."
            return Verdict(True, f"{note} It is {what}.")
        if card in (order.right_bower, order.left_bower):
            return Verdict(False, f"That is {title(card, order)}. The {which} bower is {what}.")
        if card.rank == JACK:
            beliefs = believing(lambda belief: belief.order(order).is_trump(card))
            return Verdict(False, note, beliefs)
        return Verdict(False, f"{capital(card.label)} is not a jack, and both bowers are jacks.")

    def scene(arranged: Cards) -> Scene:
        shown = Scene(f"Tap the {which} bower.", facts=trump_facts(order))
        if pile:
            shown.pile = Pile(pile, list(cards))
        else:
            shown.hand = list(arranged)
        return shown

    after = scene(order.arrange(cards))
    after.tags = {card_id(wanted): f"{which} bower"}
    hints = [f"The {which} bower is {what}.", f"Look for the jack of {wanted.suit.plural}."]
    verdicts = {card_id(card): verdict(card) for card in cards}
    return Point(rules, scene(order_for(NO_TRUMPS).arrange(cards)), verdicts, hints, after)


def below(card: Card, cards: Cards) -> int:
    return sum(other.suit == card.suit and other.rank < card.rank for other in cards)


def misere_risk(rules: Rules, hand: Cards, card: Card) -> int:
    """A card is forced to win when many lower ones are out, and the hand has few to duck with."""
    if card.is_joker:
        return rules.pack
    return below(card, rules.cards.without(hand)) - below(card, hand)


def find_danger(rules: Rules, hand: Cards) -> Point:
    order = order_for(NO_TRUMPS)
    outside = rules.cards.without(hand)
    risks = {card: misere_risk(rules, hand, card) for card in hand}

    def verdict(card: Card) -> Verdict:
        assert card.suit is not None
        suit = card.suit.singular
        worst = risks[card] == max(risks.values())
        lower = counted(below(card, outside), f"lower {suit}")
        return Verdict(
            worst,
            sentences(
                f"Under {card.label} you hold {counted(below(card, hand), suit)} to duck with, "
                f"and the rest of the pack has {lower}.",
                f"When {card.suit.plural} are led, it is the card most likely to be stuck on top."
                if worst
                else "Another of your cards is in more danger.",
            ),
        )

    scene = Scene(
        "Tap the card that is most likely to be forced to win a trick.",
        facts=[contract_fact(rules, MISERE, south(rules))],
        hand=list(order.arrange(hand)),
    )
    hints = ["A high card is safe if you hold plenty of low ones under it. Which has none?"]
    return Point(rules, scene, {card_id(card): verdict(card) for card in hand}, hints)
