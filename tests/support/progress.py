"""A learner with a little progress."""

import fivehundred as fh
from fivehundred_tutor.pages import Step, ask
from tests.support.course import solve
from tests.support.fake_browser import Tab
from tests.support.positions import table

DAY = 24 * 3600
RIGHT, WRONG = fh.Verdict(True, ""), fh.Verdict(False, "")


def step(tab, name="bowers/wins"):
    return Step(name, ask.which_card_wins("AH JD KH 4H", "H"), skill="bowers", learner=tab.learner)


def busy_storage():
    tab = Tab({}).hello()
    tab.learner.keep_rules(table("family"))
    first, _ = step(tab), step(tab, "bowers/other")
    first.pick(["card:AH"])
    solve(first)
    tab.learner.streaks.extend("puzzles", kept=True)
    return tab.flush().storage
