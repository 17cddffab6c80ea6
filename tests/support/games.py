"""Playing on the Play page without a browser."""

from dataclasses import replace

from fivehundred_tutor.formats import records
from fivehundred_tutor.formats.saved import SavedState
from fivehundred_tutor.pages import Play
from tests.support.fake_browser import Tab


def seated(storage=None, rules=None, seed=1, **options):
    tab = Tab({} if storage is None else storage, "play")
    play = Play(seed=seed, learner=tab.learner)
    tab.hello()
    if rules:
        tab.learner.keep_rules(rules)
    if options:
        tab.learner.set_options(**options)
    if play.exercise is None:
        play.pick(["deal"])
    return tab, play


def game_as_stored(match):
    return records.write("game", SavedState(1, match.as_start()))


def stored_game(text):
    return records.read("game", text).start.match()


def take_up(play, deal):
    play.go_to(replace(play.match, deal=deal).as_start())
    play.show_change()
    return play


def at(deal, **options):
    """The Play page, in the middle of this deal."""
    _, play = seated(rules=deal.rules, **options)
    return take_up(play, deal)


def shown(controller):
    return controller.table.state["scenes"][-1]


def buttons(controller):
    return [button["id"] for button in shown(controller)["buttons"] if not button["off"]]


def until_my_turn(controller):
    while shown(controller)["go_after"]:
        controller.pick(["go"])


def finish(controller, moves=400):
    for _ in range(moves):
        if controller.exercise.solved:
            return
        controller.pick(controller.exercise.solution())
        assert not controller.table.error
    assert moves < 400, "the deal does not end"
