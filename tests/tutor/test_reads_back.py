"""Whatever is written reads back whole: at every limit at once, and in any script."""

import json
from dataclasses import replace
from functools import cache

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import fivehundred as fh
from fivehundred.bots.club import played_out
from fivehundred.formats.codes import rules_from_code, rules_to_code
from fivehundred_tutor.formats.class_set import MOST_ITEMS, ClassSet, WrittenItem, read_set
from fivehundred_tutor.formats.pad import LONGEST_NAME, MOST_LINES
from fivehundred_tutor.formats.records import ClassResults, SetWork
from fivehundred_tutor.formats.results import MOST_FORMER_NAMES, MOST_NAME, ClassResult, results_in
from fivehundred_tutor.formats.same_deal import SameDeal, read_same_deal
from fivehundred_tutor.learner import class_sets, history, pads, rating
from fivehundred_tutor.pages import Classroom
from tests.support.at_the_table import Phone
from tests.support.fake_browser import Tab
from tests.support.holdings import finished_deal, pad, progress_page, result_codes
from tests.support.sections import class_results, enter, paste, progress_shown, said, send, to_copy

# A letter that takes one, two, three or four bytes, and that tidying leaves as it is.
letters = st.sampled_from("aéяאع明한ก𝔸𠮷😀")
LONGEST_CONTRACT = LONGEST_TITLE = 30


def word(letter, length, number=0):
    return (str(number) + letter * length)[:length]


@cache
def puzzles():
    return [WrittenItem.of(fh.puzzle("which-card-wins", seed=seed)) for seed in range(250)]


def full_browser(letter):
    tab = Tab({}).hello()
    learner, store = tab.learner, tab.learner.store
    rules = fh.Rules().replace(misere=fh.Misere(word(letter, LONGEST_CONTRACT)))
    learner.keep_rules(rules)
    for seed in range(history.MOST_DEALS):
        learner.keep_deal("game", finished_deal(seed), (0, 0), "expert")
    learner.keep_deal("lesson", played_out(fh.Deal.random(rules, 1)))
    names = [word(letter, LONGEST_NAME, seat) for seat in range(4)]
    own = word(letter, LONGEST_CONTRACT)
    lines = [f"{fate} 0 10 {own}" for fate in ("made", "failed") * (MOST_LINES // 2)]
    for number in range(pads.MOST_GAMES):
        store.put(f"pad:{number}", pad(number, lines, names))
    for first in range(class_sets.MOST_GIVEN + 5):
        items = tuple(puzzles()[first : first + MOST_ITEMS])
        class_sets.keep_set(learner, ClassSet(fh.Rules(), word(letter, LONGEST_TITLE), items))
    pupils = [word(letter, 12, number) for number in range(class_sets.MOST_RESULTS)]
    store.put("results", ClassResults(1, result_codes(pupils)))
    former = [word(letter, MOST_NAME, number) for number in range(MOST_FORMER_NAMES)]
    store.put("set:00ff10", SetWork(1, word(letter, MOST_NAME), "r" * MOST_ITEMS, "", former))
    for number in range(500):
        rating.note_answer(store, 1, str(number), 1800, True)
    return tab.flush()


@pytest.mark.parametrize("letter", ["𠮷", "я"], ids=["chinese", "cyrillic"])
def test_a_browser_at_every_limit_reloads_and_moves_by_file_and_by_code(letter):
    tab = full_browser(letter)
    assert tab.notices == "" and tab.storage.keys() == tab.learner.store.records.keys()
    assert sum(key.startswith("given:") for key in tab.storage) == class_sets.MOST_GIVEN
    again, page = progress_page(dict(tab.storage))
    assert again.learner.store.records == tab.learner.store.records
    for carrier in ("file", "code"):
        elsewhere, there = progress_page({})
        paste(there, progress_shown(page)[carrier].encode())
        assert elsewhere.flush().storage == tab.storage, said(there)


@settings(max_examples=20)
@given(letters, st.integers(1, 30))
def test_codes_and_links_hold_any_script(letter, length):
    rules = fh.Rules().replace(misere=fh.Misere(word(letter, length)))
    assert rules_from_code(rules_to_code(rules)) == rules
    deal = played_out(fh.Deal.random(rules, 1))
    assert fh.read_record(deal.record().encode()) == deal
    same = SameDeal(2, "expert", (490, -490), (deal, deal))
    assert read_same_deal(same.code) == same
    class_set = ClassSet(rules, word(letter, length), tuple(puzzles()[:MOST_ITEMS]))
    assert read_set(class_set.code).code == class_set.code
    name = word(letter, min(length, MOST_NAME))
    result = ClassResult(class_set.id, name, "w" * MOST_ITEMS, (), (1,) * MOST_FORMER_NAMES)
    assert results_in(result.code) == ([result], [])


@settings(max_examples=20)
@given(letters, st.lists(st.integers(0, 2500), min_size=4, max_size=4))
@example("я", [2000] * 4)
def test_nothing_typed_on_the_pad_is_stored_unreadably_or_dropped_in_silence(letter, lengths):
    phone = Phone().start().score(0, "7H", 7).tap("names")
    for seat, length in enumerate(lengths):
        send(phone.page, f"box:name:{seat}", letter * length)
    phone.tab.flush()
    again = phone.reloaded()
    assert not again.tab.learner.store.unreadable
    assert again.typed == phone.typed or "too large to save" in phone.tab.notices
    assert phone.tab.page.state["has_unsaved_changes"] == (again.typed != phone.typed)
    assert phone.tap("cancel").tab.notices == "" and phone.reloaded().totals == [200, 30]


def test_results_that_would_not_fit_together_stay_as_they_are_and_the_page_says_so():
    files = []
    for set_id in ("00ff10", "00ff11"):
        tab, page = progress_page({})
        names = [word("я", MOST_NAME, number) for number in range(220)]
        tab.learner.store.put("results", ClassResults(1, result_codes(names, set_id)))
        tab.learner.notify()
        files.append(progress_shown(page)["file"])
    paste(page, files[0])
    assert "class results were left out" in said(page)
    room = Classroom(learner=Tab(tab.flush().storage).hello().learner)
    assert [len(each["names"]) for each in class_results(room)] == [220]


def test_a_set_is_known_from_when_its_link_is_shown():
    tab = Tab({}, "teacher")
    room = Classroom(learner=tab.learner)
    tab.hello(address="http://club.example/")
    room.add("mix", "easy", 3)
    given = read_set(to_copy(room.handing_out).partition("set=")[2])
    room.add("mix", "easy", 1)
    for name in ("Ann", "Bob"):
        paste(room.marking, ClassResult(given.id, name, "rrw", ()).code)
        assert class_results(room)[0]["titles"] == [item.title for item in given.written]
        enter(room.marking, "Clear the results")


@pytest.mark.parametrize("kind", ["pad", "played"])
def test_a_file_with_a_game_or_deal_that_cannot_be_replayed_is_refused_whole(kind):
    tab, page = progress_page({})
    tab.learner.keep_deal("game", finished_deal(1))
    tab.learner.store.put("pad:1", pad(1))
    (key,) = (key for key in tab.learner.store.records if key.startswith(kind))
    spoilt = {"pad": {"lines": ["7H 0 11"]}, "played": {"totals": [1, 2, 3]}}[kind]
    tab.learner.store.update(key, lambda record: replace(record, **spoilt))
    tab.learner.notify()
    text = json.loads(progress_shown(page)["file"])
    text["records"][key] = json.loads(tab.flush().storage[key])
    elsewhere, there = progress_page({})
    paste(there, json.dumps(text))
    assert "Nothing was changed" in said(there)
    assert elsewhere.flush().storage == {}
