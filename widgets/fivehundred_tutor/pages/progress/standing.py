"""How the learner is doing: their rating, streaks, skills and points to watch."""

from __future__ import annotations

from fivehundred.puzzles.diagnosis.misconceptions import MISCONCEPTIONS
from fivehundred.puzzles.skills import SKILLS, skills_for, title_of_skill

from ...formats.records import PuzzleRating
from ...learner import rating
from ...learner.habits import HABITS
from ...learner.learner import Learner
from ...scenes.blocks import Block, bold, bullets, element, group, heading, item, text
from ...scenes.controls import link

# A wobble of a few points must not fill the chart.
_LEAST_RANGE = 100


def _point_to_watch(slip: str, times: int) -> str:
    point = (
        HABITS[slip].advice
        if slip in HABITS
        else f"It is not true that {MISCONCEPTIONS[slip].thinks}."
    )
    if times < 2:
        return point
    return f"{point} ({'Twice' if times == 2 else f'{times} times'} so far.)"


def _trend(record: PuzzleRating) -> str:
    answers = len(record.trail) - 1
    change = record.rating - record.trail[0]
    if not answers:
        return "Answer a few new puzzles without a hint, and your rating will show here."
    span = f"your last {answers} rated answers" if answers > 1 else "your one rated answer"
    trend = f"It has gone {'up' if change > 0 else 'down'} by {abs(change)} over {span}."
    if not change:
        trend = f"It is where it was before {span}."
    if rating.is_settled(record):
        return trend
    return f"{trend} It is still a rough guess: puzzles that stretch you will settle it."


def _chart(trail: list[int]) -> Block:
    lowest = min(trail)
    highest = max(trail)
    scale = 84 / max(highest - lowest, _LEAST_RANGE)
    depths = [round(50 + scale * ((lowest + highest) / 2 - each), 1) for each in trail]
    points = " ".join(f"{100 * at / (len(trail) - 1):.1f},{y}" for at, y in enumerate(depths))
    shapes = [
        element("polygon", points=f"0,100 {points} 100,100"),
        element("polyline", points=points),
    ]
    return element(
        "div",
        element("span", str(trail[0]), style=f"top:{depths[0]}%"),
        element("svg", *shapes, viewBox="0 0 100 100", preserveAspectRatio="none"),
        element("i", style=f"top:{depths[-1]}%"),
        look="trend",
        role="img",
        aria_label=f"A chart of your rating, from {trail[0]} to {trail[-1]}. "
        f"Its lowest is {lowest} and its highest {highest}.",
    )


def rating_card(learner: Learner) -> Block:
    record = rating.of_learner(learner.store)
    has_answered = len(record.trail) > 1
    return element(
        "section",
        heading("Puzzle rating ", bold(str(record.rating)) if has_answered else ""),
        _chart(record.trail) if has_answered else None,
        text(_trend(record)),
        link("Solve puzzles", "puzzles.ipynb"),
        look="rating",
    )


def figures(learner: Learner) -> Block:
    counts = {
        "Steps done": sum(key.startswith("step:") for key in learner.store.records),
        "Best puzzle streak": learner.streaks.of("puzzles")[1],
        "Daily puzzles in a row": learner.streaks.of("daily")[0],
        "Deals of the day in a row": learner.streaks.of("deal")[0],
    }
    return group(*(text(bold(str(n)), f" {name}") for name, n in counts.items()), look="figures")


def _meter(learner: Learner, skill: str) -> Block:
    percent = round(100 * learner.mastery(skill))
    level = f"{percent}%, due" if learner.is_due(skill) else f"{percent}%"
    if learner.skill(skill) is None:
        level = "not yet"
    bar = element("span", element("i", style=f"width:{percent}%"), look="meter")
    return item(element("span", title_of_skill(skill)), bold(level), bar)


def skills(learner: Learner) -> Block:
    stored = [key[len("skill:") :] for key in learner.store.records if key.startswith("skill:")]
    names = [*skills_for(learner.rules), *sorted(set(stored) - SKILLS.keys())]
    return group(
        heading("Your skills"),
        text("Each bar grows with right first answers, and fades slowly until you practise again."),
        bullets((_meter(learner, skill) for skill in names), "skills"),
    )


def points_to_watch(learner: Learner) -> Block | None:
    points = [item(_point_to_watch(slip, times)) for slip, times in learner.slips.commonest]
    if not points:
        return None
    promise = (
        "Your answers suggest these slips. Practise will bring up each within five puzzles, "
        "unless you choose a theme there."
    )
    return group(heading("Points to watch"), text(promise), bullets(points, "slips"))
