"""Why a card loses a misère, or lets one off."""

from collections.abc import Iterator

from ...coach.ideas import Idea
from ...coach.reasons.claims import Reason, against
from ...coach.reasons.lines import trick_with
from ...core.cards import Card
from ...core.tricks import Trick
from .lines import Lines, seat_of


def a_misere_lost(lines: Lines) -> Reason:
    order = lines.order
    trick = next(trick for trick in lines.bad if trick.taker in lines.ours)
    top = lines.top(trick)
    if trick == lines.bad[0] and top == lines.card:
        return against(Idea.GET_UNDER, lines.claim("wins_at_once"))
    rest = order.in_suit(trick.cards.without([top]), trick.led)
    trapped = lines.claim("trapped", top=top, suit=trick.led)
    if rest and lines.is_under(rest[0], top):
        trapped = lines.claim("trapped_by", top=top, low=rest[0], seat=seat_of(rest[0], trick))
    could_duck = any(lines.is_under(lines.card, card) for card in rest)
    is_following = order.suits[lines.card] == lines.bad[0].led
    if could_duck and is_following and trick != lines.bad[0] and trick.taker == lines.you:
        return against(Idea.KEEP_LOW_CARDS, trapped, lines.claim("needed_to_duck", top=top))
    if top in lines.good[0].cards:
        return against(Idea.SHED_DANGER, trapped, lines.claim("shed_it_now", top=top))
    duck = trick_with(lines.card, lines.good)
    is_too_low_a_throw = not is_following and lines.is_under(lines.card, lines.key)
    if duck and is_too_low_a_throw and lines.is_under(lines.card, lines.top(duck)):
        ducks = lines.claim("ducks_later", high=lines.top(duck), top=lines.key)
        return against(Idea.SHED_DANGER, ducks)
    safe = trick_with(top, lines.good)
    later = lines.claim("shed_it_later", top=top, high=lines.top(safe)) if safe else None
    return against(Idea.SHED_DANGER, trapped, later)


def _blockers(lines: Lines, caught: Trick) -> Iterator[tuple[int, Card, Trick]]:
    """Defenders' cards that would take the catching trick, and where the good line sheds each."""
    top, hands = lines.top(caught), lines.deal.hands
    for trick in lines.good[: lines.good.index(caught)]:
        for seat, high in zip(trick.seats, trick.cards, strict=True):
            if seat in lines.foes or seat == caught.seats[0] or high not in hands[seat]:
                continue
            held = lines.order.in_suit(hands[seat], caught.led)
            is_a_joker = lines.order.suits[high] is None and not held
            if is_a_joker or (high in held and all(lines.is_under(top, card) for card in held)):
                yield seat, high, trick


def _a_card_in_the_way(lines: Lines, caught: Trick) -> Reason | None:
    for seat, high, trick in _blockers(lines, caught):
        if not lines.wins_in(lines.bad, high):
            continue
        fields = {"top": lines.top(caught), "seat": caught.taker, "high": high, "friend": seat}
        if high == lines.key:
            return against(Idea.SHED_DANGER, lines.claim("keeps_a_blocker", **fields))
        clear = lines.claim("clear_it_first", high=high, suit=trick.led)
        return against(Idea.UNBLOCK, lines.claim("in_the_way", **fields), clear)
    return None


def _no_way_to_lead(lines: Lines, caught: Trick) -> Reason | None:
    """The catching card has to be led, and the wrong card was the way to get the lead."""
    at = lines.good.index(caught)
    if not at:
        return None
    entry, low = lines.good[at - 1], caught.cards[0]
    fields = {"top": lines.top(caught), "seat": caught.taker, "low": low, "friend": caught.seats[0]}
    if low == lines.card or caught.seats[0] in lines.foes:
        return None
    if lines.top(entry) == lines.card or entry.cards[0] == lines.card:
        return against(Idea.ENTRY, lines.claim("way_to_catch", **fields))
    if at == 1 and lines.bad[0].taker != entry.taker:
        return against(
            Idea.ENTRY, lines.claim("wrong_catcher", leader=lines.bad[0].taker, **fields)
        )
    return None


def a_misere_let_off(lines: Lines) -> Reason:
    order = lines.order
    caught = next(trick for trick in lines.good if trick.taker not in lines.ours)
    top = lines.top(caught)
    trick = trick_with(top, lines.bad)
    assert trick is not None
    escape = {"top": top, "seat": seat_of(top, trick)}
    under = order.in_suit(caught.cards.without([top]), caught.led)
    catch = lines.claim("catch_it", top=top, low=under[0]) if under else None
    is_thrown = order.suits[top] != trick.led
    if lines.is_on_lead and is_thrown and trick == lines.bad[0] and caught.led == lines.good[0].led:
        return against(
            Idea.GET_UNDER, lines.claim("gives_a_throw", suit=trick.led, **escape), catch
        )
    is_the_catcher = lines.card in under and lines.is_of_one_suit(lines.card, lines.key)
    if not is_the_catcher and (reason := _a_card_in_the_way(lines, caught)):
        return reason
    takes_over = lines.good[0].taker == lines.you != lines.bad[0].taker and not lines.is_on_lead
    if takes_over and lines.card in under and lines.is_under(lines.key, top):
        # Either card could do the catching, so what parts them is who leads next.
        seats = {"seat": lines.bad[0].taker, "friend": lines.you}
        return against(Idea.ENTRY, lines.claim("wrong_hand", top=lines.good[1].cards[0], **seats))
    if lines.card in under:
        hand = order.in_suit(lines.deal.hands[lines.you], caught.led)
        is_the_only = not any(lines.is_under(card, top) for card in hand if card != lines.card)
        kind = "spends_the_catcher" if is_the_only else "spends_a_catcher"
        return against(Idea.KEEP_LOW_CARDS, lines.claim(kind, **escape))
    if reason := _no_way_to_lead(lines, caught):
        return reason
    if not is_thrown:
        escapes = lines.claim("slips_under", high=lines.top(trick), **escape)
    elif trick.cards[0] == lines.card:
        escapes = lines.claim("gives_a_throw", suit=trick.led, **escape)
    else:
        escapes = lines.claim("throws_danger", suit=trick.led, **escape)
    blockers = _blockers(lines, caught) if catch else ()
    clear = (lines.claim("clear_it_first", high=high, suit=on.led) for _, high, on in blockers)
    return against(Idea.GET_UNDER, escapes, catch, next(clear, None))
