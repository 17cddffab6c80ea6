"""Each stage of a deal as one seat sees it, and the words for what happens."""

from __future__ import annotations

from fivehundred.core.auction import Auction
from fivehundred.core.cards import NO_TRUMPS, Cards
from fivehundred.core.deal import Deal
from fivehundred.core.english import capital, counted, sentences
from fivehundred.core.moves import PASS, Call, Discards, Move, NamedJoker, card_in
from fivehundred.core.order import order_for
from fivehundred.core.scoring import PER_TRICK, NoContract
from fivehundred.core.seats import clockwise, left_of, seat_name, side_name, side_of, who
from fivehundred.core.standing import tricks_needed
from fivehundred.core.tricks import Trick, winning_card
from fivehundred.core.view import Phase, View

from .blocks import Block, Content, element, table
from .layout import Seating, bidding_box, call_explained, deal_fact, sides_from, view_scene
from .scene import Ask, Flight, Scene, call_id, card_id, seat_id


def narrate(before: Deal, move: Move, you: int) -> str:
    """One move, in words that give away nothing hidden."""
    rules, seat = before.rules, before.mover

    def does(verb: str, what: str) -> str:
        return sentences(f"{who(rules, seat, verb, you)} {what}.")

    if move == PASS:
        return "You pass." if seat == you else f"{seat_name(rules, seat)} passes."
    if isinstance(move, Call):
        return does("inkle" if rules.is_inkle(move) else "bid", rules.label(move))
    if isinstance(move, Cards):
        cards = counted(len(move), "card")
        is_discard = before.exchange[len(before.exchanged)].to is None
        return does("discard", cards) if is_discard else does("hand", f"over {cards}")
    named = move.suit.plural if isinstance(move, NamedJoker) and move.suit else ""
    if before.phase == Phase.NOMINATION:
        return does("name", f"{named} for the joker") if named else ""
    card = f"{card_in(move).label}, naming {named}" if named else card_in(move).label
    return does("play" if before.trick.cards else "lead", card)


def why_passed_out(auction: Auction) -> str:
    if all(call == PASS for _, call in auction.calls):
        return "Everybody passed"
    return "Nobody went higher than an inkle"


def outcome(deal: Deal, you: int) -> tuple[str, str]:
    """A headline for a finished deal, and why each side scored what it did."""
    rules, result = deal.rules, deal.outcome
    if result is None:
        then = (
            "the same player deals again"
            if rules.passed_out == "same-dealer"
            else "the deal moves on"
        )
        return "Thrown in.", f"{why_passed_out(deal.auction)}, so nobody scores and {then}."
    if isinstance(result, NoContract):
        return "No contract.", sentences(
            *(
                f"{side_name(rules, side, you)} took {counted(result.tricks_of(side), 'trick')}, "
                f"and scores {result.scores[side]}."
                for side in sides_from(rules, you)
            )
        )
    label = rules.label(result.contract)
    bidder = side_name(rules, result.side, you)
    taken = counted(result.tricks, "trick")
    gain = f"{'scores' if result.made else 'loses'} {abs(result.scores[result.side])}"
    if not result.scores[result.side]:
        gain = "loses nothing"
    elif result.is_slam:
        gain += ", for a slam"
    defence = [
        f"{side_name(rules, side, you)} scores {result.scores[side]} for defending."
        for side in range(rules.sides)
        if side != result.side and result.scores[side]
    ]
    title = f"{label} {'is made' if result.made else 'fails'}."
    return title, sentences(f"{bidder} took {taken}, and {gain}.", *defence)


def went_well(deal: Deal, you: int) -> bool:
    result = deal.outcome
    ours = side_of(deal.rules, you)
    if isinstance(result, NoContract):
        return result.scores[ours] == max(result.scores)
    return bool(result and result.made == (result.side == ours))


def auction_so_far(view: View) -> Block:
    rules = view.rules
    seats = clockwise(rules, left_of(rules, view.dealer))
    heads = [capital(who(rules, seat, you=view.seat)) for seat in seats]
    auction = Auction(rules, view.dealer, None, view.calls)
    rows: list[list[Content]] = []
    last_column = len(seats)
    for at, (seat, _) in enumerate(view.calls):
        column = seats.index(seat)
        if column <= last_column:
            rows.append([""] * len(seats))
        rows[-1][column] = {"type": "call", "by": heads[column], **call_explained(auction, at)}
        last_column = column
    rounds = [element("tr", *(element("td", call) for call in calls)) for calls in rows]
    return table(element("caption", "The auction", look="title"), heads, rounds, "auction")


def your_call(auction: Auction) -> str:
    if auction.dealer_must_bid:
        return "The others have passed, so as the dealer you must bid."
    if not auction.bid or not auction.is_the_bidders_last_call:
        return "Your call: bid, or pass."
    if auction.rules.is_inkle(auction.bid):
        return "The others have passed, and an inkle cannot be the contract. Bid higher, or pass."
    return (
        f"The others have passed. Bid higher, or pass to play {auction.rules.label(auction.bid)}."
    )


def auction_scene(view: View, auction: Auction) -> Scene:
    rules = view.rules
    scene = Scene(
        seats=Seating(rules, you=view.seat).hear(auction, explained=range(rules.players)).seats,
        panels=[bidding_box(rules, auction.bid, can_pass=True)],
        hand=list(order_for(NO_TRUMPS).arrange(view.hand)),
        ask=Ask("tap", "Call", stays=True),
        prompt="The auction.",
    )
    if not auction.calls:
        others = [seat for seat in range(rules.players) if seat != view.dealer]
        scene.flights = [Flight(seat_id(view.dealer), seat_id(seat), 4) for seat in others]
    if view.turn == view.seat:
        scene.prompt = your_call(auction)
        scene.pickable = [call_id(call) for call in (*rules.heights, PASS)]
        scene.dimmed = [
            call_id(call) for call in (*rules.heights, PASS) if call not in view.legal_moves
        ]
    elif view.turn is not None:
        scene.prompt = f"{seat_name(rules, view.turn)} to call…"
    return scene


def _kitty_scene(deal: Deal, view: View) -> Scene:
    scene = view_scene(view, brief=True)
    # A phone has no room to make a button of your own seat, above thirteen cards.
    others = [seat for seat in range(view.rules.players) if seat != view.seat]
    scene.seats = Seating(view.rules, you=view.seat).hear(deal.auction, explained=others).seats
    scene.room_for_trick = False
    if not isinstance(view.legal_moves, Discards):
        doing = "chooses cards" if view.exchanges_made else "wins the auction, and takes the kitty"
        scene.prompt = f"{seat_name(view.rules, view.mover)} {doing}…"
        return scene
    _, size, to = deal.exchange[view.exchanges_made]
    got = [cards for move, cards in view.exchanged if move.to == view.seat]
    verb, whom = ("Discard", "") if to is None else ("Pass", " to your partner")
    start = "" if view.exchanges_made else "The kitty is yours."
    scene.prompt = sentences(start, f"{verb} {counted(size, 'card')}{whom}.")
    scene.tags = {card_id(card): "new" for card in (got[-1] if got else view.kitty)}
    scene.ask = Ask("select", verb, size, stays=True)
    scene.pickable = [card_id(card) for card in view.hand]
    return scene


def aim(view: View) -> str:
    if view.contract is None or view.contractor is None:
        return f"Nobody has a contract, so each trick scores {PER_TRICK}."
    to_make, to_beat = tricks_needed(view)
    declaring = view.declared.declares(view.seat)
    if view.contract.is_misere:
        if to_beat <= 0:
            return ""
        if declaring:
            return "Lose the trick."
        return f"Make {seat_name(view.rules, view.contractor)} win a trick."
    if min(to_make, to_beat) <= 0:
        return "The contract is made." if to_make <= 0 else "The contract has failed."
    has_some = any(view.declared.declares(trick.taker) == declaring for trick in view.tricks)
    wanted = counted(to_make if declaring else to_beat, "more trick" if has_some else "trick")
    return f"Win {wanted} to {'make' if declaring else 'beat'} it."


def _why_no_kitty(view: View) -> str:
    """Said until the first lead, where the discard would have come."""
    has_begun = view.tricks or view.trick.cards
    if has_begun or view.contract is None or view.rules.takes_kitty(view.contract):
        return ""
    return "In a misère, nobody takes the kitty."


def _play_scene(view: View) -> Scene:
    scene = view_scene(view, brief=True)
    scene.ask = Ask("tap", "Play", stays=True)
    scene.tags = led_tags(view.trick, view)
    if view.turn != view.seat:
        verb = "play" if view.trick.cards else "lead"
        scene.prompt = f"{seat_name(view.rules, view.mover)} to {verb}…"
    elif view.phase == Phase.NOMINATION:
        scene.prompt = "Name a suit for the joker?"
        if view.rules.players == 6:
            # A phone has no room for six seats and the suits.
            scene.seats = []
            scene.room_for_trick = False
    else:
        scene.prompt = sentences(f"Your {'turn' if view.trick.cards else 'lead'}.", aim(view))
        scene.pickable = [card_id(card) for card in view.hand]
    if no_kitty := _why_no_kitty(view):
        scene.prompt = f"{no_kitty} {scene.prompt}"
    return scene


def led_tags(trick: Trick, view: View) -> dict[str, str]:
    """The suit named for a joker that was led."""
    if (
        not trick.cards
        or not trick.led
        or order_for(view.trump or NO_TRUMPS, view.joker_suit).suits[trick.cards[0]]
    ):
        return {}
    return {card_id(trick.cards[0]): trick.led.plural}


def trick_scene(view: View, trick: Trick, brief: bool = True) -> Scene:
    """A finished trick, left on the table."""
    scene = view_scene(view, trick, brief)
    best = winning_card(trick.cards, trick.led, order_for(view.trump or NO_TRUMPS, view.joker_suit))
    scene.tags = {card_id(best): "wins"}
    scene.prompt = sentences(f"{who(view.rules, trick.taker, 'win', view.seat)} the trick.")
    scene.ask = Ask("tap", "Play", stays=True)
    return scene


def stage_scene(deal: Deal, you: int) -> Scene:
    view = deal.view(you)
    if view.phase == Phase.AUCTION:
        return auction_scene(view, deal.auction)
    if view.phase == Phase.KITTY:
        return _kitty_scene(deal, view)
    if view.phase != Phase.OVER:
        return _play_scene(view)
    seating = Seating(view.rules, you=you)
    if not view.tricks:
        return Scene(seats=seating.hear(deal.auction).seats, prompt="The deal is over.")
    seating.sit_out(view.contract, view.contractor).count(view.won)
    facts = [deal_fact(view, you, brief=True)]
    return Scene(seats=seating.seats, facts=facts, prompt="The deal is over.")
