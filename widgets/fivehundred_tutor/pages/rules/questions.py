"""A few questions that anyone at the table can answer, and what each answer changes."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from fivehundred.core.moves import MISERE
from fivehundred.core.rules import STANDARD, Rules
from fivehundred.core.scoring import PER_TRICK
from fivehundred.core.settings import AVONDALE, CASUAL, INVERTED, ORIGINAL, PACKS_FOR, PERFECT

from ...scenes.rule_notes import has_indications

Changes = dict[str, Any]


def _always(_: Rules) -> bool:
    return True


def _has_a_target(rules: Rules) -> bool:
    return rules.deals is None


def _just_short_of(target: int) -> int:
    return max(1, target - PER_TRICK)


def _cap_below_the_target(rules: Rules) -> int | None:
    cap = rules.defence_cap
    return cap if cap is not None and cap < rules.target else None


def _filled_in(text: str, rules: Rules) -> str:
    word = rules.label(MISERE)
    cap = _cap_below_the_target(rules) or _just_short_of(rules.target)
    return text.format(target=rules.target, cap=cap, misere="misère" if word == "Misère" else word)


class Question(NamedTuple):
    """It is asked on the page, and is a row of the presets' comparison.

    `text` and the options may name the `{target}`, the `{cap}` and the `{misere}`. With no
    `options`, a number is typed, and if there is a word for a `blank` it may be left out.
    `own_answer` labels a table's answer that no option has. `applies` is false at a table where the
    answer could make no difference.
    """

    text: str
    options: Mapping[str, Any]
    read: Callable[[Rules], object]
    changes: Callable[[Rules, Any], Changes]
    own_answer: Callable[[Rules], str] | None = None
    applies: Callable[[Rules], object] = _always
    note: str = ""
    # The control's id, where it is not made from the text.
    id: str = ""
    blank: str = ""

    def asked(self, rules: Rules) -> str:
        return _filled_in(self.text, rules)

    def offered(self, rules: Rules) -> dict[str, Any]:
        return {_filled_in(label, rules): value for label, value in self.options.items()}

    def answers(self, rules: Rules) -> Mapping[str, Any]:
        if self.own_answer and self.read(rules) not in self.options.values():
            return {**self.offered(rules), self.own_answer(rules): self.read(rules)}
        return self.offered(rules)

    def answer(self, rules: Rules) -> str:
        """This table's answer, in words."""
        value = self.read(rules)
        labels = (label for label, each in self.answers(rules).items() if each == value)
        return next(labels, self.blank if value is None else str(value))


def about(setting: str, text: str, options: Mapping[str, Any], **more: Any) -> Question:
    """A question that reads and changes one setting."""
    return Question(
        text, options, lambda rules: getattr(rules, setting), lambda _, to: {setting: to}, **more
    )


def _seat(rules: Rules, seating: tuple[int, int]) -> Changes:
    players, sides = seating
    packs = PACKS_FOR[players]
    return {
        "players": players,
        "sides": sides,
        "pack": rules.pack if rules.pack in packs else packs[0],
    }


def _name_misere(rules: Rules, word: str) -> Changes:
    if not word:
        return {"misere": None, "open_misere": None, "double_misere": None}
    # A table that had none gets the usual two.
    source = rules if rules.miseres else STANDARD
    second = word.lower() if word == "Misère" else word
    kinds = {
        "misere": (source.misere or STANDARD.misere, word),
        "open_misere": (source.open_misere, f"Open {second}"),
        "double_misere": (source.double_misere, f"Double {second}"),
    }
    return {setting: kind and kind.replace(name=name) for setting, (kind, name) in kinds.items()}


def _win_by_defending(rules: Rules, answer: bool | str) -> Changes:
    cap = _cap_below_the_target(rules)
    if answer == "capped":
        return {"defence_cap": cap or _just_short_of(rules.target)}
    return {"defenders_can_win": answer, "defence_cap": None if cap else rules.defence_cap}


YES_NO = {"Yes": True, "No": False}
GATES = {
    "At any time": "any-time",
    "Over a bid of seven or more": "seven-or-more",
    "Only over a bid of seven": "exactly-seven",
    "Over a bid of eight or more": "eight-or-more",
}
AFTER_PARTNER = "After partner's misère"
# These are on show, and are the ones sent to a relative.
QUESTIONS = (
    Question(
        "How many of us will play?",
        {"Four": (4, 2), "Three": (3, 3), "Six in two teams": (6, 2), "Six in three pairs": (6, 3)},
        lambda rules: (rules.players, rules.sides),
        _seat,
    ),
    about(
        "target", "How many points win the game?", {}, id="the-game-goes-to", applies=_has_a_target
    ),
    Question(
        "How many cards are in the kitty?",
        {"Three": 3, "Five": 5, "Six": 6},
        lambda rules: rules.kitty_size,
        lambda rules, size: {"pack": 10 * rules.players + size},
        applies=lambda rules: len(PACKS_FOR[rules.players]) > 1,
        note="The cards left in the middle after the deal.",
    ),
    about(
        "auction",
        "After you pass, can you bid later?",
        {
            "Yes": "open",
            "No": "pass-is-final",
            "We each get just one call": "one-call",
            "Only if the suit has changed": "new-suit",
        },
    ),
    Question(
        "Do you say misère, nullo or newly?",
        {"Misère": "Misère", "Nullo": "Nullo", "Newly": "Newly", "We don't play it": ""},
        lambda rules: rules.misere.name if rules.misere else "",
        _name_misere,
        lambda rules: f"Our own word: {rules.label(MISERE)}",
        note="A bid to lose every trick.",
    ),
    Question(
        "When may {misere} be bid?",
        GATES,
        lambda rules: rules.misere and rules.misere.gate,
        lambda _, gate: {"misere": {"gate": gate}},
        lambda _: AFTER_PARTNER,
        applies=lambda rules: rules.misere,
        note="It must also beat the last bid.",
        id="when-misere",
    ),
    Question(
        "Can you win the game on points scored while defending?",
        YES_NO | {"No, those stop at {cap}": "capped"},
        lambda rules: "capped" if _cap_below_the_target(rules) else rules.defenders_can_win,
        _win_by_defending,
        applies=_has_a_target,
    ),
    about(
        "conventions",
        "Does a bid of six tell partner about a card?",
        {"No": "natural", "Yes: 6NT shows the joker": "indications"},
        applies=has_indications,
        note="A six of a suit then shows a bower or its ace.",
    ),
)
# With QUESTIONS, the misères and the values, these cover every setting.
MORE = (
    about(
        "back_door",
        "Do you lose if you fall to minus {target}?",
        YES_NO,
        applies=lambda rules: _has_a_target(rules) and rules.failed_bid == "minus",
    ),
    about("trump_any_time", "Can you trump when you could follow suit?", YES_NO),
    about(
        "values",
        "What is a bid of seven spades worth?",
        {
            "140": AVONDALE,
            "60": CASUAL,
            "80, on the original table": ORIGINAL,
            "120, on the inverted table": INVERTED,
            "120, on the perfect table": PERFECT,
        },
        own_answer=lambda rules: f"{rules.value('7S')}, on our own chart",
    ),
    about(
        "overcall",
        "A new bid needs",
        {"More points": "points", "More tricks": "tricks", "A higher rung": "rung"},
    ),
    about("ten_ends_auction", "A bid of ten ends the auction", YES_NO),
    about(
        "joker",
        "The joker without trumps",
        {"Strict: leads a fresh suit only": "strict", "Free: leads any suit": "free"},
    ),
    about("joker_any_time", "Without trumps, the joker may be played at any time", YES_NO),
    about(
        "nomination",
        "Nominating a strict joker is",
        {"Optional": "optional", "Compulsory": "compulsory", "Not allowed": "not-allowed"},
        applies=lambda rules: rules.joker == "strict",
    ),
    about("slam", "All ten tricks score at least 250", YES_NO),
    about(
        "misere_kitty",
        "Whoever plays a misère takes the kitty",
        YES_NO,
        applies=lambda rules: rules.miseres,
    ),
    about(
        "open_hand",
        "An open hand is shown",
        {
            "After the first trick": "after-first-trick",
            "Before the first lead": "before-first-lead",
        },
        applies=lambda rules: rules.open_misere,
    ),
    about(
        "misere_defence",
        "Against a misère, defenders score",
        {
            "Nothing": "nothing",
            "10 for each of their tricks": "own-tricks",
            "10 for each of the bidder's": "contractor-tricks",
        },
        applies=lambda rules: rules.miseres and rules.defenders_score != "never",
    ),
    about("lowest_bid", "The lowest bid is for", {"Six": 6, "Seven": 7, "Eight": 8}),
    about(
        "first_lead",
        "The first lead is made by",
        {"The contractor": "contractor", "The dealer's left": "dealers-left"},
    ),
    about(
        "both_out",
        "When two sides reach {target} on one deal, the winner is",
        {"The one that made its bid": "bidder", "The higher total": "higher-total"},
        applies=lambda rules: _has_a_target(rules) and rules.defenders_can_win,
    ),
    about("inkles", "A bid of six is only an inkle, a hint to partner", YES_NO),
    about(
        "passed_out",
        "When nobody bids",
        {
            "The deal moves on": "thrown-in",
            "The same player deals again": "same-dealer",
            "It is played with no trumps": "no-trumps",
            "The dealer has to": "dealer-bids",
        },
    ),
    about("raise_own_bid", "When the others have passed, you may raise your own bid", YES_NO),
    about(
        "joker_after_void",
        "Without trumps, the joker may go on a suit that you failed to follow earlier",
        {"Yes": "allowed", "No": "barred"},
    ),
    about(
        "failed_bid",
        "A failed bid",
        {"Is taken off your score": "minus", "Is paid to the defenders": "to-defenders"},
    ),
    about(
        "defenders_score",
        "Defenders score 10 a trick",
        {"Always": "always", "If the contract fails": "on-defeat", "Never": "never"},
    ),
    about("defence_cap", "Points from defending stop at", {}, blank="No limit"),
    about("deals", "The game ends after this many deals", {}, blank="No set number"),
    about(
        "most_deals",
        "If nobody reaches {target}, stop after this many deals",
        {},
        applies=_has_a_target,
        blank="No limit",
    ),
)


def message_for_family(rules: Rules) -> str:
    lines = ["I'm learning Five Hundred for our game! How do you play it?"]
    for number, question in enumerate(QUESTIONS, start=1):
        options = f" ({' / '.join(question.offered(rules)).lower()})" if question.options else ""
        lines.append(f"{number}. {question.asked(rules)}{options}")
    return "\n".join(lines)


def answered(rules: Rules, question: Question, answer: object) -> tuple[Rules, str]:
    """The rules after an answer, and a word on anything that had to give way to it."""
    changes = question.changes(rules, answer)
    notes = []
    pack = changes.get("pack", rules.pack)
    if rules.double_misere and pack != 45:
        changes["double_misere"] = None
        notes.append(f"{rules.double_misere.name} needs a kitty of five, so it is now off.")
    if rules.double_misere and changes.get("misere_kitty") is False:
        changes["double_misere"] = None
        notes.append(f"{rules.double_misere.name} needs the kitty, so it is now off.")
    if rules.nomination == "compulsory" and pack == 46:
        changes["nomination"] = "optional"
        notes.append("With two jokers, neither is nominated.")
    if rules.raise_own_bid and changes.get("auction") == "one-call":
        changes["raise_own_bid"] = False
        notes.append("With one call each, nobody can raise their own bid.")
    if rules.inkles and changes.get("lowest_bid", 6) > 6:
        changes["inkles"] = False
        notes.append("An inkle is a bid of six, so inkles are now off.")
    if rules.lowest_bid > 6 and changes.get("inkles"):
        changes["lowest_bid"] = 6
        notes.append("An inkle is a bid of six, so that is now the lowest bid.")
    if rules.most_deals and changes.get("deals"):
        changes["most_deals"] = None
    if "target" in changes and rules.defence_cap == _just_short_of(rules.target):
        changes["defence_cap"] = _just_short_of(changes["target"])
        notes.append(f"Points from defending now stop at {changes['defence_cap']}.")
    return rules.replace(**changes), " ".join(notes)
