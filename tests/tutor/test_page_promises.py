"""What a page promises is what happens. Each test quotes its promise from the page."""

from hypothesis import example, given, settings
from hypothesis import strategies as st

import fivehundred as fh
from fivehundred.puzzles.diagnosis.misconceptions import MISCONCEPTIONS
from fivehundred_tutor.learner.habits import HABITS
from fivehundred_tutor.pages import FriendsDeal, LessonEnd, Practice, Review
from tests.support import games
from tests.support.course import lesson_in_a_tab, solve
from tests.support.fake_browser import Tab
from tests.support.holdings import progress_page
from tests.support.positions import random_play, table
from tests.support.puzzling import opened
from tests.support.puzzling import solve as solve_puzzle
from tests.support.sections import ending_shown, enter, link_to_send, paste, progress_shown, texts

SHOWN_BY = {
    "overbidding": "what-to-bid",
    "underbidding": "what-to-bid",
    "choosing-the-contract": "what-to-bid",
    "discarding": "what-to-discard",
    "leading": "opening-lead",
}
slips = st.lists(st.sampled_from([*MISCONCEPTIONS, *HABITS]), min_size=1, max_size=6)


@settings(max_examples=15)
@given(slips, st.sampled_from(["standard", "family", "three-handed"]), st.booleans())
@example(["overbidding", "leading", "ace-is-low", "slam-adds-250"], "standard", True)
def test_practise_brings_up_each_listed_slip_within_five_puzzles(made, preset, looked_first):
    tab = Tab({}).hello()
    tab.learner.keep_rules(table(preset))
    if looked_first:
        opened(Practice, tab.flush().storage, seed=1)[0].flush()
    for slip in made:
        tab.learner.slips.note((slip,))
    listed = {name for name, _ in tab.learner.slips.commonest}
    _, page = progress_page(tab.flush().storage)
    assert len(progress_shown(page)["doubts"]) == len(listed)
    assert ("bring up each within five puzzles" in str(texts(page, "p"))) == bool(listed)
    _, practice = opened(Practice, tab.storage, seed=1)
    for _ in range(5):
        puzzle = practice.exercise.puzzle
        listed -= {*puzzle.exposes, *(name for name in SHOWN_BY if SHOWN_BY[name] == puzzle.kind)}
        # After a hint the slip stays open, and so goes on competing for its turn.
        practice.pick(["hint"])
        solve_puzzle(practice)
        practice.pick(["next"])
    assert listed == set()


def link_of(scene):
    return link_to_send(scene.below).removeprefix("friend.ipynb")


def choosing_as(friend, sent):
    friend.pick(["deal"])
    while not (playing := friend.exercise).solved:
        picks = playing.solution()
        if playing.deal.turn == playing.you and not friend.scene().go_after:
            picks = playing._picker.picks_for([sent.moves[len(playing.deal.moves)]], playing.deal)
        friend.pick(picks)
    return playing.deal


@settings(max_examples=10)
@given(st.integers(0, 10**6), st.sampled_from(["standard", "family", "six-handed"]))
def test_a_friend_who_chooses_alike_gets_the_same_replies_whoever_made_them(seed, preset):
    *_, sent = random_play(fh.Deal.random(table(preset), seed), seed)
    review = Review(sent, learner=Tab({}, "review").hello().learner)
    _, friend = opened(FriendsDeal, search=link_of(review.scene()))
    assert "you get the same replies" in friend.scene().note
    assert choosing_as(friend, sent).tricks == sent.tricks
    assert friend.scene().feedback.title == "It is a tie."


def test_a_deal_is_sent_with_the_players_that_it_had_wherever_it_is_sent_from():
    tab, play = games.seated(level="beginner")
    while not play.exercise.deal.tricks:
        play.pick(play.exercise.solution())
    enter(play.form, "The opponents", "Expert")
    now = "this deal at beginner level, with your partner at club level, and the next at expert"
    assert now in str(play.scene().below)
    games.finish(play)
    _, review = opened(Review, tab.flush().storage)
    for page in (play, review):
        note = opened(FriendsDeal, search=link_of(page.scene()))[1].scene().note
        assert "beginner level, with your partner at club level" in note
    play.pick(["next-deal"])
    assert play.start.level == "expert club"


def test_a_code_and_a_file_hold_the_same_and_a_set_of_ten_goes_on_where_it_was():
    promises = str(texts(progress_page({})[1], "p"))
    assert "Both hold the same" in promises and "It is added to what is here already" in promises
    tab, steps = lesson_in_a_tab("02-tricks", {})
    for step in steps.values():
        solve(step)
    tab, practice = opened(Practice, tab.flush().storage)
    for _ in range(4):
        solve_puzzle(practice)
        practice.pick(["next"])
    saved, arrived = progress_shown(progress_page(tab.flush().storage)[1]), []
    for carrier in ("code", "file"):
        there, page = progress_page({})
        paste(page, saved[carrier])
        arrived.append(dict(there.flush().storage))
        carried_on = opened(Practice, there.storage)[1]
        assert carried_on.scene().counter == "5 of 10"
        assert carried_on.exercise.link == practice.exercise.link
        there.storage.pop("stars:tricks")
        lesson, _ = lesson_in_a_tab("02-tricks", there.storage)
        assert ending_shown(LessonEnd(learner=lesson.learner))["stars"] == 3
    assert arrived[0] == arrived[1]
