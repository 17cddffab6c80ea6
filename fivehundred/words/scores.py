"""Why a deal scores what it does, and why a game is won or goes on."""

from ..core.english import counted, signed
from ..core.game import Game, GameEnd, total_after
from ..core.rules import Rules
from ..core.scoring import PER_TRICK, NoContract, Outcome, OwnResult, Result
from .claims import Claim, Claims, claim


def contract_name(result: Result | OwnResult) -> str:
    return result.name if isinstance(result, OwnResult) else result.rules.label(result.contract)


def tricks_won(result: Result, side: int) -> Claim:
    return claim("tricks_won", side=side, tricks=result.tricks_of(side))


def _for_tricks(result: Result, side: int) -> Claims:
    rules, contract = result.rules, result.contract
    if rules.defenders_score == "never":
        return [claim("defenders_never_score")]
    if contract.is_misere and rules.misere_defence == "nothing":
        is_paid = rules.failed_bid == "to-defenders"
        return [claim("nothing_for_tricks" if is_paid else "nothing_at_all", contract=contract)]
    if not result.pays_for_tricks:
        return [claim("only_on_defeat", contract=contract)]
    if contract.is_misere and rules.misere_defence == "contractor-tricks":
        kind = "for_the_contractors_tricks"
        return [claim(kind, contract=contract, each=PER_TRICK, tricks=result.tricks)]
    kind = "for_tricks_on_defeat" if rules.defenders_score == "on-defeat" else "for_tricks_always"
    return [claim(kind, each=PER_TRICK), tricks_won(result, side)]


def _for_defending(result: Result, side: int) -> Claims:
    if not result.contract_points(side):
        return _for_tricks(result, side)
    paid = claim("paid_for_beating", contract=result.contract, side=side, value=result.value)
    return [paid, *_for_tricks(result, side)] if result.pays_for_tricks else [paid]


def score_rule(result: Result, side: int) -> Claims:
    """The rule that decides one side's score for a deal, short of the figure itself."""
    if side != result.side:
        return _for_defending(result, side)
    contract, tricks = result.contract, result.tricks
    kept = claim("promised", contract=contract, promised=contract.tricks, side=side, tricks=tricks)
    if not result.made:
        is_free = result.rules.failed_bid == "to-defenders"
        return [kept, claim("failure_is_free" if is_free else "failure_loses")]
    if result.is_slam:
        return [kept, claim("slam", value=result.value)]
    extra = [claim("no_overtricks")] if tricks > contract.tricks else []
    return [kept, claim("scores_its_value"), *extra]


def why_scores(result: Result, side: int) -> Claims:
    is_paid = side != result.side and result.contract_points(side)
    total = claim("score_in_all" if is_paid else "score", points=result.scores[side])
    return [*score_rule(result, side), total]


def is_capped(outcome: Outcome, side: int, before: int) -> bool:
    return total_after(outcome, side, before) != before + outcome.scores[side]


def cap_rule(rules: Rules) -> Claims:
    return [claim("defence_cap", cap=rules.defence_cap)]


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


def cap_if_any(rules: Rules) -> Claims:
    """A cap goes unmentioned where there are no points for it to hold back."""
    return cap_rule(rules) if rules.defence_cap is not None and tricks_are_scored(rules) else []


def ways_to_win(rules: Rules) -> Claims:
    if rules.deals is not None:
        return [claim("set_deals", deals=rules.deals)]
    target, pays = rules.target, rules.failed_bid == "to-defenders"
    kind = "first_to_reach" if rules.defenders_can_win else "must_make_it"
    said = [claim(kind, target=target)]
    if pays or tricks_can_win(rules):
        said.append(claim("even_by_defending" if rules.defenders_can_win else "or_beat_one"))
    said += cap_if_any(rules)
    if not pays:
        said.append(claim("back_door", target=target) if rules.back_door else claim("no_back_door"))
    return [*said, *when_both_are_out(rules), *when_time_runs_out(rules)]


def when_both_are_out(rules: Rules) -> Claims:
    if rules.both_out == "bidder" or rules.deals or not tricks_can_win(rules):
        return []
    return [claim("both_out", target=rules.target)]


def when_time_runs_out(rules: Rules) -> Claims:
    return [claim("time_runs_out", deals=rules.most_deals)] if rules.most_deals else []


def _total(game: Game, side: int) -> Claim:
    return claim("total", side=side, total=game.totals[side])


def _why_won(game: Game) -> Claims:
    rules, totals, target = game.rules, game.totals, game.rules.target
    first, *others = game.winners
    wins = claim("so_share", sides=game.winners) if others else claim("so_wins", side=first)
    if game.ending == GameEnd.LAST_DEAL:
        return [claim("last_deal"), wins]
    if game.ending == GameEnd.BACK_DOOR:
        out = next(side for side, total in enumerate(totals) if total <= -target)
        return [_total(game, out), claim("out_backwards", target=target), wins]
    if game.ending == GameEnd.FAILED_BID:
        return [claim("total_once_paid", side=first, total=totals[first]), wins]
    several_are_out = sum(total >= target for total in totals) > 1
    is_by_total = rules.both_out == "higher-total" and rules.defenders_can_win
    if several_are_out and is_by_total and totals[first] == max(totals):
        return [claim("both_reached", target=target), wins]
    if game.ending == GameEnd.DEFENCE:
        return [_total(game, first), claim("defenders_can_win"), wins]
    tie_break = [claim("contractor_first")] if several_are_out else []
    return [claim("made_and_reached", side=first, target=target), *tie_break]


def why_game_stands(game: Game) -> Claims:
    """Why the game has been won, or why it goes on."""
    rules, totals, target = game.rules, game.totals, game.rules.target
    if game.winners:
        return _why_won(game)
    if rules.deals is not None:
        return [claim("deals_to_go", played=game.played, deals=rules.deals)]
    if max(totals) >= target:
        kind = "needs_a_result" if rules.failed_bid == "to-defenders" else "needs_a_contract"
        return [_total(game, totals.index(max(totals))), claim(kind)]
    if min(totals) <= -target:
        return [_total(game, totals.index(min(totals))), claim("cannot_lose")]
    cap = cap_rule(rules) if rules.defence_cap in totals and not tricks_can_win(rules) else []
    kind = "nobody_is_out" if rules.has_back_door else "nobody_is_there"
    return [*cap, claim(kind, target=target)]
