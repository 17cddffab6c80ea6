"""The page where a learner sets their table's rules."""

from __future__ import annotations

import re
from functools import partial
from itertools import zip_longest

from fivehundred.core.english import counted
from fivehundred.core.moves import BIDS
from fivehundred.core.notation import plain
from fivehundred.core.rules import PRESETS, STANDARD, Rules
from fivehundred.core.settings import USUAL_MISERES, Misere
from fivehundred.errors import RulesError, quote
from fivehundred.formats.codes import rules_from_code, rules_to_code

from ...display import Display
from ...formats.typed_numbers import read_number
from ...learner.choices import Choices
from ...learner.learner import Learner, the_learner
from ...scenes.blocks import Block, element, group, heading, unseen
from ...scenes.controls import button, choice, text_box
from ...scenes.rule_notes import rules_name
from ...tables.sections import form
from .presets import MOST_COLUMNS, NAMED, Row, differences
from .questions import AFTER_PARTNER, GATES, MORE, QUESTIONS, YES_NO, Question, answered

_GATES = GATES | {AFTER_PARTNER: "after-partner"}
_VISIT = "visit:"
_COLUMNS = [f"column {number}" for number in range(MOST_COLUMNS)]


class TableRules:
    """A few plain questions, the presets, and every house rule. Each change is kept at once."""

    def __init__(self, *, learner: Learner | None = None) -> None:
        self._learner = learner or the_learner()
        self._choices = Choices(self._learner, "rules")
        self.form = form("rules", self._learner, self._fields)

    @property
    def displays(self) -> list[Display]:
        return [self.form]

    def _fields(self) -> list[Block]:
        shows_more = self._is_shown("more")
        toggle = partial(self._toggle, "more")
        return [
            *(self._question(question, is_common=True) for question in QUESTIONS),
            heading("Or take a named table", level=3),
            *self._comparison(),
            heading("Anything else", level=3),
            button("more", f"{'Hide' if shows_more else 'Show'} more house rules", toggle),
            button("undo", "Undo my last change", self._undo, off=not self._choices.can_undo),
            *(self._rare_settings() if shows_more else []),
        ]

    def _is_shown(self, part: str) -> bool:
        return bool(self._choices.get(part, ["shown"], ""))

    def _toggle(self, part: str) -> None:
        self._choices.set(**{part: "" if self._is_shown(part) else "shown"})

    @property
    def _preset(self) -> str:
        return next((name for name, each in PRESETS.items() if each == self._rules), "")

    @property
    def _compared(self) -> list[str]:
        """The presets in the comparison, in the order in which they were ticked."""
        stored = [self._choices.get(column, NAMED, "") for column in _COLUMNS]
        return [name for name in stored if name] or list(NAMED)[:MOST_COLUMNS]

    def _tick(self, name: str) -> None:
        compared = self._compared
        if compared == [name]:
            raise ValueError("Tick another table before you take this one away.")
        if name in compared:
            compared.remove(name)
        else:
            compared.append(name)
        if len(compared) > MOST_COLUMNS:
            dropped = NAMED[compared.pop(0)].title
            self.form.say(f"{NAMED[name].title} has taken the place of {dropped}.")
        self._choices.set(**dict(zip_longest(_COLUMNS, compared, fillvalue="")))

    def _comparison(self) -> list[Block]:
        titles = {named.title: name for name, named in NAMED.items()}
        columns = {title: name for title, name in titles.items() if name in self._compared}
        rows = differences(list(columns.values()), self._rules)
        common = [row for row in rows if not row["is_rare"]]
        # A short table is shown whole.
        can_fold = bool(common) and len(rows) > len(QUESTIONS) and rows != common
        is_folded = can_fold and not self._is_shown("rows")
        advice = "Tap a name to take it. Green answers match your rules."
        fields = [
            choice("Tables to compare", titles, self._compared, self._tick, look="ticks"),
            choice(
                "Where they differ",
                columns,
                self._preset,
                self._use_preset,
                look="columns",
                note=advice if rows else "Tick another table to compare it with.",
                notes=[NAMED[name].about for name in columns.values()],
                children=[_difference(row) for row in (common if is_folded else rows)],
            ),
        ]
        if can_fold:
            rare = counted(len(rows) - len(common), "smaller difference")
            label = f"{'Show' if is_folded else 'Hide'} {rare}"
            fields.append(button("differences", label, partial(self._toggle, "rows"), wide=True))
        return fields

    def _rare_settings(self) -> list[Block]:
        fields = [self._question(question) for question in MORE]
        for setting in USUAL_MISERES:
            fields += self._misere(setting)
        fields.append(heading("Values for spades, clubs, diamonds, hearts and no-trumps", level=3))
        return fields + [self._values_row(row) for row in range(len(self._rules.values))]

    @property
    def _rules(self) -> Rules:
        return self._learner.rules

    def _put(self, rules: Rules, visiting: bool, note: str = "") -> None:
        # Editing a link's rules must not replace the learner's own without their say-so.
        if visiting:
            self._learner.visit_rules(rules)
        else:
            self._learner.keep_rules(rules)
        self.form.say(f"The rules are now: {rules_name(rules)}. {note}".strip())

    def _use(self, rules: Rules, note: str = "") -> None:
        if not self._learner.store.connected:
            raise ValueError("Your saved rules have not loaded yet. Try again in a moment.")
        visiting = self._learner.visiting_rules is not None
        self._choices.remember_for_undo((_VISIT if visiting else "") + rules_to_code(self._rules))
        self._put(rules, visiting, note)

    def _use_preset(self, name: str) -> None:
        self._use(PRESETS[name])

    def _undo(self) -> None:
        earlier = self._choices.last_remembered
        self._choices.forget_the_last()
        self._put(rules_from_code(earlier.removeprefix(_VISIT)), earlier.startswith(_VISIT))

    def _question(self, question: Question, is_common: bool = False) -> Block:
        """A common question has all its answers in sight."""
        rules = self._rules

        def use(answer: object) -> None:
            self._use(*answered(rules, question, answer))

        def use_typed(text: str) -> None:
            use(_typed_answer(question, text))

        asked = question.asked(rules)
        value = question.read(rules)
        if not question.options:
            example = question.blank
            return text_box(
                asked, value or "", use_typed, question.id, example=example, wide=is_common
            )
        return choice(
            asked,
            question.answers(rules),
            value,
            use,
            look="radios" if is_common else "list",
            id=question.id,
            # It keeps its place, so that the page does not jump when a preset is taken.
            off=is_common and not question.applies(rules),
            note=question.note,
        )

    def _misere(self, setting: str) -> list[Block]:
        usual = USUAL_MISERES[setting]
        misere: Misere | None = getattr(self._rules, setting)

        def use(changed: Misere | None) -> None:
            self._use(self._rules.replace(**{setting: changed}))

        def change(**changes: object) -> None:
            use((misere or usual).replace(**changes))

        name = usual.name
        played = choice(
            f"{name} is played", YES_NO, bool(misere), lambda y: use(usual if y else None)
        )
        if misere is None:
            return [heading(name, level=3), played]
        rungs = {"By its value": None} | {f"Just above {STANDARD.label(b)}": b for b in BIDS}
        return [
            heading(name, level=3),
            played,
            text_box(f"{name}: its name", misere.name, lambda text: change(name=text)),
            text_box(f"{name}: its value", misere.value, lambda n: change(value=read_number(n))),
            choice(f"{name} may be bid", _GATES, misere.gate, lambda gate: change(gate=gate)),
            choice(f"{name} ranks", rungs, misere.rung, lambda rung: change(rung=rung)),
        ]

    def _values_row(self, row: int) -> Block:
        values = " ".join(map(str, self._rules.values[row]))
        return text_box(f"Bids of {row + 6}", values, partial(self._set_values, row))

    def _set_values(self, row: int, text: str) -> None:
        values = list(self._rules.values)
        values[row] = _five_numbers(text)
        self._use(self._rules.replace(values=values))


def _difference(row: Row) -> Block:
    """The question goes above its answers, since a phone has no room for it beside them."""
    question = element("th", group(row["label"]), scope="rowgroup", colspan=len(row["cells"]))
    answers = [
        element("td", cell, unseen(", as in your rules") if is_yours else "", data_yours=is_yours)
        for cell, is_yours in zip(row["cells"], row["as_yours"], strict=True)
    ]
    return element("tbody", element("tr", question), element("tr", *answers))


def _typed_answer(question: Question, text: str) -> int | None:
    is_blank = question.blank and plain(text) in ("", "none", plain(question.blank))
    return None if is_blank else read_number(text)


def _five_numbers(text: str) -> tuple[int, ...]:
    """Where spaces or semicolons part the numbers, a comma inside one marks its thousands."""
    numbers = re.findall(r"[^\s,;]+(?:,[0-9]{3}\b)*", text[:200])
    if not re.search(r"[\s;]", text.strip()):
        numbers = re.findall("[^,]+", text[:200].strip())
    # A number that starts with a nought is the tail of a larger one.
    if len(numbers) != 5 or re.search(r"(^| )0[0-9]", " ".join(numbers)):
        doubt = ""
        if re.search(",[0-9]", text):
            doubt = " A comma can part two numbers or mark thousands, so put spaces between them."
        raise RulesError(f"{quote(text)} should be five numbers, for ♠ ♣ ♦ ♥ and NT.{doubt}")
    return tuple(map(read_number, numbers))
