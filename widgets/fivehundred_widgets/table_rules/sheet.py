"""One table's rules on one sheet of paper."""

from __future__ import annotations

from typing import Any

from fivehundred.cards import Suit
from fivehundred.english import capital, counted, sentences
from fivehundred.moves import BIDS, DOUBLE_MISERE, OPEN_MISERE, Call
from fivehundred.order import order_for
from fivehundred.puzzles.bidding import ladder_in_words
from fivehundred.puzzles.scores import ways_to_win
from fivehundred.puzzles.sorting import LEFT_OUT, full_pack
from fivehundred.rules import Rules
from fivehundred.scoring import PER_TRICK, SLAM
from fivehundred.wording import gate_in_words

from ..departures import DEPARTURES, auction_style, misere_defence, seating
from ..layout import bidding_box, card_grid
from ..learner import rules_name


def _misere_line(rules: Rules, call: Call) -> str:
    misere, heights = rules.miseres[call], rules.heights
    above = [bid for bid in BIDS if heights[bid] > heights[call]]
    beaten = (
        f" The lowest bid over it is {rules.label(min(above, key=heights.__getitem__))}."
        if above
        else ""
    )
    special = {
        OPEN_MISERE: f" The hand goes face up {rules.open_hand.replace('-first-', ' the first ')}.",
        DOUBLE_MISERE: " Both partners play and neither may win a trick. The bidder passes five "
        "cards, partner discards two and passes three back, and the bidder discards three.",
    }.get(call, "")
    return (
        f"{misere.name} ({misere.value}) may be bid {gate_in_words(rules, call)}.{beaten}{special}"
    )


def _joker_lines(rules: Rules) -> list[str]:
    nomination = {"optional": "may", "compulsory": "must"}.get(rules.nomination)
    when = "at any time" if rules.joker_any_time else "only if you cannot follow suit"
    return [
        "There are no bowers. "
        + f"A contractor with the joker {nomination} nominate it as the top card of a suit. "
        * rules.nominates
        + f"A joker with no suit wins any trick, and may be played {when}.",
        sentences("Whoever leads it names a suit.", DEPARTURES["joker-lead"](rules)),
    ]


def summary_sheet(rules: Rules) -> dict[str, Any]:
    trumps = order_for(Suit.HEARTS).in_suit(rules.cards, Suit.HEARTS)
    follow = "Follow suit or play a trump" if rules.trump_any_time else "Follow suit"
    sections: list[dict[str, Any]] = [
        {
            "title": "Pack and deal",
            "lines": [
                sentences(
                    seating(rules),
                    f"From {len(full_pack(rules))} cards, take out {LEFT_OUT[rules.pack]} to leave "
                    f"{rules.pack}. Deal ten each, and {counted(rules.kitty_size, 'card')} to the "
                    "kitty.",
                )
            ],
        },
        {
            "title": "Trump order",
            "lines": [
                "With hearts as trumps, highest first. The joker and the left bower (the other "
                "jack of the same colour) count as trumps for following suit too."
            ],
            "panel": card_grid(trumps, "Trumps, highest first", by_suit=False),
        },
        {
            "title": "Bid ladder",
            "lines": [sentences(ladder_in_words(rules), auction_style(rules))],
            "panel": bidding_box(rules) | {"chart": True},
        },
        {
            "title": "Play",
            "lines": [
                f"The contractor takes the kitty, discards back to ten cards and leads. {follow} "
                "if you can follow; otherwise play anything. The highest trump wins, or else the "
                "highest card of the suit led."
            ],
        },
        {"title": "Without trumps", "lines": _joker_lines(rules)},
        {
            "title": "Scoring",
            "lines": [
                "A made contract scores its value, and a failed one loses it. "
                + f"All ten tricks on a bid under {SLAM} score {SLAM}. " * rules.slam
                + f"Defenders score {PER_TRICK} a trick.",
                ways_to_win(rules),
            ],
        },
    ]
    if rules.miseres:
        alone = "Partners sit out, and " if rules.players > rules.sides else ""
        aim = (
            f"A promise to win no tricks, with no trumps. {capital(alone + misere_defence(rules))}"
        )
        lines = [aim, *(_misere_line(rules, call) for call in rules.miseres)]
        sections.insert(
            -1, {"title": rules.misere.name if rules.misere else "Misère", "lines": lines}
        )
    return {"title": f"500 at our table: {rules_name(rules)}", "sections": sections}
