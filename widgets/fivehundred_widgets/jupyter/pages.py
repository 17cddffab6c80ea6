"""Each of the tutor's pages as a widget, which takes the same arguments."""

from typing import Any

from fivehundred_tutor import pages

from .widgets import DisplayWidget, PageBox, showing


class Step(DisplayWidget):
    __init__ = showing(pages.Step)

    def __repr__(self) -> str:
        return f"Step({self.name!r})"


class Page(DisplayWidget):
    __init__ = showing(pages.Page)


class LessonEnd(DisplayWidget):
    __init__ = showing(pages.LessonEnd)


class Progress(DisplayWidget):
    __init__ = showing(pages.Progress)


class AskYourFamily(DisplayWidget):
    __init__ = showing(pages.AskYourFamily)


class RulesSheet(DisplayWidget):
    __init__ = showing(pages.RulesSheet)


class TableRules(DisplayWidget):
    __init__ = showing(pages.TableRules)


class ClassWork(DisplayWidget):
    __init__ = showing(pages.ClassWork)


class AtTheTable(DisplayWidget):
    __init__ = showing(pages.AtTheTable)


class FriendsDeal(DisplayWidget):
    __init__ = showing(pages.FriendsDeal)


class Play(PageBox):
    __init__ = showing(pages.Play)


class Review(PageBox):
    __init__ = showing(pages.Review)


class Puzzles(PageBox):
    __init__ = showing(pages.Puzzles)


class Practice(PageBox):
    __init__ = showing(pages.Practice)


class Daily(PageBox):
    __init__ = showing(pages.Daily)


class TeachersTable(PageBox):
    __init__ = showing(pages.TeachersTable)


class Classroom(PageBox):
    __init__ = showing(pages.Classroom)


class _OwnTable(DisplayWidget):
    def _repr_mimebundle_(self, **options: Any) -> Any:
        """Where widgets cannot run, as on a code host, this says what is missing."""
        bundle, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        missing = f"{self!r}: a live card table. Run the notebook to play."
        return bundle | {"text/plain": missing}, metadata


class BotTable(_OwnTable):
    __init__ = showing(pages.BotTable)


class PuzzleTable(_OwnTable):
    __init__ = showing(pages.PuzzleTable)
