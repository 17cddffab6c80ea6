"""Programs written against a release keep working, and what it stored still opens."""

import json
from functools import cache
from pathlib import Path

import matplotlib
import pytest

import fivehundred as fh
from fivehundred.formats.codes import rules_from_code, rules_to_code, rules_to_dict
from fivehundred.puzzles.generate import MINED
from fivehundred.puzzles.mining.bank import shipped
from fivehundred_widgets import Step
from tests.released import observe
from tests.support.course import LESSONS, NOTEBOOKS, PYTHON_TRACK, START_PAGE, cells, solve

RELEASES = ("a078a57", "f3b1e84")
EVERY_NOTEBOOK = [*NOTEBOOKS, *PYTHON_TRACK, START_PAGE]
each_release = pytest.mark.parametrize("release", RELEASES)


@cache
def recorded(release, name):
    return json.loads((Path(__file__).with_name(release) / f"{name}.json").read_bytes())


def as_json(value):
    return json.loads(json.dumps(value))


def changed_notebooks():
    """A released notebook whose code is today's, or a later release's, is run only once."""
    seen = [cells(path, "code") for path in EVERY_NOTEBOOK]
    for release in reversed(RELEASES):
        for name, code in recorded(release, "notebooks").items():
            if code not in seen:
                seen.append(code)
                yield pytest.param(code, id=f"{release}-{name}")


def takes_every_old_call(old, new):
    by_position = [each for each in old if "POSITIONAL" in each[1]]
    # An argument that was required may gain a default.
    required = {name for name, _, default in old if default == "required"}
    new = [[name, kind, "required" if name in required else default] for name, kind, default in new]
    added = [each for each in new if each not in old]
    has_defaults = all(default != "required" for _, _, default in added)
    return (
        new[: len(by_position)] == by_position and all(each in new for each in old) and has_defaults
    )


def test_a_changed_signature_would_be_noticed():
    a, b = ["a", "POSITIONAL_OR_KEYWORD", "required"], ["b", "POSITIONAL_OR_KEYWORD", "1"]
    assert takes_every_old_call([a], [a, b])
    for changed in ([b, a], [a], [a, [*b[:2], "2"]], [a, b, ["c", "KEYWORD_ONLY", "required"]]):
        assert not takes_every_old_call([a, b], changed)


def test_every_public_name_is_there_and_takes_the_same_calls():
    today = observe.public_names()
    for release in RELEASES:
        for name, parameters in recorded(release, "names").items():
            assert takes_every_old_call(parameters or [], today[name] or []), name


@each_release
def test_every_page_keeps_its_address(release):
    assert recorded(release, "notebooks").keys() <= {path.stem for path in EVERY_NOTEBOOK}


@pytest.mark.slow
@pytest.mark.parametrize("code", list(changed_notebooks()))
def test_a_users_copy_of_a_notebook_still_runs(code):
    matplotlib.use("agg")
    shown = observe.run_cells(code)
    assert shown
    for each in shown:
        if hasattr(each, "_repr_mimebundle_"):
            assert each._repr_mimebundle_()
        if isinstance(each, Step) and each.exercise and not each.exercise.has_own_buttons:
            solve(each)
            assert each.done


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_a_lesson_keeps_the_steps_that_learners_have_done(path):
    today = {each.name for each in observe.run_cells(cells(path, "code")) if isinstance(each, Step)}
    for release in RELEASES:
        then = {step for step, lesson in recorded(release, "steps").items() if lesson == path.stem}
        assert then <= today


@each_release
def test_a_puzzles_link_opens_a_puzzle_with_the_same_answer(release):
    for kind, then in recorded(release, "puzzles").items():
        page = observe.puzzle_at(then["link"])
        assert page.exercise.puzzle.kind == kind
        for picks in then["picks"]:
            page.pick(picks)
        assert page.exercise.solved and all(each.correct for each in page.exercise.verdicts), kind


@each_release
def test_a_seed_gives_what_it_gave(release):
    for preset, then in recorded(release, "seeds").items():
        kept = {name: given for name, given in then.items() if name not in MINED}
        assert observe.seeded(preset, kept.keys() - {"deal"}) == kept, preset


@each_release
def test_a_theme_that_a_preset_shipped_is_still_there(release):
    for preset, kinds in recorded(release, "themes").items():
        then = {(kind, theme) for kind, themes in kinds.items() for theme in themes}
        if not fh.Rules.preset(preset).misere_kitty:
            then.discard(("what-to-discard", "misère discard"))
        assert then <= {(entry.kind, entry.theme) for entry in shipped(preset)}, preset


@each_release
def test_a_browsers_storage_opens_whole(release):
    stored = recorded(release, "stored")
    today = as_json(observe.what_storage_holds(stored["storage"], stored["class link"]))
    # Neither release had a deal of the day.
    today["figures"].remove(["Deals of the day in a row", 0])
    assert {name: today[name] for name in stored["holds"]} == stored["holds"]


@each_release
def test_saved_progress_comes_in_whole(release):
    for text, keys in recorded(release, "stored")["exports"]:
        assert observe.after_importing(text) == keys


@each_release
def test_deal_records_read_and_write_the_same(release):
    for text in recorded(release, "stored")["records"]:
        # The record spells out its rules, which are kept. Today's quebec differs from them.
        assert fh.read_record(text).record() == text.replace(
            '"quebec"', '"quebec with house rules"'
        )


def test_a_friends_link_opens_on_the_same_result():
    for query, scores in recorded("f3b1e84", "stored")["friends' links"]:
        assert observe.friends_link_holds(query) == scores


def test_a_rules_code_keeps_its_settings_and_its_spelling():
    for code, settings in recorded("f3b1e84", "stored")["rules codes"]:
        rules = rules_from_code(code)
        assert (as_json(rules_to_dict(rules)), rules_to_code(rules)) == (settings, code)
