"""What to practise next. A recent mistake comes first. The rest of a set has one level, and is
drawn from the skills that are weak, due or untried."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from fivehundred.core.chance import Chance
from fivehundred.puzzles import Puzzle
from fivehundred.puzzles.base import DIFFICULTIES
from fivehundred.puzzles.generate import KINDS
from fivehundred.puzzles.skills import SKILLS, drill_of_kind, skills_for

from ..formats.saved import PracticeSet
from . import rating
from .habits import HABITS
from .learner import Learner

_PUZZLES_BETWEEN = 2


class Drill(NamedTuple):
    """A kind of puzzle at one level. It may be steered to expose the misconception `probe`."""

    skill: str
    kind: str
    level: str
    probe: str | None

    @property
    def rating(self) -> int:
        return rating.of_puzzle(self.kind, self.level)


class Plan(NamedTuple):
    drill: Drill
    make: Callable[[], Puzzle[Any]]
    why: str


def _drills(skill: str, probe: str | None = None) -> list[Drill]:
    """Easiest first."""
    found = set()
    for kind, levels in SKILLS[skill].drills.items():
        if probe and probe not in KINDS[kind].probes:
            continue
        # Some misconceptions show only in harder positions.
        lowest = KINDS[kind].probes[probe] if probe else 0
        for level in levels.split():
            found.add(
                Drill(skill, kind, DIFFICULTIES[max(DIFFICULTIES.index(level), lowest)], probe)
            )
    return sorted(found, key=lambda drill: (drill.rating, drill.kind))


def _drills_near(aim: int, skill: str, probe: str | None = None) -> list[Drill]:
    return [each for each in _drills(skill, probe) if abs(each.rating - aim) <= rating.LEVEL_STEP]


class Planner:
    def __init__(self, learner: Learner, chance: Chance) -> None:
        self._learner = learner
        self._chance = chance
        self._waiting: list[str] = []
        # What each of the last few puzzles followed up, if anything.
        self._lately: deque[str] = deque(maxlen=_PUZZLES_BETWEEN)

    def skills(self) -> list[str]:
        """Those whose lessons have been begun, or else the rules; and any other that was tried."""
        learner = self._learner
        every = skills_for(self._learner.rules)
        begun = [name for name in every if learner.has_begun(SKILLS[name].lesson)]
        begun = begun or [name for name in every if not SKILLS[name].is_mined]
        return [n for n in every if n in begun or (SKILLS[n].is_mined and learner.skill(n))]

    def _untried(self, skill: str) -> list[str]:
        learner = self._learner
        return [n for n in SKILLS[skill].probes(learner.rules) if not learner.slips.was_probed(n)]

    def _need(self, skill: str) -> int:
        learner = self._learner
        weakness = round(8 * (1 - learner.mastery(skill)) ** 2)
        urgency = 12 if learner.is_due(skill) else 0
        return 1 + weakness + urgency + 6 * len(self._untried(skill))

    def _drawn_by_need(self, skills: list[str]) -> str:
        return self._chance.pick([name for name in skills for _ in range(self._need(name))])

    def _skill_behind(self, misconception: str) -> str:
        rules = self._learner.rules
        return next(name for name in SKILLS if misconception in SKILLS[name].probes(rules))

    def _focus(self, last: str) -> Drill:
        """What a set is built around. No skill has two sets running, unless it is the only one."""
        learner = self._learner
        if doubts := [
            name for name in learner.slips.misconceptions if self._skill_behind(name) != last
        ]:
            probe = self._chance.pick(doubts)
            return _drills(self._skill_behind(probe), probe)[0]
        skills = [name for name in self.skills() if name != last] or self.skills()
        due = [name for name in skills if learner.is_due(name)]
        new = [name for name in skills if not learner.skill(name)]
        # New skills come in the order of the course.
        skill = self._drawn_by_need(due or new[:1] or skills)
        if untried := self._untried(skill):
            return _drills(skill, untried[0])[0]
        drills = _drills(skill)
        return drills[min(int(learner.mastery(skill) * len(drills)), len(drills) - 1)]

    def new_set(self, last_focus: str = "") -> PracticeSet:
        focus = self._focus(last_focus)
        return PracticeSet(focus.skill, focus.rating, change=0)

    def _slip_to_follow_up(self) -> str:
        """Those that Your progress lists, in turn. One that stays open does not take over."""
        listed = [name for name, _ in self._learner.slips.commonest]
        self._waiting = [name for name in self._waiting if self._learner.slips.is_open(name)]
        self._waiting += [name for name in listed if name not in (*self._waiting, *self._lately)]
        slip = self._waiting.pop(0) if self._waiting else ""
        self._lately.append(slip)
        return slip

    def _follow_up(self, slip: str, aim: int) -> Drill:
        """At the set's own level, or as near to it as the slip can be shown."""
        if slip in HABITS:
            kind = HABITS[slip].kind
            drills = [each for skill in SKILLS for each in _drills(skill) if each.kind == kind]
            near = [each for each in drills if abs(each.rating - aim) <= rating.LEVEL_STEP]
        else:
            skill = self._skill_behind(slip)
            drills = _drills(skill, slip)
            near = _drills_near(aim, skill, slip)
        return self._chance.pick(near or [min(drills, key=lambda each: abs(each.rating - aim))])

    def next(self, practice: PracticeSet) -> Plan:
        learner = self._learner
        chance = self._chance
        aim = practice.aim
        if slip := self._slip_to_follow_up():
            drill = self._follow_up(slip, aim)
            why = "Another look"
        else:
            skill = self._next_skill(practice)
            probes = [each for n in self._untried(skill) for each in _drills_near(aim, skill, n)]
            drill = chance.pick(probes or _drills_near(aim, skill) or _drills(skill)[-1:])
            why = "Skill" if learner.skill(skill) else "New skill"
            why = "Due again" if learner.is_due(skill) else why
        own = Chance(chance.below(2**31))
        skill, kind, level, probe = drill
        return Plan(
            drill, partial(drill_of_kind, skill, kind, level, learner.rules, own, probe), why
        )

    def _next_skill(self, practice: PracticeSet) -> str:
        in_reach = [name for name in self.skills() if _drills_near(practice.aim, name)]
        if not practice.answers or not in_reach:
            return practice.focus
        return self._drawn_by_need(in_reach)
