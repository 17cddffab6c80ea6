"""Why to lead a card. Each reason is given only where all that it says is certain."""

from ..bots.club.signals import encouraged_suits
from ..bots.knowledge import Knowledge
from ..core.cards import Card
from ..core.english import listed
from ..core.moves import NamedJoker, Play
from ..words.reasons import title
from .ideas import Idea
from .words import (
    Reason,
    gains_a_ruff,
    is_partner,
    left_bower_in_sight,
    left_bower_unseen,
    noun,
    player,
    ruffing_card,
    sides,
)


def _forces_out(known: Knowledge, card: Card) -> Reason | None:
    suit = known.suit_of(card)
    equals = known.equals(card)
    higher = known.bits.cards(known.bits.above(card) & known.unseen)
    if not known.higher(card) or len(higher) > 2:
        return None
    kept = known.bits.cards(equals).without([card])
    if len(higher) == 1 and higher[0].is_joker and not known.rules.two_jokers:
        return Reason(
            Idea.FORCE_OUT_THE_JOKER,
            f"no other unseen {noun(known, suit)} beats {title(card, known.order)}, and the joker"
            " wins only once.",
            left_bower_unseen(known, suit, above=card),
        )
    if not kept or known.bits.above(kept[0]) & known.unseen != known.bits.of(higher):
        return None
    names = listed(title(each, known.order) for each in higher)
    return Reason(
        Idea.FORCE_OUT,
        f"once {names} {'has' if len(higher) == 1 else 'have'} gone, no"
        f" {noun(known, suit)} of theirs beats {kept[0].label}.",
        kept[0] == known.order.left_bower or left_bower_unseen(known, suit, above=card),
    )


def _trump_lead(known: Knowledge, card: Card) -> Reason | None:
    if not known.their_trumps:
        return Reason(
            Idea.MAKE_THEM_DISCARD,
            f"{sides(known).foes_have} no trumps left, so they may throw the wrong card.",
        )
    if not known.bits.above(card) & known.unseen:
        return Reason(
            Idea.DRAW_TRUMPS,
            f"no unseen trump beats {title(card, known.order)}, and a trump that has been drawn"
            " cannot ruff your winners.",
        )
    if reason := _forces_out(known, card):
        return reason
    if known.declaring and known.seat != known.view.contractor:
        return Reason(
            Idea.DRAW_TRUMPS,
            f"your side chose {known.order.trump.plural}, so a trump lead helps the contractor.",
        )
    has_more = known.trumps.bit_count() >= 2
    if has_more and known.is_lowest(card):
        top = title(known.bits.top(known.trumps), known.order)
        return Reason(Idea.DRAW_TRUMPS, f"lead your lowest trump, and keep {top} for later.")
    if has_more and known.declaring:
        return Reason(Idea.DRAW_TRUMPS, "even if this one loses, it draws a higher one.")
    return None


def _winner_lead(known: Knowledge, card: Card) -> Reason:
    suit = known.suit_of(card)
    weapon = ruffing_card(known)
    top = f"{sides(known).no_foe} has a higher {suit.singular}"
    bower = left_bower_unseen(known, suit, above=card)
    if known.their_trumps and known.ruff_any_time:
        return Reason(Idea.CASH, f"they would have to spend {weapon} to win this.", bower)
    if known.their_trumps:
        danger = f"{weapon} could take it if you wait"
        return Reason(Idea.CASH, f"{top}, but {danger}.", bower)
    is_setting = not known.declaring and known.wanted == 1 and known.view.contract
    idea = Idea.SETTING_TRICK if is_setting else Idea.CASH
    return Reason(idea, f"{top}, so this trick is {sides(known).us}'s.", bower)


def _answering_a_signal(known: Knowledge, card: Card) -> Reason | None:
    suit = known.suit_of(card)
    if not (asked := encouraged_suits(known).get(suit)) or not is_partner(known, asked[0]):
        return None
    played = f"{player(known, asked[0])} played {asked[1].label} earlier"
    return Reason(Idea.SIGNAL, f"{played}. By convention that asks for another {suit.singular}.")


def _partners_suit(known: Knowledge, card: Card) -> Reason | None:
    suit = known.suit_of(card)
    led = [t.seats[0] for t in known.view.tricks if known.order.suits[t.cards[0]] == suit]
    bid = [seat for seat, call in known.view.calls if call.trump == suit]
    for seat in (*led, *bid):
        if is_partner(known, seat) and known.may[seat] & known.bits.above(card):
            shown = f"{player(known, seat)} {'led' if seat in led else 'bid'} {suit.plural}"
            return Reason(
                Idea.PARTNERS_SUIT, f"{shown}, and may hold one higher than {card.label}."
            )
    return None


def _through_the_contractor(known: Knowledge, card: Card) -> Reason | None:
    """The contractor is the likeliest to hold high cards, and must choose first."""
    second, third = known.trick.seats[1:3]
    could_win = known.may[third] & known.bits.above(card)
    if known.declaring or second != known.view.contractor or third not in known.mates:
        return None
    if not could_win:
        return None
    return Reason(
        Idea.LEAD_THROUGH,
        f"the contractor must choose a card before {player(known, third)}, who may beat it.",
    )


def _for_a_ruff(known: Knowledge, card: Card) -> Reason | None:
    suit = known.suit_of(card)
    if known.order.has_trumps and (mates := known.ruffers(known.mates, suit)):
        return Reason(
            Idea.GIVE_A_RUFF,
            f"{player(known, mates[0])} has no {suit.plural} left, and may be able to ruff.",
            left_bower_unseen(known, suit),
        )
    if known.holding(suit).bit_count() == 1 and gains_a_ruff(known, suit):
        return Reason(
            Idea.MAKE_A_VOID,
            f"{card.label} is your only {suit.singular}: once it has gone, you can ruff"
            f" {suit.plural}.",
        )
    return None


def long_suit_lead(known: Knowledge, card: Card) -> Reason:
    suit = known.suit_of(card)
    text = f"if the others run out of {suit.plural} first, your last ones may win."
    return Reason(Idea.LONG_SUIT, text, left_bower_in_sight(known, card))


def _losing_lead(known: Knowledge, card: Card) -> Reason | None:
    suit = known.suit_of(card)
    held = known.holding(suit)
    length = held.bit_count()
    top = known.bits.top(held)
    if length >= 3 and length == known.holding(known.plain_suits[0]).bit_count():
        return long_suit_lead(known, card)
    if known.higher(top) >= 2:
        return _through_the_contractor(known, card) or Reason(
            Idea.GIVE_NOTHING_AWAY,
            f"you have no sure winner in {suit.plural}, so this lead wastes none.",
            left_bower_unseen(known, suit, above=top),
        )
    if card != top and known.is_lowest(card):
        return Reason(
            Idea.SAVE_HIGH_CARDS,
            f"lead your lowest {suit.singular}, and keep {top.label} for later.",
        )
    return _through_the_contractor(known, card) or _second_best(known, card)


def _second_best(known: Knowledge, card: Card) -> Reason | None:
    suit = known.suit_of(card)
    higher = known.bits.cards(known.bits.above(card) & known.unseen)
    if len(higher) != 1:
        return None
    return Reason(
        Idea.MAKE_THEM_PAY,
        f"the only unseen {suit.singular} that beats {card.label} is {higher[0].label}.",
        left_bower_unseen(known, suit, above=card),
    )


def _plain_lead(known: Knowledge, card: Card) -> Reason | None:
    suit = known.suit_of(card)
    if foes := known.ruffers(known.foes, suit):
        return Reason(
            Idea.MAKE_THEM_PAY,
            f"{player(known, foes[0])} has no {suit.plural} left, and would have to spend"
            f" {ruffing_card(known)} to win this.",
            left_bower_unseen(known, suit),
        )
    if not known.higher(card):
        return _winner_lead(known, card)
    return (
        _for_a_ruff(known, card)
        or _forces_out(known, card)
        or _answering_a_signal(known, card)
        or _partners_suit(known, card)
        or _losing_lead(known, card)
    )


def lead_reason(known: Knowledge, play: Play) -> Reason | None:
    if not isinstance(play, NamedJoker):
        if known.order.suits[play] is None:
            return None  # A joker at the last trick, where no suit is named.
        return _trump_lead(known, play) if known.order.is_trump(play) else _plain_lead(known, play)
    if play.suit is None or known.bits.above(play.card) & known.unseen:
        return None
    wins = f"{play.card.label} wins this trick"
    if known.ruff_any_time and known.out & known.bits.trumps:
        # Whoever has the second joker need not follow suit.
        return Reason(Idea.TIME_THE_JOKER, f"{wins}.")
    return Reason(
        Idea.TIME_THE_JOKER, f"{wins}, and draws a {play.suit.singular} from everyone who has one."
    )
