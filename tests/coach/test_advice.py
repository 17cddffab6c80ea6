import pickle
from dataclasses import replace

import pytest

import fivehundred as fh
from fivehundred.bots.club import played_out
from fivehundred.bots.knowledge import Knowledge
from fivehundred.coach.advice import Advice
from fivehundred.coach.costs import Cost
from fivehundred.coach.ideas import Idea
from fivehundred.coach.reasons.playing import reason_for
from fivehundred.coach.reasons.wording import remarks, words
from fivehundred.coach.review import review
from fivehundred.core.endings import ending
from fivehundred.core.moves import Call
from fivehundred_tutor.scenes.lesson_links import link_to_lesson
from tests.support.positions import EAST, SOUTH, after, declaring, playing, table
from tests.words.coaching import reviewed


def price(advice, move):
    return remarks(advice.price(move), advice.view)


def advise(deal):
    return Advice(deal.view(deal.turn))


def coached_through(seed):
    deal = fh.Deal.random(table(), seed)
    while not deal.is_over:
        view = deal.view(deal.turn)
        deal = deal.apply(Advice(view).move if deal.turn == SOUTH else fh.Bot("club")(view))
    return deal


def drawing():
    """Two rounds of trumps have gone, and two trumps are left in West's hand."""
    deal = declaring(
        "9H",
        south="JK JH JD AH KH 5H AS KS AC 5D",
        west="QH 10H 9H 8H 5S 6S 5C 6C 6D 7D",
        north="7H 7S 8S 9S 7C 8C 9C 8D 9D 10D",
        east="6H 4H 10S JS QS KC QC AD KD QD",
    )
    return after(deal, *["JK", "8H", "7H", "4H", "JH", "9H", "7S", "6H"])


def test_it_names_one_idea_and_keeps_the_figures_apart():
    advice = fh.advise(drawing().view(SOUTH))
    assert (advice.move, advice.idea.title) == ("JD", "Draw trumps")
    assert advice.reason == (
        "Draw trumps. No opponent can beat J♦ (the left bower), and each who has a trump must play"
        " one. Once theirs have gone, they cannot ruff your A♠ and A♣."
    )
    assert "Leading A♥" in advice.numbers and "points worse" in advice.numbers


def test_where_the_cards_are_level_it_gives_the_habit():
    west = "AD KD 5S 9S 7H 10H 7C 8C 9C 10C"
    advice = advise(declaring("7S", south="JK JS JC AS KS QS 5H 6H 5C 6C", west=west).apply("JK"))
    assert not advice.matters and advice.move == "5S"
    assert "No trump of yours beats the joker, so lose as cheaply as you can." in advice.reason
    assert advice.why_not("9♠").startswith("Playing 9♠ is about as good as playing 5♠")
    assert "9♥ and 8♥ are equals" in advise(playing("7S", "9H 8H", led="AH")).reason


def test_it_says_when_the_result_is_settled():
    reasons = []
    for seed in range(4):
        for state in coached_through(seed).history():
            if state.phase == "play" and len(state.legal_moves) > 1 and len(state.tricks) > 6:
                taken = sum(state.declares(trick.winner) for trick in state.tricks)
                is_made = 0 < state.contract.tricks <= taken
                reasons.append((is_made, "is already made" in advise(state).plan))
    assert {*reasons} == {(True, True), (False, False)}


def test_why_not_names_the_card_that_a_move_would_cost():
    advice = advise(drawing())
    assert advice.why_not("AS") == (
        "A♠ could be ruffed while they may hold trumps. Draw those first."
    )
    assert "your A♠ may be ruffed" in advice.why_not("five of diamonds")
    assert "are equals" in advice.why_not("KH") and advice.why_not("JD") == advice.reason


@pytest.mark.parametrize("ask", [Advice.why_not, Advice.is_costly])
def test_a_move_that_cannot_be_made_is_refused_in_a_players_words(ask):
    with pytest.raises(fh.IllegalMoveError, match="Q♥ is not in your hand"):
        ask(advise(drawing()), "QH")
    with pytest.raises(fh.IllegalMoveError, match="7♥"):
        ask(advise(fh.Deal.random(table(), 3).apply("7H")), "6 spades")
    with pytest.raises(fh.NotationError):
        ask(advise(drawing()), "banana")


def test_the_plan_has_the_aim_the_winners_the_losers_and_the_first_step():
    plan = advise(drawing()).plan
    assert plan.startswith("Your side must win seven more tricks to make 9♥. Count on J♦")
    assert "You are likely to lose 5♦. First, lead J♦" in plan


def test_it_says_why_it_has_stopped_drawing_trumps():
    deal = after(drawing(), "JD", "10H", "8S", "QS", "AH", "QH", "9S", "JS")
    reason = reason_for(Knowledge(deal.view(SOUTH)), fh.card("AS"))
    assert "Their trumps have gone, so turn to your other suits." in words(reason, deal.view(SOUTH))


def test_a_joker_left_for_the_last_lead_gets_advice():
    last = ending(table(), Call("7NT"), SOUTH, ["5S", "6S", "JK", "7S"], leader=SOUTH)
    advice = fh.advise(last.view(SOUTH))
    assert (advice.move, advice.reason) == ("JK", "The rules allow nothing else.")


def test_a_card_that_seems_not_to_follow_suit_comes_with_a_word_on_the_left_bower():
    hands = ["5S 6S", "AH 7S", "JH 7D", "8S 9S"]
    deal = ending(table(), Call("7D"), SOUTH, hands, leader=EAST).apply("AH")
    assert str(advise(deal)).lower().count("the left bower") == 1


def test_each_idea_has_a_lesson():
    assert all(link_to_lesson(idea.lesson) for idea in Idea)


def test_a_card_is_not_read_as_a_bid():
    assert price(advise(drawing()), fh.card("5H")).startswith(
        "Going by what you can see, leading 5♥"
    )
    assert advise(fh.Deal.random(table(), 3)).warning(Call("10H")).startswith("Bidding 10♥")


def test_ruffing_partners_card_says_whose_it_is_and_why():
    deal = declaring(
        "7S",
        south="JK JS JC AS KS QS 5H 6H 5C 6C",
        west="AD KD 5S 6S 7H 8H 7C 8C 9C 10C",
        north="AH QD 5D 6D 7S 8S 9H JH QC KC",
        east="4D 7D 8D 9D 10D 9S 10S 10H QH AC",
    )
    deal = after(deal, "5H", "7H", "AH", "10H", "QD", "4D")
    view = deal.view(SOUTH)
    said = words(reason_for(Knowledge(view), fh.card("QS")), view)
    assert "Q♦ is your partner's, but an opponent still to play could beat it with A♦" in said


def test_a_review_with_no_fault_opens_on_the_decision_with_most_at_stake():
    for seed in range(6):
        found = review(coached_through(seed), SOUTH)
        if not found.costliest and found.key_moment:
            break
    assert not found.costliest
    assert found.key_moment.advice.stake == max(d.advice.stake for d in found.decisions) > 0
    assert reviewed(found.states[-1]).line.at == found.key_moment.at


def test_a_costly_move_is_told_from_a_close_one():
    advice = advise(drawing())
    assert advice.is_costly("5H") and not advice.is_costly("KH")
    assert advice.warning(fh.card("5H")).endswith(
        "on a trick that your J♦ (the left bower) would win."
    )


def test_a_reckless_bid_and_a_ruinous_discard_are_costly():
    deal = fh.Deal.random(table(), 3)
    assert advise(deal).is_costly(Call("10NT"))
    taken = drawing().history()[4]
    assert advise(taken).is_costly(fh.hand("JK JH JD"))


def test_advice_does_not_change_when_the_hidden_cards_do():
    deal = drawing()
    north, east, south, west = deal.hands
    assert str(advise(replace(deal, hands=(east, west, south, north)))) == str(advise(deal))


def test_a_review_tells_bad_play_from_bad_luck():
    bad = after(drawing(), "5H")
    while not bad.is_over:
        bad = bad.apply(fh.Bot("club").choose(bad.view(bad.turn)))
    found = review(bad, SOUTH)
    worst = next(d for d in found.costliest if d.move == "5H")
    assert worst.judgement == "mistake" and found.states[worst.at] == drawing()
    assert [moment.at for moment in found.moments] == [
        at for at, state in enumerate(found.states) if state.phase == "play" and state.turn == SOUTH
    ]

    unlucky = []
    for seed in range(6):
        found = review(coached_through(seed), SOUTH)
        assert {d.judgement for d in found.decisions} <= {"sound", "unlucky"}
        unlucky += [(found.states[d.at], d) for d in found.costliest]
    assert unlucky
    for state, decision in unlucky:
        values = fh.solve(state)
        assert values[decision.winner] != values[decision.move]


def test_a_loss_too_noisy_to_prove_is_not_called_close():
    assert [Cost(*gap, 0).grade for gap in ((4, 0), (20, 15), (20, 5), (120, 70), (120, 20))] == [
        *("close", "close", "slip", "unclear", "mistake")
    ]


def test_a_hopeless_sacrifice_is_not_called_bad_luck():
    deal = played_out(after(fh.Deal.random(table(), 1, dealer=0), "7NT", "10NT", *["pass"] * 3))
    assert not deal.result.made and review(deal, SOUTH, (-480, 300)).unlucky_bid is None


def test_what_only_the_score_makes_costly_is_not_priced_in_points():
    deal = fh.Deal.from_hands(
        table(), declaring("7H", south="JK JH JD AH 9H 6H AS KS 5C 8D").dealt, dealer=1
    )
    advice = Advice(fh.Game(table(), (420, 0)).view(deal, SOUTH))
    assert advice.move == "6H" and "winning the game" in price(advice, Call("8H"))


def test_advice_in_every_phase_can_be_sent_back_from_another_worker():
    deal, phases = fh.Deal.random(table(), 3), set()
    while "play" not in phases:
        phases.add(deal.phase)
        advice = Advice(replace(deal.view(deal.turn), totals=(120, -40)))
        sent = pickle.loads(pickle.dumps(advice))
        assert (sent.move, sent.reason) == (advice.move, advice.reason)
        deal = deal.apply(advice.move)
    assert phases >= {"auction", "kitty"}
