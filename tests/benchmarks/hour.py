"""How long the course is: the words shown to a learner who is always right, and their taps.

`python -m tests.benchmarks.hour --write` puts each lesson's minutes into its notebook, and
`--read PRESET` prints all that is counted in Part 1, in order.
"""

import argparse
import json
import re
from dataclasses import dataclass, field
from statistics import mean

from fivehundred.core.rules import PRESETS, STANDARD
from fivehundred_tutor.pages import LessonEnd, Page, Step
from fivehundred_tutor.scenes.scene import GO
from tests.support.course import LESSONS, PART_ONE, all_cells, folded, shown_by
from tests.support.sections import ending_shown, texts

WORDS_A_MINUTE, SECONDS_A_TAP = 150, 4
# New puzzles and deals differ from one learner to the next.
LEARNERS = 20


@dataclass
class Tally:
    words: int = 0
    taps: int = 0
    # Milliseconds spent watching the other players.
    watching: int = 0
    transcript: list[str] = field(default_factory=list)
    on_show: list[str] = field(default_factory=list)

    def read(self, text):
        """A card, a bid or a number is a word."""
        if words := [word for word in text.split() if re.search(r"\w|[♠♣♦♥]", word)]:
            self.words += len(words)
            self.transcript.append(" ".join(text.split()))

    def look(self, *texts):
        """A sentence counts each time that it appears, however briefly, but not while it stays."""
        sentences = [each for text in texts for each in re.split(r"(?<=[.?!…]) ", text)]
        self.read(" ".join(each for each in sentences if each not in self.on_show))
        self.on_show = sentences

    def tap(self, taps, what):
        self.taps += taps
        self.transcript.append(f"    [{taps}: {what}]")

    @property
    def minutes(self):
        seconds = self.taps * SECONDS_A_TAP + self.watching / 1000
        return self.words / WORDS_A_MINUTE + seconds / 60


def _opens_another_row(scene, picked):
    """Beside a hand, a phone shows the bids for one number of tricks: the lowest to be had."""
    boxes = [panel for panel in scene.panels if panel["type"] == "bids" and not panel.get("chart")]
    if not (scene.hand and boxes):
        return False
    rows = [[cell["id"] for cell in row] for row in boxes[0]["rows"][:5]]
    allowed = set(scene.pickable) - set(scene.dimmed)
    shown = next((row for row in rows if allowed & set(row)), [])
    return picked not in shown and any(picked in row for row in rows)


def needs_confirming(scene, picks):
    is_a_move = len(picks) == 1 and ":" in picks[0] and picks[0] not in scene.instant
    return scene.ask.mode == "tap" and bool(scene.ask.button) and is_a_move


def taps_for(scene, picks):
    """As on a phone."""
    if len(picks) == 1 and (scene.has_button(picks[0]) or picks[0] in scene.instant):
        return 1
    if scene.ask.mode == "number":
        # The box, each digit and any minus, and the button.
        return 1 + len(picks[0].removeprefix("number:")) + 1
    if scene.ask.mode == "tap":
        return 1 + needs_confirming(scene, picks) + _opens_another_row(scene, picks[0])
    return len(set(picks) ^ set(scene.chosen)) + 1


def words_of(scene):
    said = [scene.feedback.title, scene.feedback.text] if scene.feedback else []
    findings = texts(scene.below, "claim")
    return scene.topic, scene.note, scene.prompt, *said, *findings


def take_step(step, tally):
    tally.on_show = []
    tally.look(*words_of(step.scene()))
    while step.exercise and not step.finished:
        scene = step.scene()
        picks = ["next"] if step.exercise.solved else step.exercise.solution()
        if picks != [GO]:
            tally.tap(taps_for(scene, picks), " ".join(picks))
        if needs_confirming(scene, picks) and scene.look == "lesson":
            tally.read(f"Tap it again, or press “{scene.ask.button}”.")
        if picks == ["next"]:
            tally.on_show = []
        passing = step.pick(picks)
        for scene in passing:
            tally.look(*words_of(scene))
            tally.watching += scene.pause + scene.go_after
        # Slow work, such as the coach's check of a move, may have moved the table on.
        if (scene := step.scene()) != passing[-1]:
            tally.look(*words_of(scene))
            tally.watching += scene.go_after
    tally.tap(1, "Continue")


def take_lesson(path, rules, learner=0):
    """A step that the table does not play is hidden, with the prose above it."""
    tally, prose = Tally(), []
    shown = iter(shown_by(path, rules, seed=str(learner)))
    for cell in all_cells(path):
        if cell["cell_type"] == "markdown":
            prose.append(re.sub(r"\]\(.*?\)|[\[#*]", "", folded("".join(cell["source"]))))
            continue
        part, above, prose = next(shown), " ".join(prose), []
        if isinstance(part, Step) and part.name not in part.learner.steps_that_apply:
            continue
        tally.read(above)
        if isinstance(part, Step):
            take_step(part, tally)
        elif isinstance(part, Page):
            tally.read(" ".join(notice["text"] for notice in part.state["notices"]))
        elif isinstance(part, LessonEnd):
            shown = ending_shown(part)
            tally.read(f"{shown['title']} {shown['text']}")
            tally.tap(1, *shown["onward"])
    return tally


def part_one(rules, learner=0):
    """The words, taps and minutes of lessons 0 to 10."""
    tallies = [take_lesson(path, rules, learner) for path in PART_ONE]
    return [sum(getattr(each, name) for each in tallies) for name in ("words", "taps", "minutes")]


def whole_minutes(path):
    return max(1, round(take_lesson(path, STANDARD).minutes))


def the_hour():
    print(f"\nPart 1, for {LEARNERS} learners who are always right: the mean, and the most")
    for name, rules in PRESETS.items():
        words, taps, minutes = zip(
            *(part_one(rules, each) for each in range(LEARNERS)), strict=True
        )
        print(
            f"  {name:17} {mean(words):,.0f} words ({max(words):,}), "
            f"{mean(taps):.0f} taps ({max(taps)}), {mean(minutes):.0f} minutes",
            flush=True,
        )
    print("Each lesson, for one learner under standard rules")
    for path in LESSONS:
        tally = take_lesson(path, STANDARD)
        print(
            f"  {path.stem:17} {tally.words} words, {tally.taps} taps, {tally.minutes:.1f} minutes"
        )


def write_minutes():
    for path in LESSONS:
        notebook = json.loads(path.read_bytes())
        notebook["metadata"]["fivehundred"]["minutes"] = whole_minutes(path)
        text = json.dumps(notebook, indent=1, ensure_ascii=False)
        path.write_text(f"{text}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    job = parser.add_mutually_exclusive_group(required=True)
    job.add_argument("--write", action="store_true")
    job.add_argument("--read", choices=PRESETS)
    if preset := parser.parse_args().read:
        for lesson in PART_ONE:
            print(*take_lesson(lesson, PRESETS[preset]).transcript, sep="\n")
    else:
        write_minutes()
