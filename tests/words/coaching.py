"""Collecting what the coach and the review say, for the checker to read."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random

import fivehundred as fh
from fivehundred.coach.advice import Advice
from fivehundred.coach.verdicts import figures_for, looking_back, reason_in
from fivehundred.core.moves import BIDS
from fivehundred.words.claims import claim
from fivehundred.words.reasons import why_not_bid, why_not_play
from fivehundred_tutor.exercises.games.review import Reviewing
from fivehundred_tutor.scenes.verdicts import decisions_panel
from tests.words import plain
from tests.words.checker.claims import figures
from tests.words.checker.contracts import is_made, south
from tests.words.checker.position import TooLarge, best_tricks


def _some_move(deal, random, misere):
    """Bots seldom bid a misère, so in some deals one is bid for them."""
    if deal.phase == "auction" and misere:
        miseres = [call for call in deal.legal_moves if call.is_misere]
        if deal.auction.bid and deal.auction.bid.is_misere:
            return "double-misere" if "double-misere" in miseres else "pass"
        if miseres:
            return random.choice(miseres)
    return fh.Bot(random.choice(["club", "club", "beginner"])).choose(deal.view(deal.turn))


def deals(rules, seed):
    """Deals between club and beginner players without end, each with a score or None."""
    random = Random(seed)
    while True:
        deal = fh.Deal.random(rules, random.getrandbits(40), random.randrange(rules.players))
        misere = random.random() < 0.25
        while not deal.is_over:
            deal = deal.apply(_some_move(deal, random, misere))
        reach = range(10 - rules.target, rules.target, 10)
        totals = tuple(random.choice(reach) for _ in range(rules.sides))
        yield deal, totals if random.random() < 0.4 else None


def decisions(rules, seed):
    """A sample of their positions. Discards and nominations are rarer, so all are kept."""
    random = Random(seed)
    for deal, totals in deals(rules, seed):
        for state in deal.history()[:-1]:
            share = {"auction": 0.2, "play": 0.25 if len(state.legal_moves) > 1 else 0.03}
            if random.random() < share.get(state.phase, 1):
                yield state, totals


def facts_of_advice(deal, advice, yours=None, **more):
    costs = advice.costs
    moves = [*costs.moves] if yours is None else [*costs.moves, yours]
    found = {plain.move(move): costs.of(move) for move in moves}
    prospects = getattr(costs, "prospects", {})
    facts = {
        "move": plain.move(advice.move),
        "yours": None if yours is None else plain.move(yours),
        "choices": len(deal.legal_moves),
        "totals": advice.view.totals,
        "weighed": [*map(plain.move, costs.moves)],
        "costs": {move: cost.points for move, cost in found.items()},
        "worths": {move: cost.worth for move, cost in found.items()},
        "errors": {move: cost.error for move, cost in found.items()},
        "chances": {str(call): prospect.chance for call, prospect in prospects.items()},
        "chance": costs.chance,
        "where": deal.record(),
    }
    found = plain.at_turn(deal, deal.turn, **facts | more)
    return found.changed(
        chance_of=facts["chances"].get,
        is_close=partial(figures.is_close, found),
        loses=partial(figures.is_shown_to_lose, found),
    )


def read_advice(tally, deal, totals=None):
    """The advice and the plan, and what is said against three other moves."""
    advice = Advice(replace(deal.view(deal.turn), totals=totals))
    facts = facts_of_advice(deal, advice)
    tally.positions += 1
    plain.read(tally, facts, advice.figures, advice.numbers)
    plain.read_reason(tally, facts, advice.why, advice.reason)
    plain.read_reason(tally, facts, advice.whole_hand, advice.plan)
    assert len(advice.reason.split()) <= 40, advice.reason
    random = Random(len(deal.moves))
    for move in random.sample(deal.legal_moves, min(3, len(deal.legal_moves))):
        facts = facts_of_advice(deal, advice, move)
        plain.read_reason(tally, facts, advice.against(move), advice.why_not(move))
        if advice.is_costly(move):
            said = [claim("looks_costly", move=move), *advice.price(move)]
            plain.read(tally, facts, said, advice.warning(move))
    return advice


def reviewed(deal, totals=None):
    page = Reviewing(deal, south(plain.settings(deal.rules)), totals)
    job = page.job()
    job.done(job.work())
    return page


def _read_decision(tally, page, decision, outcome):
    tally.positions += 1
    page.act([f"moment:{decision.at}"])
    shown, state = page.feedback, page.line.deal
    facts = facts_of_advice(
        state, decision.advice, decision.move, hindsight=decision.hindsight, **outcome
    )
    reason = reason_in(decision)
    said = [*(reason.claims if reason else ()), *looking_back(decision, page.deal)]
    plain.read(tally, facts, said, shown.text)
    plain.read(tally, facts, figures_for(decision), shown.text)
    assert shown.title == _title(facts), (shown, facts.where)


def _title(facts):
    if facts.loses(facts.yours):
        return "Mistake." if facts.worths[facts.yours] >= figures.MISTAKE else "Small slip."
    if not facts.is_close(facts.yours):
        return "A gamble."
    return "Bad luck." if (facts.hindsight or 0) >= figures.MISTAKE else "Good move."


def _check_the_list(found):
    panel = decisions_panel(found, 0)
    by_id = {f"decision:{decision.at}": decision for decision in found.decisions}
    listed = [by_id[item["id"]] for item in panel["items"]]
    prices = [(decision.is_fault, decision.price) for decision in listed]
    assert prices == sorted(prices, reverse=True)
    has_a_fault = any(decision.is_fault for decision in found.decisions)
    assert has_a_fault == panel["text"].startswith("Mistakes are judged")
    if panel["text"].startswith("No decision of yours mattered"):
        assert not any(d.advice.stake for d in found.decisions if d.judgement == "sound")
    if "Your bid was a good one" in panel["text"]:
        assert found.unlucky_bid.bid_chance > 0.5 and not found.states[-1].result.made


def read_review(tally, deal, totals=None):
    """Each decision of the review, then its list and its chart."""
    page = reviewed(deal, totals)
    found, you = page.review, south(plain.settings(deal.rules))
    outcome = {
        "contract": plain.text(deal.contract),
        "went_well": deal.result and deal.result.made == deal.declares(you),
        "where": deal.record(),
    }
    for decision in found.decisions:
        _read_decision(tally, page, decision, outcome)
    _check_the_list(found)
    for moment in found.moments:
        with suppress(TooLarge):
            tricks = best_tricks(plain.position(found.states[moment.at]))
            assert moment.makeable in (None, is_made(str(deal.contract), tricks))
    return page


def _moves_to_try(deal):
    """Every call, or each card of the hand, one that is not in it, and each way to name a joker."""
    if deal.phase == "auction":
        return [*BIDS, "pass", "misere", "open-misere", "double-misere"]
    hand = deal.hands[deal.turn]
    named = [f"{card}={suit}" for card in hand if card.is_joker for suit in "SCDH"]
    return [*hand, *deal.rules.cards.without(hand)[:1], *named]


def read_refusals(tally, deal):
    """What is said of each move that the rules forbid, in the auction or the play."""
    tally.positions += 1
    facts = plain.at_turn(deal, deal.turn, where=deal.record())
    for move in _moves_to_try(deal):
        try:
            deal.apply(move)
        except fh.IllegalMoveError as error:
            why = why_not_bid if deal.phase == "auction" else why_not_play
            plain.read(tally, facts, why(error.reason), str(error))
