"""Programs written against a release keep working, and what it stored still opens."""

import json
from pathlib import Path

import matplotlib
import pytest

import fivehundred as fh
from fivehundred.puzzles.bank import shipped
from fivehundred.puzzles.generate import MINED
from fivehundred_tutor.exercises.judging import Judge
from fivehundred_widgets import Step
from tests.released import observe
from tests.support.course import NOTEBOOKS, PYTHON_TRACK, cells, solve


def recorded(name):
    return json.loads((Path(__file__).with_name("a078a57") / f"{name}.json").read_bytes())


def as_json(value):
    return json.loads(json.dumps(value))


CODE, STEPS, STORED = recorded("notebooks"), recorded("steps"), recorded("stored")
# The parts of a step's scenes that are meant to differ from the release.
CORRECTED = {
    "scoring/sheet": {"facts"},  # It shows the table's target.
    "first-game/discard": {"facts"},  # The contract keeps its short form to the end.
    "what-to-bid/lab": {"ask", "panels"},  # The box's example is shorter, and club plays better.
}
# A seed's puzzle may change between releases. Its kind's scenes are held by a link instead.
DRAWN_DIFFERENTLY = {
    "other-tables/practice",
    *(f"{lesson}/practice" for lesson in ("what-to-bid", "declaring", "defending")),
    *("no-trump-play/practice", "no-trump-play/misere-practice", "graduation/play"),
    "graduation/judgement",
    "graduation/mistakes",
    # So may a bot's move, and these deals are chosen or begun by bots.
    *(f"first-game/{part}" for part in ("bid", "discard", "declare", "retry")),
    *("other-tables/six-handed", "other-tables/three-pairs"),
}


def without_the_simulation(table, scenes):
    """A judgement shows one of its deals where it showed a chart, and a grade may move a band."""
    if isinstance(table.exercise, Judge):
        for scene in scenes:
            if feedback := scene.get("feedback"):
                scene["feedback"], scene["panels"] = feedback["tone"], None


def takes_every_old_call(old, new):
    by_position = [each for each in old if "POSITIONAL" in each[1]]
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
    for name, parameters in recorded("names").items():
        assert takes_every_old_call(parameters or [], today[name] or []), name


def test_every_page_keeps_its_address():
    assert CODE.keys() <= {path.stem for path in NOTEBOOKS + PYTHON_TRACK}


@pytest.mark.parametrize("name", CODE)
def test_a_users_copy_of_a_notebook_still_runs(name):
    matplotlib.use("agg")
    shown = observe.run_cells(CODE[name])
    assert shown
    for each in shown:
        if hasattr(each, "_repr_mimebundle_"):
            assert each._repr_mimebundle_()
        if isinstance(each, Step) and each.exercise and not each.exercise.has_own_buttons:
            solve(each)
            assert each.done


@pytest.mark.parametrize("lesson", sorted({step["lesson"] for step in STEPS.values()}))
def test_its_steps_show_the_same_scenes_and_todays_lesson_has_their_ids(lesson):
    steps = [each for each in observe.run_cells(CODE[lesson]) if isinstance(each, Step)]
    for step in steps:
        if step.name in DRAWN_DIFFERENTLY:
            continue
        then = STEPS[step.name]
        today = as_json(observe.replay(step, then["picks"]))
        without_the_simulation(step, [*today, *then["scenes"]])
        for scene in (*today, *then["scenes"]):
            for part in CORRECTED.get(step.name, ()):
                scene.pop(part, None)
            for panel in scene.get("below") or []:
                for figure in ("figure", "margin", "claim", "method"):
                    panel.pop(figure, None)  # A study is measured again when the bots change.
            for button in scene.get("buttons") or []:
                if button["id"] == "coach":
                    button.pop("primary", None)  # The button that confirms a move stands out now.
        assert today == then["scenes"], step.name
    (path,) = (path for path in NOTEBOOKS if path.stem == lesson)
    today = [each for each in observe.run_cells(cells(path, "code")) if isinstance(each, Step)]
    assert {step.name for step in today} == {step.name for step in steps}


@pytest.mark.parametrize(("kind", "then"), recorded("puzzles").items(), ids=recorded("puzzles"))
def test_a_puzzles_link_shows_the_same_scenes(kind, then):
    page = observe.puzzle_at(then["link"])
    assert page.exercise.puzzle.kind == kind
    today = as_json(observe.replay(page, then["picks"]))
    # The choices that lay under the table are now behind this button.
    for scene in today:
        scene["buttons"].remove({"id": "settings", "label": "Settings"})
    without_the_simulation(page, [*today, *then["scenes"]])
    assert today == then["scenes"]


@pytest.mark.parametrize(("preset", "then"), recorded("seeds").items(), ids=recorded("seeds"))
def test_a_seed_gives_what_it_gave(preset, then):
    kept = {name: given for name, given in then.items() if name not in MINED}
    assert observe.seeded(preset, kept.keys() - {"deal"}) == kept


@pytest.mark.parametrize(("preset", "kinds"), recorded("themes").items(), ids=recorded("themes"))
def test_a_theme_that_a_preset_shipped_is_still_there(preset, kinds):
    then = {(kind, theme) for kind, themes in kinds.items() for theme in themes}
    assert then <= {(entry.kind, entry.theme) for entry in shipped(preset)}


def test_a_browsers_storage_opens_whole():
    kinds = {key.partition(":")[0] for key in STORED["storage"]}
    assert len(kinds) == 13, "every kind of record is here"
    today = observe.what_storage_holds(STORED["storage"], STORED["class link"])
    assert as_json(today) == STORED["holds"]


@pytest.mark.parametrize(("text", "keys"), STORED["exports"], ids=["file", "code"])
def test_saved_progress_comes_in_whole(text, keys):
    assert observe.after_importing(text) == keys


def test_deal_records_read_and_write_the_same():
    for text in STORED["records"]:
        assert fh.read_record(text).record() == text
