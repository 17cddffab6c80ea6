"""Sitting at the Play page without a browser."""

from dataclasses import replace

from fivehundred_widgets import Play
from tests.fake_browser import Tab


def seated(storage=None, rules=None, seed=1, **options):
    tab = Tab({} if storage is None else storage, "play")
    play = Play(seed=seed, learner=tab.learner)
    assert play.table
    tab.hello()
    if rules:
        tab.learner.keep_rules(rules)
    for name, value in options.items():
        play._set_option(name, value)
    if play.exercise is None:
        play.pick(["deal"])
    return tab, play


def at(deal, **options):
    """The Play page, in the middle of this deal."""
    _, play = seated(rules=deal.rules, **options)
    play._take_up(replace(play._match, deal=deal))
    return play


def shown(sitting):
    return sitting.table.state["scenes"][-1]


def buttons(sitting):
    return [button["id"] for button in shown(sitting)["buttons"] if not button["off"]]


def until_my_turn(sitting):
    while shown(sitting)["go_after"]:
        sitting.pick(["go"])


def finish(sitting, moves=400):
    for _ in range(moves):
        if sitting.exercise.solved:
            return
        sitting.pick(sitting.exercise.solution())
        assert not sitting.table.trouble
    assert moves < 400, "the deal does not end"
