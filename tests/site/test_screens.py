"""How a lesson's cells are grouped, to be shown one step a screen."""

from fivehundred_widgets.site.course import Notebook
from tests.support.exported import notebook


def screens(*cells):
    return Notebook.screens_of(notebook(*cells)["cells"])


def test_each_table_takes_the_words_and_the_code_that_lead_up_to_it():
    cells = ["# Title", "Page('own')", "## One", "hand = 'JH'", "Step(\n'own/one', task)"]
    cells += ["## A game", "Play()", "Step(name, task)", "## Well done", "LessonEnd()"]
    assert screens(*cells) == [
        ("", [1, 2]),
        ("own/one", [3, 4, 5]),
        ("play", [6, 7]),
        ("cell-8", [8]),
        ("end", [9, 10]),
    ]


def test_a_lesson_that_ends_at_a_table_has_no_empty_screen():
    assert screens("# Title", "Page('own'); Step('own/one', task)") == [("own/one", [1, 2])]
