"""The plan for a whole hand: the aim, the winners, the losers, and what to do first."""

from ...bots.knowledge import Knowledge
from ...core.cards import SUITS, Cards
from ...core.moves import Move
from ...core.standing import tricks_needed
from ...words.claims import Claim, claim
from .claims import Reason
from .sight import exposure
from .wording import SETTLED


def is_past_catching(known: Knowledge) -> bool:
    """Whether the open hand can get under every lead that is still to come."""
    shown = known.view.open_hand
    if not shown or known.declaring or known.order.in_suit(shown, None):
        return False
    if known.trick.cards and known.view.contractor in (known.winner, known.trick.seats[0]):
        return False
    others = (known.hand | known.unseen | known.bits.of(known.trick.cards)) & ~known.bits.of(shown)
    return not any(others & known.bits.below(card) for card in shown)


def settled(known: Knowledge) -> Claim | None:
    """That the contract is made or beaten, whatever is played now."""
    contract = known.view.contract
    if not contract:
        return None
    needed = tricks_needed(known.view)
    if needed.to_beat <= 0:
        return claim("already_beaten", contract=contract)
    if is_past_catching(known):
        return claim("past_catching")
    is_made = needed.to_make <= 0 and not contract.is_misere
    return claim("already_made", contract=contract) if is_made else None


def _aim(known: Knowledge) -> Claim:
    contract = known.view.contract
    if not contract:
        return claim("every_trick_scores")
    if known.misere:
        return claim("must_lose") if known.declaring else claim("must_catch", contract=contract)
    kind = "needs_to_make" if known.declaring else "needs_to_beat"
    return claim(kind, contract=contract, more=known.wanted)


def _in_a_misere(known: Knowledge, hand: Cards) -> list[Claim]:
    if known.declaring:
        dangers = Cards(card for card in hand if card.is_joker or exposure(known, card) > 1)
        return [claim("dangers", cards=dangers)] if dangers else []
    rows = (known.order.in_suit(hand, suit) for suit in SUITS)
    lows = Cards(row[-1] for row in rows if row and known.higher(row[-1]))
    return [claim("catchers", cards=lows)] if lows else []


def _winners_and_losers(known: Knowledge, hand: Cards) -> list[Claim]:
    winners = Cards(card for card in hand if not known.higher(card))
    plain = (card for card in hand if not known.order.is_trump(card))
    losers = Cards(card for card in plain if known.higher(card) > 1)
    found = [claim("winners", cards=winners) if winners else claim("no_winners")]
    if known.order.has_trumps and known.trumps and known.their_trumps:
        held, most = known.trumps.bit_count(), known.their_trumps.bit_count()
        found.append(claim("trump_length", held=held, most=most))
    return [*found, claim("losers", cards=losers)] if losers else found


def plan_for(known: Knowledge, move: Move, reason: Reason) -> Reason:
    """`move` is the advice, and `reason` is why. Cards to be discarded are left out."""
    hand = known.order.arrange(known.view.hand.without(move if isinstance(move, Cards) else ()))
    cards = (_in_a_misere if known.misere else _winners_and_losers)(known, hand)
    why = [each for each in reason.claims if each.kind not in SETTLED]
    first = claim("first", move=move)
    return Reason(reason.idea, (settled(known) or _aim(known), *cards, first, *why[:1]))
