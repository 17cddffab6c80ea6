"""Collecting what the coach and the review say, for the checker to read."""

from dataclasses import replace
from functools import partial
from random import Random

import fivehundred as fh
from fivehundred.coach.advice import Advice
from fivehundred.coach.reasons.wording import words
from fivehundred_tutor.exercises.games.review import Reviewing
from fivehundred_tutor.scenes.verdicts import decisions_panel, reason_in
from tests.words import plain
from tests.words.checker import of_advice, of_review
from tests.words.checker.contracts import south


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
        is_close=partial(of_advice.is_close, found),
        loses=partial(of_advice.is_shown_to_lose, found),
    )


def read_advice(tally, deal, totals=None):
    """The advice and the plan, and what is said against three other moves."""
    advice = Advice(replace(deal.view(deal.turn), totals=totals))
    facts = facts_of_advice(deal, advice, beside=advice.reason)
    tally.positions += 1
    tally.read(of_advice.BOOK, facts, f"{advice.suggestion} {advice.numbers}".strip())
    plain.read_reason(tally, facts, advice.why, advice.reason)
    plain.read_reason(tally, facts, advice.whole_hand, advice.plan)
    assert len(advice.reason.split()) <= 40, advice.reason
    random = Random(len(deal.moves))
    for move in random.sample(deal.legal_moves, min(3, len(deal.legal_moves))):
        facts = facts_of_advice(deal, advice, move)
        plain.read_reason(tally, facts, advice.against(move), advice.why_not(move))
        if advice.is_costly(move):
            warning = advice.warning(move).split(". ")[0].removesuffix(".") + "."
            tally.read(of_advice.BOOK, facts, f"{warning} {advice.price(move)}")
    return advice


def reviewed(deal, totals=None):
    page = Reviewing(deal, south(plain.settings(deal.rules)), totals)
    job = page.job()
    job.done(job.work())
    return page


def _read_step(tally, page, at, outcome):
    state, you = page.line.states[at], south(plain.settings(page.rules))
    page.act([f"moment:{at}"])
    move = plain.move(page.deal.moves[at]) if at < len(page.deal.moves) else None
    facts = plain.at_turn(state, you, turn=state.turn, move=move, **outcome)
    tally.read(of_review.BOOK, facts, page.scene().prompt)
    book, text = of_review.BOOK, page.feedback.text
    for decision in page.review.decisions:
        if decision.at == at:
            tally.positions += 1
            book = of_advice.BOOK
            facts = facts_of_advice(
                state, decision.advice, decision.move, hindsight=decision.hindsight, **outcome
            )
            if reason := reason_in(decision):
                said = words(reason, decision.advice.view)
                plain.read_reason(tally, facts, reason, said)
                assert said in text
                facts.beside = said
                text = " ".join(text.replace(said, "").split())
    tally.read(book, facts, f"{page.feedback.title} {text}".strip())
    if page.feedback.numbers:
        tally.read(book, facts, page.feedback.numbers["text"])


def read_review(tally, deal, totals=None):
    """Every step of the review, then its list and its chart."""
    page = reviewed(deal, totals)
    found, you = page.review, south(plain.settings(deal.rules))
    outcome = {
        "contract": plain.text(deal.contract),
        "contractor": deal.contractor,
        "won": deal.won,
        "went_well": deal.result and deal.result.made == deal.declares(you),
        "where": deal.record(),
    }
    for at in range(len(page.line.states)):
        _read_step(tally, page, at, outcome)
    by_id = {f"decision:{decision.at}": decision for decision in found.decisions}
    listed = [by_id[item["id"]] for item in decisions_panel(found, 0)["items"]]
    facts = plain.at_turn(
        deal,
        you,
        figures=[(decision.is_fault, decision.price) for decision in listed],
        judgements=[decision.judgement for decision in found.decisions],
        stakes=[d.advice.stake for d in found.decisions if d.judgement == "sound"],
        chance=found.unlucky_bid and found.unlucky_bid.bid_chance,
        playing=deal.tricks[0].seats if deal.tricks else (),
        **outcome,
    )
    for panel in page.scene().below:
        if panel["type"] in ("decisions", "chances"):
            tally.read(of_review.BOOK, facts, f"{panel['title']}. {panel['text']}")
    for moment in found.moments:
        if moment.makeable is not None:
            mark = f"With open hands it could be {'made' if moment.makeable else 'beaten'}."
            tally.read(
                of_review.BOOK, plain.at_turn(page.line.states[moment.at], you, **outcome), mark
            )
    return page
