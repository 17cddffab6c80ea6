"""The same deal, with everyone moved round the table, gets the same words."""

import re

import pytest

import fivehundred as fh
from fivehundred.bots.club import played_out
from fivehundred.bots.knowledge import Knowledge
from fivehundred.coach.reasons import playing, wording
from fivehundred.coach.review import review
from fivehundred.core.rules import PRESETS
from fivehundred.core.seats import SEAT_NAMES, side_of, south
from fivehundred.words.scores import why_game_stands, why_scores
from fivehundred.words.wording import worded
from fivehundred_tutor.exercises.games.review import Reviewing


def moved_left(deal):
    hands = (deal.dealt[-1], *deal.dealt[:-1])
    moved = fh.Deal.from_hands(deal.rules, hands, deal.kitty, (deal.dealer + 1) % len(hands))
    for move in deal.moves:
        moved = moved.apply(move)
    return moved


def words(deal, seat):
    """All that is said to a seat, but for figures from sampled layouts. Seats count from it."""
    rules = deal.rules
    scores = (why_scores(deal.result, side_of(rules, s)) for s in deal.tricks[0].seats)
    said = [worded(why, rules, you=seat) for why in scores]
    # Sides that share a win are named in the order of their seats.
    stands = worded(why_game_stands(fh.Game(rules.replace(target=40)).after(deal)), rules, you=seat)
    said.append(re.sub(r"(\S+) and your side", r"your side and \1", stands))
    for decision in review(deal, seat).decisions:
        view = decision.advice.view
        if view.phase == "auction":
            said.append(decision.advice.reason)
        else:
            reason = playing.reason_for(Knowledge(view), decision.move)
            said.append(reason and wording.words(reason, view))
    looking_back = Reviewing(deal, seat)
    for at in range(len(deal.moves) + 1):
        looking_back.act([f"moment:{at}"])
        said.append(looking_back.scene().prompt)
    # Two defending sides are told of in the order of their seats, which is all that may differ.
    said.append(sorted(re.findall(r"\w[^.]*", looking_back.feedback.text), key=len))
    names = SEAT_NAMES[deal.rules.players]
    return re.sub(
        r"(North|South|East|West)(-\w+)?",
        lambda name: f"<{(names.index(name[0]) - seat) % len(names)}>",
        str(said),
    )


@pytest.mark.parametrize("preset", ["standard", "three-handed", "six-handed"])
def test_moving_round_the_table_moves_the_words(preset):
    rules = PRESETS[preset]
    deal = fh.Deal.random(rules, 2).apply("7H")
    while deal.phase == "auction":
        deal = deal.apply("pass")
    deal = played_out(deal)
    heard = words(deal, south(rules))
    assert "your side" in heard.lower() and "<0>" not in heard
    for step in range(1, min(4, rules.players)):
        deal = moved_left(deal)
        assert words(deal, (south(rules) + step) % rules.players) == heard
