"""What a release does, as plain data. The same functions record a release and test today's code."""

import ast
import inspect
from importlib import import_module
from importlib.metadata import entry_points
from urllib.parse import urlsplit

import fivehundred as fh
import fivehundred_widgets as fw
from fivehundred.core.chance import Chance
from fivehundred.formats.codes import rules_to_dict
from fivehundred.puzzles.links import to_query
from fivehundred_tutor.formats import transfer
from fivehundred_tutor.learner import pads
from fivehundred_tutor.learner.learner import the_learner
from tests.support.fake_browser import Tab
from tests.support.sections import class_results, listed_deals, paste, progress_shown, to_copy

MODULES = ("fivehundred", "fivehundred_widgets", "fivehundred_widgets.ask")
# These have no `__all__`. Users' hub settings import the second.
OTHER_NAMES = {
    "fivehundred.errors": "IllegalMoveError NotationError RecordError RulesError SolverError",
    "fivehundred_widgets.site.settings": "SHARE lessons_folder use_course_template",
}
_TABLE = "rules phase turn dealer legal_moves contract contractor trump joker_suit trick tricks won"
_PUZZLE = "kind rules question hints answers exposes check"
# The members that docs/api.md lists.
MEMBERS = {
    "Card": "rank suit is_joker label name",
    "Rules": "preset replace cards kitty_size value",
    "Deal": f"{_TABLE} scores kitty hands moves is_over apply view record random from_hands",
    "View": f"{_TABLE} scores kitty seat hand hand_sizes calls open_hand totals",
    "Trick": "seats cards led winner",
    "Game": "rules totals dealer winners after view scored",
    "Misere": "name value gate rung",
    "Bot": "choose __call__",
    "advice": "move reason numbers",
    "standings": "margins",
    "Puzzle": _PUZZLE,
    "an ending": f"{_PUZZLE} theme difficulty deal",
    "a judgement": f"{_PUZZLE} theme difficulty view",
    "Verdict": "correct explanation misconceptions diagnosis basis band",
    "BotTable": "deal solved",
    "PuzzleTable": "verdicts solved puzzle link",
    "Etude": "check hint solution",
}


def _parameters(thing):
    """Each one's name, its kind, and its default if that is a plain value."""
    if not callable(thing) or (
        inspect.isclass(thing) and issubclass(thing, Exception | str | tuple)
    ):
        return None
    found = []
    for each in inspect.signature(thing).parameters.values():
        is_plain = isinstance(each.default, str | int | None)
        default = "required" if each.default is each.empty else "optional"
        found.append([each.name, each.kind.name, repr(each.default) if is_plain else default])
    return found


def public_names():
    names = {module: import_module(module).__all__ for module in MODULES}
    names |= {module: listed.split() for module, listed in OTHER_NAMES.items()}
    found = {
        f"{module}.{name}": _parameters(getattr(import_module(module), name))
        for module, listed in names.items()
        for name in listed
    }
    deal, puzzle = fh.Deal.random(seed=1), fh.puzzle("which-card-wins", seed=1)
    examples = {
        "Card": fh.card("JD"),
        "Rules": deal.rules,
        "Deal": deal,
        "View": deal.view(0),
        "Trick": deal.trick,
        "Game": fh.Game(deal.rules),
        "Misere": fh.Misere(),
        "Bot": fh.Bot("club"),
        "advice": fh.advise(deal.view(deal.turn)),
        "standings": fh.arena(fh.Bot("club"), fh.Bot("club"), deals=2, progress=False),
        "Puzzle": puzzle,
        "an ending": fh.puzzle("take-the-tricks", seed=1),
        "a judgement": fh.puzzle("what-to-bid", seed=1),
        "Verdict": puzzle.check(puzzle.answers[0]),
        "BotTable": fw.BotTable(fh.Bot("club")),
        "PuzzleTable": fw.PuzzleTable(puzzle),
        "Etude": fw.Etude("winning-cards"),
    }
    for owner, members in MEMBERS.items():
        for member in members.split():
            found[f"{owner}.{member}"] = _parameters(getattr(examples[owner], member))
    for point in entry_points(group="jupyter_client.kernel_provisioners", name="fivehundred-fork"):
        found[f"provisioner {point.name}"] = point.load() and None
    return found


def seeded(preset, kinds):
    """What a seed gives: a deal, and a link to a puzzle of each kind."""
    # A seed belongs to its rules, and quebec was released with the kitty in a misère.
    rules = fh.Rules.preset(preset).replace(misere_kitty=True)
    found = {"deal": [str(hand) for hand in fh.Deal.random(rules, seed=7).hands]}
    for kind in kinds:
        try:
            found[kind] = to_query(fh.puzzle(kind, rules, seed=7))
        except fh.RulesError:
            found[kind] = None
    return found


def run_cells(sources):
    """Run a notebook's code for a new learner, and give what its cells show."""
    the_learner.cache_clear()
    the_learner().chance = Chance("released")
    names, shown = {}, []
    for source in sources:
        *body, last = ast.parse(source).body
        if not isinstance(last, ast.Expr):
            exec(source, names)
            continue
        exec(compile(ast.Module(body, []), "cell", "exec"), names)
        shown.append(eval(compile(ast.Expression(last.value), "cell", "eval"), names))
    return shown


def solving(table):
    """The picks that solve a table's first exercise, as far as a dozen go."""
    picks = []
    while table.exercise and not table.exercise.solved and len(picks) < 12:
        picks.append(table.exercise.solution())
        table.pick(picks[-1])
    return picks


def _on_page(storage, name, make, **hello):
    tab = Tab(dict(storage), name)
    part = make(learner=tab.learner)
    tab.hello(**hello)
    assert "cannot" not in tab.notices and "damaged" not in tab.notices, tab.notices
    return tab.learner, part


def what_storage_holds(storage, class_link):
    """As the pages show it."""
    learner, progress = _on_page(storage, "progress", fw.Progress)
    _, room = _on_page(storage, "teacher", fw.Classroom, address="http://club.example/")
    _, work = _on_page(storage, "class", fw.ClassWork, search=urlsplit(class_link).query)
    _, play = _on_page(storage, "play", fw.Play)
    _, daily = _on_page(storage, "daily", fw.Daily)
    _, practice = _on_page(storage, "practise", fw.Practice)
    _, step = _on_page(storage, "bowers", half_done_step)
    return {
        "rules": rules_to_dict(learner.rules),
        "figures": progress_shown(progress)["figures"],
        "skills": progress_shown(progress)["skills"],
        "doubts": sorted(learner.slips.misconceptions),
        "daily done": daily.done,
        "game": [play.scene().counter, [str(move) for move in play.exercise.deal.moves]],
        "review": _on_page(storage, "review", fw.Review)[1].exercise.deal.record(),
        "board": _on_page(storage, "teacher", fw.TeachersTable)[1].scene().panels[-1]["rows"],
        "class link": to_copy(room.handing_out),
        "results": class_results(room)[0]["csv"],
        "result code": work.scene().below[0]["text"],
        "rating": progress_shown(progress)["trail"],
        "played": [[row["title"], row["points"]] for row in listed_deals(progress)],
        "pads": [[kept.pad.names, kept.game.totals] for kept in pads.kept_games(learner.store)],
        "stars": {k: each.stars for k, each in learner.store.records.items() if "stars:" in k},
        "practice": practice.scene().pips,
        "half-done step": step.scene().marks,
    }


def half_done_step(learner):
    task = fw.ask.which_card_wins("KS JC AS 5S", "S")
    return fw.Step("bowers/half-done", task, skill="bowers", learner=learner)


def friends_link_holds(query):
    """The scores on show, once the link's deal has been played by the table's own solutions."""
    _, page = _on_page({}, "friend", fw.FriendsDeal, search=query)
    if page.scene().has_button("deal"):
        page.pick(["deal"])
        while not page.exercise.solved:
            page.pick(page.exercise.solution())
    return page.scene().panels[0]["rows"][-1]["cells"]


def after_importing(text):
    """The keys that a progress file or code brings to a new browser."""
    tab = Tab({}).hello()
    paste(fw.Progress(learner=tab.learner), text)
    return sorted(tab.flush().storage)


def exports(storage):
    records = Tab(dict(storage)).hello().learner.store.records
    return [transfer.to_file(records), transfer.to_code(records)]


def puzzle_at(query):
    _, page = _on_page({}, "puzzles", fw.Puzzles, search=query)
    return page
