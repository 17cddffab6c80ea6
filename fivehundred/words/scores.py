"""Why a deal scores what it does, and why a game is won or goes on."""

from collections.abc import Callable

from ..core.english import capital, counted, in_words, listed, sentences, signed
from ..core.game import Game, GameEnd, total_after
from ..core.rules import Rules
from ..core.scoring import PER_TRICK, NoContract, Outcome, OwnResult, Result
from ..core.seats import side_name


def contract_name(result: Result | OwnResult) -> str:
    return result.name if isinstance(result, OwnResult) else result.rules.label(result.contract)


def _for_tricks(result: Result, side: int, name: str) -> str:
    rules = result.rules
    bid = contract_name(result)
    if rules.defenders_score == "never":
        return "Defenders score nothing for their tricks at this table"
    if result.contract.is_misere and rules.misere_defence == "nothing":
        if rules.failed_bid == "to-defenders":
            return f"Defenders score nothing for their tricks against {bid}"
        return f"Defenders score nothing against {bid}, whatever happens"
    if not result.pays_for_tricks:
        return f"{bid} was made, and at this table defenders score only when a contract fails"
    if result.contract.is_misere and rules.misere_defence == "contractor-tricks":
        return (
            f"Against {bid}, defenders score {PER_TRICK} for each trick that the contractor "
            f"takes, and that was {counted(result.tricks, 'trick')}"
        )
    when = "whether or not the contract is made"
    if rules.defenders_score == "on-defeat":
        when = "if the contract fails"
    return (
        f"Defenders score {PER_TRICK} for each trick they win, {when}. "
        f"{capital(name)} won {counted(result.tricks_of(side), 'trick')}"
    )


def _for_defending(result: Result, side: int, name: str) -> str:
    if not result.contract_points(side):
        return _for_tricks(result, side, name)
    paid = f"{contract_name(result)} failed, so at this table {name} scores its value"
    if not result.pays_for_tricks:
        return paid
    return f"{paid} of {result.value}. {_for_tricks(result, side, name)}"


def score_rule(result: Result, side: int, you: int | None = None) -> str:
    """The rule that decides one side's score for a deal, short of the figure itself."""
    rules = result.rules
    name = side_name(result.rules, side, you)
    if side != result.side:
        return _for_defending(result, side, name)
    promise = f"{contract_name(result)} promised {counted(result.contract.tricks, 'trick')}"
    promise += f", and {name} took {in_words(result.tricks) if result.tricks else 'none'}"
    if not result.made and rules.failed_bid == "to-defenders":
        return f"{promise}. At this table a failed contract pays the defenders, and costs nothing"
    if not result.made:
        return f"{promise}. A failed contract loses its whole value"
    if result.is_slam:
        return (
            f"{promise}. That is a slam, so its value of {result.value} is lifted to a fixed score"
        )
    extra = ", with nothing for extra tricks" if result.tricks > result.contract.tricks else ""
    return f"{promise}. A made contract scores its value{extra}"


def why_scores(result: Result, side: int, you: int | None = None) -> str:
    total = signed(result.scores[side])
    if side != result.side and result.contract_points(side) and result.pays_for_tricks:
        return f"{score_rule(result, side, you)}. In all: {total}."
    return f"{score_rule(result, side, you)}: {total}."


def is_capped(outcome: Outcome, side: int, before: int) -> bool:
    return total_after(outcome, side, before) != before + outcome.scores[side]


def cap_rule(rules: Rules) -> str:
    return f"points for tricks won in defence cannot lift a side above {rules.defence_cap}."


def the_sum(outcome: Outcome, side: int, before: int) -> str:
    """How one side's total came about: "460 + 4 tricks × 10 = 500, held at 490"."""
    terms = [signed(before)]
    for_tricks = outcome.trick_points(side)
    if for_tricks:
        tricks = for_tricks // PER_TRICK
        terms.append(f"+ {tricks} {'trick' if tricks == 1 else 'tricks'} × {PER_TRICK}")
    for_bid = outcome.contract_points(side)
    after = total_after(outcome, side, before)
    if is_capped(outcome, side, before):
        terms.append(f"= {signed(before + for_tricks)}, held at {signed(after - for_bid)}")
        if not for_bid:
            return " ".join(terms)
        terms[-1] += ","
    if for_bid and not isinstance(outcome, NoContract):
        what = contract_name(outcome)
        if not outcome.made:
            what = f"{what} failing" if side == outcome.side else f"beating {what}"
        elif isinstance(outcome, Result) and outcome.is_slam:
            what = "a slam"
        terms.append(f"{'+' if for_bid > 0 else '−'} {abs(for_bid)} for {what}")
    return (
        " ".join([*terms, f"= {signed(after)}"]) if terms[1:] else f"no score, stays on {terms[0]}"
    )


def game_length(rules: Rules) -> str:
    """What follows "a game": "to 500", "of eight deals"."""
    if rules.deals:
        return f"of {counted(rules.deals, 'deal')}"
    limit = f", of at most {counted(rules.most_deals, 'deal')}" if rules.most_deals else ""
    return f"to {rules.target}{limit}"


def tricks_are_scored(rules: Rules) -> bool:
    return rules.defenders_score != "never" or rules.passed_out == "no-trumps"


def tricks_can_win(rules: Rules) -> bool:
    """Whether points for tricks can take a side to the target, and win it the game."""
    can_reach = rules.defence_cap is None or rules.defence_cap >= rules.target
    return rules.defenders_can_win and tricks_are_scored(rules) and can_reach


def cap_if_any(rules: Rules) -> str:
    """A cap goes unmentioned where there are no points for it to hold back."""
    return cap_rule(rules) if rules.defence_cap is not None and tricks_are_scored(rules) else ""


def ways_to_win(rules: Rules) -> str:
    target = rules.target
    if rules.deals is not None:
        return f"After {counted(rules.deals, 'deal')}, the highest total wins. There is no target."
    reaching = f"The first side to reach {target} wins."
    if tricks_can_win(rules) or rules.failed_bid == "to-defenders":
        reaching = f"The first side to reach {target} wins, even by defending."
    if not rules.defenders_can_win:
        reaching = f"Being on {target} or more wins only for a side that has just made its contract"
        reaching += ", or has just beaten one." if rules.failed_bid == "to-defenders" else "."
    falling = f"A side that falls to −{target} loses."
    if not rules.back_door:
        falling = "However low a side falls, the game goes on."
    return sentences(
        reaching,
        cap_if_any(rules),
        falling if rules.failed_bid == "minus" else "",
        when_both_are_out(rules),
        when_time_runs_out(rules),
    )


def when_both_are_out(rules: Rules) -> str:
    if rules.both_out == "bidder" or rules.deals or not tricks_can_win(rules):
        return ""
    return f"If more than one side reaches {rules.target} on one deal, the highest total wins."


def when_time_runs_out(rules: Rules) -> str:
    if not rules.most_deals:
        return ""
    return f"If nobody has won after {counted(rules.most_deals, 'deal')}, the highest total wins."


def why_game_stands(game: Game, you: int | None = None) -> str:
    """Why the game has been won, or why it goes on, as seat `you` hears it."""
    return standing_in_words(game, lambda side: side_name(game.rules, side, you))


def standing_in_words(game: Game, name_of: Callable[[int], str]) -> str:
    rules, totals, target = game.rules, game.totals, game.rules.target

    def on(side: int) -> str:
        return f"{name_of(side)} is on {signed(totals[side])}"

    winners = listed(map(name_of, game.winners))
    wins = "wins" if len(game.winners) == 1 else "share the win"
    high = [side for side, total in enumerate(totals) if total >= target]
    low = [side for side, total in enumerate(totals) if total <= -target]
    is_highest = bool(game.winners) and totals[game.winners[0]] == max(totals)
    is_by_total = rules.both_out == "higher-total" and rules.defenders_can_win
    is_by_total = is_by_total and is_highest and len(high) > 1
    match game.ending:
        case GameEnd.CONTRACT | GameEnd.DEFENCE if is_by_total:
            reached = f"More than one side has reached {target}"
            return f"{reached}, and with the highest total {winners} {wins}."
        case GameEnd.CONTRACT:
            first = " The contractor is counted first." if len(high) > 1 else ""
            return f"{capital(winners)} made its contract and has reached {target}: it wins.{first}"
        case GameEnd.DEFENCE:
            return sentences(f"{on(game.winners[0])}, and defenders can win, so {winners} {wins}.")
        case GameEnd.FAILED_BID:
            paid = "after being paid for a failed bid"
            return sentences(f"{on(game.winners[0])} {paid}, so {winners} {wins}.")
        case GameEnd.BACK_DOOR:
            return sentences(
                f"{on(low[0])}. At −{target} or below it is out the back door, so {winners} {wins}."
            )
        case GameEnd.LAST_DEAL:
            return f"That was the last deal, and with the highest total {winners} {wins}."
    if rules.deals is not None:
        return f"That was deal {game.played} of {rules.deals}, so you play on, whatever the totals."
    if high:
        return sentences(
            f"{on(high[0])}, but at your table that wins only with a made contract"
            f"{' or a beaten one' if rules.failed_bid == 'to-defenders' else ''}. Play on."
        )
    if low:
        return sentences(f"{on(low[0])}, but your table has no back door. Play on.")
    ends = f"{target} or −{target}" if rules.has_back_door else f"{target}"
    at_the_cap = rules.defence_cap in totals and not tricks_can_win(rules)
    return sentences(
        cap_rule(rules) if at_the_cap else "", f"No side has reached {ends}, so you play on."
    )
