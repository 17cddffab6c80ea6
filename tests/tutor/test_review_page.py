import pytest
from hypothesis import given, settings

import fivehundred as fh
from fivehundred.bots.club import played_out
from fivehundred_tutor.formats import transfer
from fivehundred_tutor.pages import Review
from tests.formats.exports import export
from tests.support.fake_browser import Tab
from tests.support.games import buttons, finish, seated, shown
from tests.support.positions import declaring, house_rules, table
from tests.support.sections import find, link_to_send, paste, said, to_copy


def test_a_deal_is_reviewed_and_retried_without_changing_the_score():
    tab, play = seated(seed=4)
    finish(play)
    standing, deal = play.match.standing, play.exercise.deal
    play.pick(["review"])
    below = shown(play)["below"]
    assert [each["type"] for each in below[:2]] == ["decisions", "chances"]
    assert find(below, "auction") and link_to_send(below) and to_copy(below) == deal.record()
    for step in ["earlier-trick"] * 12 + ["later"] * len(deal.moves):
        play.pick([step])
        scene = shown(play)
        held = {
            *(scene["hand"] or ()),
            *(card for seat in scene["seats"] for card in seat["cards"]),
        }
        assert held >= {card for hand in play.exercise.line.deal.hands for card in hand}
    assert "retry" not in buttons(play)
    play.pick(["earlier-trick"])
    play.pick(["retry"])
    finish(play)
    play.pick(["to-review"])
    play.pick(["to-game"])
    assert play.match.standing == standing

    elsewhere = Tab(tab.flush().storage, "review")
    review = Review(learner=elsewhere.learner)
    elsewhere.hello()
    assert review.exercise.deal == deal
    saved = {k: r for k, r in elsewhere.learner.store.records.items() if not k.startswith("place:")}
    assert transfer.read_progress(transfer.to_file(saved)) == saved


@settings(max_examples=6)
@given(house_rules())
def test_any_deal_can_be_stepped_through(rules):
    deal = played_out(fh.Deal.random(rules, 1))
    review = Review(deal, learner=Tab({}).learner)
    review.pick(["later"])
    for _ in range(12):
        review.pick(["earlier-trick"])
    for _ in deal.moves:
        assert review.scene().prompt.endswith(".")
        review.pick(["later"])
    assert review.exercise.line.at == len(deal.moves) and review.exercise.review


def test_the_review_page_opens_records_and_keeps_its_deal_after_a_bad_one():
    review = Review(learner=Tab({}).learner)
    assert "no deal to review" in review.scene().prompt
    whole = played_out(declaring("7H", table("australian")))
    part = whole.history()[13]
    paste(review.opener, (export(part) + export(whole)).encode("utf-16"))
    assert review.exercise.deal == part and "Deal 1 of 2" in said(review.opener)
    assert "unfinished" in said(review.opener)
    review.pick(["next-record"])
    for bad, cause in ((export(part).replace("7♥", "7X"), "Line 10"), ("x" * 1_000_001, "1 MB")):
        paste(review.opener, bad)
        assert cause in said(review.opener) and review.exercise.deal == whole


HEARTS = played_out(declaring("8H", table("australian"), south="JK JH JD AH 9H 6H AS 10S 5C 8D"))


@pytest.mark.parametrize("text", [HEARTS.record().partition("[Result")[0], export(HEARTS)])
def test_a_garbled_last_trick_is_named_at_the_table(text):
    *lines, _ = text.strip().splitlines()
    page = Review(learner=Tab({}).hello().learner)
    page.open("\n".join([*lines, "q$ 1O? zz ##"]))
    assert page.scene().note == (
        "This record is unfinished, and stops after nine tricks. "
        f"Line {len(lines) + 1}, “q$ 1O? zz ##”, could not be read as moves."
    )
    page.open("\n".join(lines))
    assert page.scene().note == "This record is unfinished, and stops after nine tricks."
    page.open(text)
    assert not page.scene().note


def test_a_later_record_that_cannot_be_opened_is_named_at_the_table():
    page = Review(learner=Tab({}).hello().learner)
    page.open(HEARTS.record() + HEARTS.record().replace("8H by South", "8H by West"))
    assert "Deal 2 of 2 cannot be opened" in page.pick(["next-record"])[-1].note


def test_a_puzzles_position_is_refused_with_the_real_cause():
    deal = fh.puzzle("take-the-tricks", seed=1).deal
    for review in (Review, lambda deal: deal.history()):
        with pytest.raises(fh.RecordError, match="set out from the middle"):
            review(deal)
