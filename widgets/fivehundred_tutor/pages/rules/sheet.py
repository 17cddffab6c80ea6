"""One table's rules on one sheet of paper. It must be enough to referee a game by."""

from __future__ import annotations

from typing import NotRequired, TypedDict

from fivehundred.core.cards import Suit
from fivehundred.core.english import counted, listed, sentences, signed
from fivehundred.core.moves import BIDS, DOUBLE_MISERE, OPEN_MISERE, Call
from fivehundred.core.order import order_for
from fivehundred.core.rules import Rules
from fivehundred.core.scoring import PER_TRICK, SLAM
from fivehundred.puzzles.kinds.sorting import LEFT_OUT, full_pack
from fivehundred.words.reasons import gate_in_words
from fivehundred.words.scores import (
    cap_if_any,
    tricks_can_win,
    when_both_are_out,
    when_time_runs_out,
)
from fivehundred.words.wording import worded

from ...scenes.layout import bidding_box, card_grid
from ...scenes.panels import Panel
from ...scenes.rule_notes import (
    auction_style,
    conventions,
    defenders_tricks,
    failed_bid,
    first_lead,
    inkles,
    joker_after_void,
    lowest_bid,
    misere_defence,
    misere_kitty,
    rules_name,
    seating,
    when_hand_is_shown,
)

_TO_OVERCALL = {
    "points": "be worth more points than the last",
    "tricks": "be for more tricks than the last: suits have no rank",
    "rung": "be for more tricks than the last, or as many in a higher suit (♠ ♣ ♦ ♥, then NT)",
}


class Section(TypedDict):
    title: str
    lines: list[str]
    panel: NotRequired[Panel]


class Sheet(TypedDict):
    title: str
    sections: list[Section]


def _dealing(rules: Rules) -> str:
    partners = {
        1: "",
        2: "Partners sit opposite each other.",
        3: "Partners sit in every second chair.",
    }[rules.players // rules.sides]
    played = " that is played" if rules.passed_out == "same-dealer" else ""
    return sentences(
        seating(rules),
        partners,
        f"From {len(full_pack(rules))} cards, take out {LEFT_OUT[rules.pack]} to leave "
        f"{rules.pack}.",
        "Deal ten each, clockwise from the dealer's left: three each, "
        f"{counted(rules.kitty_size, 'card')} to the kitty, four each, then three each.",
        f"After every deal{played}, the player on the dealer's left deals next.",
    )


def _card_order(rules: Rules) -> str:
    extras = "13, 12, 11, " if rules.players == 6 else ""
    jokers = "The joker and"
    if rules.two_jokers:
        jokers = "Mark one joker as the first, which beats the second (JK and JK2 below). "
        jokers += "Both jokers and"
    return (
        f"A plain suit runs A, K, Q, J, {extras}10 and down. {jokers} the left bower (the other "
        "jack of the trumps' colour) count as trumps, for following suit too. With hearts as "
        "trumps, highest first:"
    )


def _passed_out(rules: Rules) -> str:
    if rules.passed_out == "dealer-bids":
        inkled = " If nobody bids more than an inkle, nobody scores and the deal moves on."
        return f"If all the others pass, the dealer must bid.{inkled if rules.inkles else ''}"
    when = "If nobody bids more than an inkle" if rules.inkles else "If everyone passes"
    then = {
        "thrown-in": "nobody scores and the deal moves on.",
        "same-dealer": "nobody scores and the same player deals again.",
        "no-trumps": "the dealer's left leads, with no trumps, no kitty and no suit nominated for "
        f"the joker. Every side scores {PER_TRICK} a trick, as points from defending.",
    }[rules.passed_out]
    return f"{when}, {then}"


def _bidding(rules: Rules) -> str:
    counts_as_a_suit = rules.auction == "new-suit" or rules.raise_own_bid
    return sentences(
        "The player on the dealer's left calls first, and the turn goes clockwise.",
        "Pass, or make a bid from this chart: a promise of that many tricks for your side, with "
        "that suit as trumps (NT is none).",
        f"A new bid must {_TO_OVERCALL[rules.overcall]}.",
        auction_style(rules),
        "No-trumps and each kind of misère count as suits." if counts_as_a_suit else "",
        inkles(rules),
        lowest_bid(rules),
        "Its figure on the chart only ranks it." if rules.inkles else "",
        "The last bidder is the contractor.",
        _passed_out(rules),
        conventions(rules),
    )


def _play(rules: Rules) -> str:
    may_sit_out = first_lead(rules) and rules.miseres and rules.players > rules.sides
    duty = "follow suit or play a trump" if rules.trump_any_time else "follow suit"
    return sentences(
        "The contractor takes the kitty unseen by the others, and discards any cards back to ten.",
        first_lead(rules) or "The contractor leads first.",
        "If that player sits out, the next one leads." if may_sit_out else "",
        "In a misère, though, the kitty is not taken." if misere_kitty(rules) else "",
        "Going clockwise, each plays one card from their own hand.",
        f"If you hold the suit led, you must {duty}.",
        "If not, play any card (but see below for the joker without trumps).",
        "The highest trump wins the trick, or else the highest card of the suit led.",
        "The winner of a trick leads to the next.",
    )


def _without_trumps(rules: Rules) -> str:
    nomination = ""
    if rules.nominates:
        duty = "must" if rules.nomination == "compulsory" else "may"
        nomination = (
            f"Before the first lead, a contractor with the joker {duty} nominate a suit for it, "
            "and it is then just the top card of that suit."
        )
    when = "at any time" if rules.joker_any_time else "only if you cannot follow suit"
    naming = "It may name any suit."
    if rules.joker == "strict":
        naming = (
            "It may name only a suit that has not yet been led or named. Once all four have, it "
            "may be led only when you hold no other kind of card."
        )
    return sentences(
        "There are no bowers.",
        nomination,
        f"A joker with no suit beats any card that has one. It may be played to another's lead "
        f"{when}.",
        "Whoever leads it names the suit to be followed, except at the last trick.",
        naming,
        joker_after_void(rules),
    )


def _misere_play(rules: Rules) -> str:
    alone = rules.players > rules.sides
    forced = ""
    if rules.joker == "strict":
        forced = "Anyone who cannot follow suit must play a joker with no suit, if they hold one."
    return sentences(
        "A promise to win no tricks, with no trumps.",
        "The contractor plays it alone: partners sit out." if alone else "",
        misere_kitty(rules),
        forced,
        misere_defence(rules),
    )


def _place_on_the_ladder(rules: Rules, call: Call) -> str:
    heights = rules.heights
    lower = [other for other in heights if heights[other] < heights[call]]
    bids_under = [bid for bid in lower if bid in BIDS]
    bids_over = [bid for bid in heights if bid in BIDS and heights[bid] > heights[call]]
    beaten = [rules.label(other) for other in lower if other.is_misere]
    if bids_under:
        beaten.append(f"bids up to {rules.label(bids_under[-1])}")
    return sentences(
        f"It beats {listed(beaten)}." if beaten else "It beats no other bid.",
        f"The lowest bid over it is {rules.label(bids_over[0])}." if bids_over else "",
    )


def _when_to_bid(rules: Rules, call: Call) -> str:
    when = gate_in_words(rules, call)
    heights = rules.heights
    least = {"seven-or-more": Call("7S"), "eight-or-more": Call("8S")}.get(rules.miseres[call].gate)
    if least is None:
        return when
    # A misère that ranks as high as the least of those bids opens the way as they do.
    as_high = [c for c in rules.miseres if heights[least] <= heights[c] < heights[call]]
    return f"{when}, or over {listed(map(rules.label, as_high), 'or')}" if as_high else when


def _one_misere(rules: Rules, call: Call) -> str:
    misere = rules.miseres[call]
    special = {
        OPEN_MISERE: f"The contractor's hand goes face up {when_hand_is_shown(rules)}.",
        DOUBLE_MISERE: "Here both partners play, and neither may win a trick. The bidder takes the "
        "kitty and passes five cards, partner discards two and passes three back, and the bidder "
        "discards three.",
    }
    return sentences(
        f"{misere.name} ({misere.value}) may be bid {_when_to_bid(rules, call)}.",
        _place_on_the_ladder(rules, call),
        special.get(call, ""),
    )


def _scoring(rules: Rules) -> str:
    for_tricks = f"Each defending side scores {PER_TRICK} for each trick it wins"
    if rules.defenders_score == "on-defeat":
        for_tricks += " if the contract fails"
    for_tricks += ", except as above for a misère." if rules.miseres else "."
    cap = worded(cap_if_any(rules), rules)
    has_slams = rules.slam and any(rules.value(c) < SLAM for c in rules.contracts if c.tricks)
    pays = rules.failed_bid == "to-defenders"
    return sentences(
        "A made contract scores its value, with nothing for extra tricks.",
        failed_bid(rules) if pays else "A failed one loses it.",
        f"All ten tricks on a bid worth under {SLAM} score {SLAM}." if has_slams else "",
        defenders_tricks(rules) if rules.defenders_score == "never" else for_tricks,
        cap,
        "Add them before the value of a failed contract." if cap and pays else "",
    )


def _the_end(rules: Rules) -> str:
    if rules.deals is not None:
        return (
            f"The game ends once {rules.deals} {'deal has' if rules.deals == 1 else 'deals have'} "
            "been played. The highest total wins, and level sides share a win."
        )
    target = rules.target
    pays = rules.failed_bid == "to-defenders"
    if tricks_can_win(rules):
        defending = f"Failing that, the highest defending side on {target} or more wins."
    elif pays:
        defending = f"After a failed contract, the highest defending side on {target} or more wins."
    else:
        defending = "Points from defending never win the game."
    falling = "However low a side falls, the game goes on."
    if rules.back_door:
        falling = f"Failing that, a side on {signed(-target)} or less loses"
        falling += ", and the highest other side wins." if rules.sides > 2 else "."
    return sentences(
        f"After each deal, a side that has just made its contract wins on {target} or more.",
        defending,
        worded(when_both_are_out(rules), rules).replace("If", "But if", 1),
        "" if pays else falling,
        worded(when_time_runs_out(rules), rules),
        "Level sides share a win." if _can_end_level(rules) else "",
    )


def _can_end_level(rules: Rules) -> bool:
    """It takes two sides that may both win on one deal, and only one side makes a contract."""
    if rules.most_deals or when_both_are_out(rules):
        return True
    if rules.sides == 2:
        return rules.passed_out == "no-trumps" and tricks_can_win(rules)
    return tricks_can_win(rules) or rules.failed_bid == "to-defenders" or rules.has_back_door


def summary_sheet(rules: Rules) -> Sheet:
    trumps = order_for(Suit.HEARTS).in_suit(rules.cards, Suit.HEARTS)
    sections: list[Section] = [
        {"title": "Pack and deal", "lines": [_dealing(rules)]},
        {
            "title": "Card order",
            "lines": [_card_order(rules)],
            "panel": card_grid(trumps, "Trumps, highest first", by_suit=False),
        },
        {
            "title": "Bidding",
            "lines": [_bidding(rules)],
            "panel": bidding_box(rules.replace(inkles=False), chart=True),
        },
        {"title": "Play", "lines": [_play(rules)]},
        {"title": "Without trumps", "lines": [_without_trumps(rules)]},
    ]
    if rules.miseres:
        lines = [_misere_play(rules), *(_one_misere(rules, call) for call in rules.miseres)]
        sections.append({"title": rules.misere.name if rules.misere else "Misère", "lines": lines})
    sections += [
        {"title": "Scoring", "lines": [_scoring(rules)]},
        {"title": "The end of the game", "lines": [_the_end(rules)]},
    ]
    return {"title": f"Five Hundred at our table: {rules_name(rules)}", "sections": sections}
