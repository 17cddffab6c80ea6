"""Running a lesson's cells without a kernel, and working through its steps."""

import ast
import copy
import json
import re
from itertools import combinations, islice

from fivehundred.core.chance import Chance
from fivehundred_tutor.learner.learner import the_learner
from fivehundred_tutor.pages import Page, Step
from fivehundred_widgets.site.settings import lessons_folder
from tests.support.fake_browser import Tab

PYTHON_TRACK = sorted(lessons_folder().glob("python-*.ipynb"))
START_PAGE = lessons_folder() / "start-here.ipynb"
NOTEBOOKS = sorted(set(lessons_folder().glob("*.ipynb")) - {START_PAGE, *PYTHON_TRACK})
# Only a teacher's link leads to the class's page.
ON_THE_MAP = [path for path in NOTEBOOKS if path.stem not in ("class", "friend")]
LESSONS = [path for path in NOTEBOOKS if path.name[0].isdigit()]
# The first game has bots and a coach in place of hints, and tests of its own.
FIRST_GAME = lessons_folder() / "10-first-game.ipynb"
PART_ONE, PART_TWO = LESSONS[:11], LESSONS[11:]
FIRST_DEAL, RULE_LESSONS = LESSONS[0], LESSONS[1:10]


def all_cells(path, in_python=False):
    """Those that the site shows, or else those that it leaves out."""
    notebook = json.loads(path.read_text(encoding="utf-8"))
    tags = ["in-python"] if in_python else None
    return [cell for cell in notebook["cells"] if cell["metadata"].get("tags") == tags]


def cells(path, kind, in_python=False):
    chosen = all_cells(path, in_python)
    return ["".join(cell["source"]) for cell in chosen if cell["cell_type"] == kind]


def folded(prose):
    """As the site first shows it."""
    return re.sub(r"(?s)<details open><summary>(.*?)</summary>.*?</details>", r"\1", prose)


def shown_by(path, rules=None, seed=""):
    """What each cell shows to a new learner. As in a browser, the rules arrive afterwards."""
    the_learner.cache_clear()
    the_learner().chance = Chance(path.stem + seed)
    names, shown = {}, []
    for source in cells(path, "code"):
        # The same names, with no widget around them.
        source = source.replace("from fivehundred_widgets ", "from fivehundred_tutor.pages ")
        *setup, last = ast.parse(source).body
        exec(compile(ast.Module(setup, []), path.name, "exec"), names)
        shown.append(eval(compile(ast.Expression(last.value), path.name, "eval"), names))
    if rules:
        the_learner().keep_rules(rules)
    return shown


def steps_of(path, rules=None):
    return [step for step in shown_by(path, rules) if isinstance(step, Step)]


def lesson_in_a_tab(stem, storage, seed=""):
    """The tab, and the lesson's steps by id."""
    shown = shown_by(lessons_folder() / f"{stem}.ipynb", seed=seed)
    (page,) = (each for each in shown if isinstance(each, Page))
    return Tab(storage, page=page).hello(), {s.name: s for s in shown if isinstance(s, Step)}


def step_named(name, rules=None):
    (path,) = [path for path in LESSONS if path.stem[3:] == name.split("/")[0]]
    return next(step for step in steps_of(path, rules) if step.name == name)


def other_picks(scene, right):
    """What else a learner might send: every tap, or selections and numbers near the right one."""
    ask, offered = scene.ask, scene.pickable
    if ask.mode == "tap":
        return [[picked] for picked in offered]
    if ask.mode == "number":
        number = int(right[0].partition(":")[2])
        return [[f"number:{other}"] for other in (0, -number, number + 1, number + 100, 250)]
    if ask.mode == "order":
        return [
            [*right[:at], right[at + 1], right[at], *right[at + 2 :]]
            for at in range(len(right) - 1)
        ]
    if ask.typed:
        return []
    if ask.count:
        return [list(some) for some in islice(combinations(offered, ask.count), 0, 3700, 37)]
    return [sorted(set(right) ^ {picked}) for picked in offered]


def wrong_verdicts(exercise):
    """Try everything else on copies of the exercise."""
    for picks in other_picks(exercise.scene(), exercise.solution()):
        trial = copy.copy(exercise)
        trial.verdicts, trial.spoken = [], []
        for _ in trial.act(picks):
            trial.scene()
        if job := trial.job():
            job.done(job.work())
        trial.scene()
        yield from (verdict for verdict in trial.verdicts if not verdict.correct)


def solve(step, explore=False):
    """Finish a step by its own solutions, and give the verdicts on the wrong turnings."""
    wrong = []
    for _ in range(200):
        if step.finished:
            return wrong
        if step.exercise.solved:
            step.pick(["next"])
        if explore:
            wrong += wrong_verdicts(step.exercise)
        step.pick(step.exercise.solution())
        feedback = step.scene().feedback
        assert not (feedback and feedback.tone == "wrong"), (step, feedback)
    raise AssertionError(f"{step} does not end")
