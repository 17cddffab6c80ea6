"""The template of every claim that the coach makes. `wording` says how the blanks are filled.

What is not certain has "may", "could" or "likely".
"""

_ANY_MOVE = {
    "forced": "the rules allow nothing else.",
    "already_made": "the contract is already made.",
    "already_beaten": "the contract is already beaten.",
    "equals": (
        "{cards} are equals: nobody else can hold a card between them, so they do the same job."
    ),
    "as_good": "{move:doing} is about as good as {other:doing}, going by what you can see.",
    "gamble": "{move:doing} is a gamble, which may do as well as {other:doing}.",
    "does_worse": "{move:doing} loses more than it gains, over the deals that fit what you see.",
    "does_best": "{move:doing} does as well as anything, over the deals that fit what you see.",
    "prefer": "{move:doing} is better.",
    "contrast": "by contrast,",
}

_COUNTING = {
    "count": "with {trumps} as trumps, count {tops} for {cards}, and two for {helpers}: {total}.",
    "count_long": (
        "with {trumps} as trumps, count {tops} for {cards}, {long} for holding {held:trump}, and"
        " two for {helpers}: {total}."
    ),
    "count_length": (
        "with {trumps} as trumps, count {long} for holding {held:trump}, and two for {helpers}:"
        " {total}."
    ),
    "count_nothing": (
        "with {trumps} as trumps you hold no joker, bower or ace, so count only two, for {helpers}."
    ),
    "too_few": "that is too few for {call}, your lowest bid in {trumps}.",
    "must_bid": "the dealer may not pass, so bid {call}, the least in your longest suit.",
    "shows_the_joker": (
        "by your side's convention {call} shows the joker, whatever else you hold. Partner can"
        " then count on it, and choose the suit."
    ),
    "no_joker_to_show": (
        "by your side's convention {call} would show the joker. You do not hold it, and partner"
        " would count on a trick that is not there."
    ),
    "shows_a_card": "{call} also shows your {cards}, by convention.",
    "nothing_to_show": (
        "by your side's convention {call} would show a bower or the ace of {trumps}. You hold"
        " none, and partner would count on one."
    ),
    "partners_joker": "{seat:whose} 6NT shows the joker, which makes {total}.",
    "one_too_few": "that is too few for {call}.",
    "out_of_reach": "no bid in {trumps} is high enough to go over {bid}.",
    "stretch": "with such length, stretch up to two tricks to keep them from {bid}.",
    "can_beat_it": (
        "you hold {cards}, and it takes only {more:trick} to beat {seat:whose} {bid}. Defending"
        " costs you nothing, and should cost them its value."
    ),
    "their_suit": (
        "an opponent has bid {trumps}, your longest suit, so they probably hold the trumps that"
        " you would need."
    ),
    "support": "with {trumps} as trumps, count {tops} for {cards}.",
    "support_long": (
        "with {trumps} as trumps, count {tops} for {cards}, and {long} for other trumps past your"
        " second: {total}."
    ),
    "support_length": "with {trumps} as trumps, count {long} for trumps past your second.",
    "no_support": "with {trumps} as trumps you hold no joker, bower, ace or third trump.",
    "raise_takes": (
        "raising {seat:whose} {bid} to {call} takes {total}, as that bid already expects some help."
    ),
    "raised_already": (
        "that is too few to take {seat:whose} first bid, {bid}, past {call}, which may already"
        " count on your help."
    ),
    "bid_them_already": (
        "you have bid these cards once, in {call}. Their {bid} does not make them any better, so"
        " going over it would count them twice."
    ),
    "stands": (
        "the others have passed, so a pass makes your {bid} the contract. You have bid these cards"
        " once already."
    ),
    "inkle_stands": (
        "nobody has bid over your {bid}, which is an inkle and cannot be the contract. You have"
        " bid these cards once already, so let the deal go."
    ),
    "counted_already": (
        "{seat:whose} {bid} already counts on the cards that you have bid. Going higher would"
        " count them twice."
    ),
    "side_has_it": (
        "{seat:whose} {bid} is the highest bid, and going over it gives your own side a harder"
        " contract."
    ),
    "helps_it": "that bid counts on some help from you, which {cards} can give.",
    "few_dangers": (
        "above a nine you hold only {cards}, and the kitty lets you discard. Your low cards can"
        " play under theirs."
    ),
    "few_dangers_as_dealt": (
        "above a nine you hold only {cards}, so even without the kitty you can hope to play under"
        " every trick."
    ),
    "no_dangers": "you hold nothing above a nine, so you can hope to play under every trick.",
}

_REFINING = {
    "count_gives": "the count gives {call},",
    "count_comes_to": "the count in {trumps} is only {total},",
    "count_stretches": "with long trumps the count would stretch past its total, to {call},",
    "count_leaves_it": "the count would leave your own side's {bid} alone,",
    "their_game": "but it ignores the score: the opponents win the game if they make {bid}.",
    "our_game": "but it ignores the score: making {call} is enough to win you the game.",
    "score_risk": (
        "but it ignores the score, at which a bid stands to lose more of the game than it gains."
    ),
    "inkle": "but {call} is an inkle: it shows your side a suit, and cannot be the contract.",
    "high_cards": "but it leaves out no-trumps, where kings win too.",
    "fewer_tricks": "but {call} is high enough, and needs {fewer:trick} fewer.",
    "count_no_trumps": "in no-trumps, count {tops} for {cards}, and two for {helpers}: {total}.",
    "count_no_trumps_long": (
        "count {tops} for {cards}, {long} for holding {held} {suit}, and two for {helpers}:"
        " {total}."
    ),
    "kings_may_lose": "a king without its ace may lose, so {call} is enough.",
    "no_trump_support": (
        "but {seat:whose} {bid} expects only a trick or two from you, and {cards} may win {tops}."
    ),
    "low_in_every_suit": (
        "the count can miss a misère: your lowest in each suit, {lows}, can duck most leads."
    ),
    "discard_dangers": "the kitty lets you discard dangers such as {top}.",
    "shelter": "{low} can be played first, to shelter {top}.",
    "sacrifice": (
        "but it ignores what {seat:whose} {bid} would score. Your {call} may well fail, and on"
        " average should still cost less."
    ),
    "fit": (
        "but it undervalues a fit: {seat:who} has bid {trumps} and you hold {held:trump}, which"
        " leaves the opponents few."
    ),
    "fit_competes": (
        "but {seat:who} has bid {trumps} and you hold {held:trump}. With so many between you,"
        " stretch to keep the opponents from {bid}."
    ),
    "kings": "but it leaves out {cards}: a high trump, or a king beside its ace, often wins too.",
    "own_suit": "but you have a better suit.",
    "may_win_too": "{cards} may win too.",
    "side_suit": (
        "but it leaves out your {held} {suit}, headed by {top}. Once {trumps} are drawn as trumps,"
        " the small ones can win too."
    ),
    "shortage": (
        "but it leaves out ruffs. With {trumps} as trumps you hold {held:trump}, and the kitty"
        " should leave you no {suit}."
    ),
    "likely_to_make": (
        "but {held:trump} in {trumps}, with {cards}, make {call} more often than not."
    ),
    "strong_partner": (
        "but {seat:whose} {bid} shows more help than the count allows for, and with {trumps} as"
        " trumps you add {cards}."
    ),
    "worth_competing": (
        "but {held:trump} in {trumps}, with {cards}, make {call} more often than not. That beats"
        " letting {seat:who} play {bid}."
    ),
    "let_it_fail": (
        "but {seat:whose} {bid} is likely to fail, which costs them points at no risk to you."
    ),
    "against_it": "you hold {cards} to beat it with, and it takes {more:trick}.",
    "ours_already": (
        "but your side already has {bid}. A higher bid adds little to its {points:#} points, and"
        " puts them all at risk."
    ),
    "weak_trumps": (
        "but it ignores the top trumps that you lack: with {trumps} as trumps, {cards} could each"
        " take a trick from you."
    ),
    "their_strength": (
        "but {seat:whose} {bid} shows high cards against you, so the two tricks that you add are"
        " less likely."
    ),
    "too_many_losers": (
        "but that bid can afford to lose {spare:trick}, and {cards} could each lose one."
    ),
    "leaves_room_for": (
        "but that bid can afford to lose {spare:trick}, and {cards} may be against you. {call}"
        " still shows your support, and leaves more room."
    ),
    "unsafe_suit": (
        "but it misses that even your lowest {suit:one} is {low}. Unless the whole suit can be"
        " discarded, a lower lead could force you to win."
    ),
    "too_risky": "but on hands like this, that bid loses more when it fails than it gains.",
}

_WRONG_CALLS = {
    "unbid": "a pass leaves the choice of trumps, and the points for a contract, to others.",
    "unraised": "a pass leaves your side in {bid}, for only {points:#} points.",
    "overbid": "{call} needs {more} more, and a failed bid {price}.",
    "short_in_no_trumps": "{call} needs {more} more, with no trumps to ruff their long suits.",
    "underbid": "{call} is worth only {points:#}, when your tricks can earn a higher bid's points.",
    "shorter_trumps": (
        "{call} gives you {held:trump}, and {other} would give you {longer}, counting any bowers."
        " Long trumps win tricks when the others have run out."
    ),
    "leaves_the_fit": (
        "{call} leaves {seat:whose} {trumps}, where you hold {held:trump}. With trumps in both"
        " your hands, the opponents have few."
    ),
    "pays_less": "{call} scores {points:#}. {other} scores more, and needs no more tricks.",
    "too_high": (
        "{call} can afford to lose {spare:trick}, and you hold no ace of {suits:or}, where the"
        " opponents could win several."
    ),
    "no_stopper": (
        "at no-trumps you cannot ruff, and you hold no ace of {suits:or}. The opponents could win"
        " trick after trick there."
    ),
    "trap_suit": (
        "one trick loses a misère, and your lowest {suit:one} is {low}. A lower lead could force"
        " you to win."
    ),
    "many_dangers": (
        "one trick loses a misère, and above a nine you hold {cards}. Once your low cards have"
        " gone, such a card could be forced to win."
    ),
    "only_an_inkle": "{call} is an inkle, which cannot be the contract, and so scores nothing.",
    "wins_less": "{call} can win the game, but another call does so more often.",
    "cannot_win": (
        "{call} does not win you the game on this deal, as it scores too little or fails."
    ),
    "enough_to_win": "{call} is enough to win the game, and points beyond that are worth nothing.",
}

_DISCARDING = {
    "void": (
        "this leaves you no {suits:or}, so you can ruff the first round, where you might have lost"
        " it."
    ),
    "losers_go": "{cards} can all be beaten, so they seldom win.",
    "bare_top": (
        "this leaves {top} alone in {suit}, so it wins the first round and you can ruff the second."
    ),
    "keep_trumps": "keep every trump, as even a small one can win a trick.",
    "keep_length": "keep all {held} {suit}: once the others have run out, the small ones can win.",
    "joker_goes": "{cards} would beat any card of any suit, and one trick loses a misère.",
    "joker_stays": "the joker can stay: once nominated, it can be thrown away.",
    "misere_void": (
        "this leaves you no {suits:or}. A lead of a suit that you lack cannot trap you, and lets"
        " you throw a high card."
    ),
    "highest_go": (
        "high cards such as {top} could be forced to win, so keep the low ones to duck with."
    ),
    "unsheltered": (
        "{top} has {held:lower card} of yours to shelter it in {suit}, so it could be forced to"
        " win. One trick loses a misère."
    ),
    "free_joker": "with no suit, the joker can take a trick in a suit that you have run out of.",
    "untied_joker": "with no suit, the joker is not tied to any one of them.",
    "joker_to_throw": (
        "with no suit the joker must win a trick. As a {suit:one} it can be thrown away."
    ),
    "joker_heads": (
        "you hold {held:card} in {suit}. As the highest of them, the joker draws theirs, so that"
        " your lower ones may win."
    ),
    "joker_stops": (
        "you hold {held:card} in {suit}, so that is the suit that the joker is needed to stop."
    ),
    "joker_tied": (
        "as a {suit:one}, the joker cannot stop {other}, where you have no stopper. Once the"
        " defenders lead those, they may run the whole suit."
    ),
    "discards_a_trump": "{card} is a trump, and even a small trump can win a trick.",
    "keeps_a_suit": (
        "this keeps {cards}, so you must follow to {suit}, and may lose the trick. With none, you"
        " could ruff."
    ),
}

_FOLLOWING = {
    "cannot_beat": "no {suit:one} of yours beats {best}, so lose as cheaply as you can.",
    "friend_is_winning": "{seat:who} is winning with {best}, so a high card may be wasted.",
    "friend_to_play": "{seat:who} plays after you, and may beat {best} without your help.",
    "keep_top": "keep {top}: {no_foe} has a higher {suit:one}, so it may win later.",
    "keep_higher": "keep {top}, which has more chance than {card} of winning later.",
    "could_be_caught": "played now, {top} could lose to {high}.",
    "hold_up": (
        "let {best} go: {top} can still take a later {suit:one} trick, and the lead with it."
    ),
    "unblock": (
        "kept for later, {card} could win a trick, and cut {seat:who} off from lower {suit}."
    ),
    "signal": (
        "by convention, {card} under your partner's lead asks for another {suit:one}. You want"
        " one, as you hold {top}."
    ),
    "setting_trick": (
        "one more trick beats {contract}, and {card} makes sure of this one. Take no risk."
    ),
    "making_trick": (
        "one more trick makes {contract}, and {card} makes sure of this one. Take no risk."
    ),
    "enough": "{no_foe} plays after you, and {card} is enough to beat {best}.",
    "last_to_play": (
        "{no_foe} plays after you, so {card}, which beats {best}, is sure of the trick."
    ),
    "may_not_again": "it may not get so safe a chance again.",
    "highest_to_come": "{card} beats {best}, and {no_foe} still to play has a higher {suit:one}.",
    "make_them_pay": "{card} beats {best}, so they must spend a better card or lose the trick.",
    "low_and_wait": (
        "others play after you, so a high card now could be wasted. Your lowest, {card}, beats"
        " {best} anyway."
    ),
    "lower_could_lose": "{low} could be beaten by {high}.",
    "low_gives_it": "{low} could let {best} win, where {card} captures it.",
    "shut_out": (
        "{best} is {seat:whose}, but {they} still to play could beat it with {high}, which {card}"
        " shuts out."
    ),
    "must_overtake": "every card that you may play beats {seat:whose} {best}, so spend the lowest.",
    "take_the_lead": "{best} is {seat:whose}, but beating it puts you on lead to play {top}.",
    "cheap_overtake": (
        "{best} is {seat:whose}, but you keep {top}, which is then as good as {card}. So"
        " overtaking costs little, and puts you on lead."
    ),
    "overtake_to_cash": (
        "{best} is {seat:whose}, but your {top} is as good as {card}. So overtake, and you are on"
        " lead to play {top}, which might otherwise have to wait."
    ),
    "ruff": (
        "you have no {suit}, so {card} can ruff, and beats {best}. Throwing a card would leave"
        " them winning."
    ),
    "free_ruff": "this table lets you play {card} though you can follow suit, and it beats {best}.",
    "ruff_high": (
        "{they} still to play could overruff {low} with {high}, which does not beat {card}."
    ),
    "joker_takes": (
        "you have no {suit}, so {card} can beat {best}. That stops their suit, and wins you the"
        " lead."
    ),
    "throw_a_loser": (
        "you cannot win this trick, so throw from any suit that is too short and too low to"
        " outlast the top cards, as your {suit} are against {high}."
    ),
    "one_suit_left": "you cannot win this trick, and hold only {suit}, so throw the lowest.",
    "spare_by_top": (
        "you cannot win this trick. {top} stops {suit} without help, and {card} is your {suit:one}"
        " least likely to win."
    ),
    "spare_guard": (
        "you cannot win this trick. {top} has more {suit} beside it than it needs as guards, so"
        " {card} can go."
    ),
    "poorest_suit": (
        "you cannot win this trick. Your {suit} are headed only by {top}, so they are your suit"
        " least likely to bring one."
    ),
    "weakest": "you cannot win this trick, and {high} is still out to beat {card}.",
    "cannot_be_led": (
        "you cannot win this trick. {seat:who} is winning it, and has no {suit} to lead next, so"
        " keep your cards in the suits that they may hold."
    ),
    "spare_winner": (
        "you cannot win this trick. {card} and {top} are both winners, so one can go and still"
        " leave you the top {suit:one}."
    ),
    "throw_lowest": (
        "you cannot win this trick, and something must go. {card} would win only if {suit} were"
        " led in time."
    ),
    "throw_to_ruff": "throw your last {suit:one}, and you can ruff when {suit} are led.",
    "save_the_trump": "{seat:who} is winning with {best}, so save {top} for a trick of its own.",
    "loser_instead": "{top} may win a later trick anyway, so use this one to be rid of {card}.",
    "only_trumps": "you hold only trumps, and cannot use one here, so spend the lowest.",
    "keep_guard": "keep {guard} beside {top}, which could otherwise fall under {high}.",
    "keep_guards": "keep your {held} {suit} together, so that {top} outlasts {cards}.",
    "guard_goes": "{card} was guarding {top}, but you can no longer keep every guard and winner.",
}

_LEADING = {
    "top_trump": "{no_foe} can beat {card}, and each who has a trump must play one.",
    "protects": "once theirs have gone, they cannot ruff your {cards}.",
    "last_trump": "if an opponent has the last trump, {high}, it then cannot ruff your {top}.",
    "outlasts": "once theirs have gone, even your {low} is sure to win.",
    "drawn_trumps": "a trump that has been drawn cannot ruff later.",
    "only_the_joker": (
        "only the joker beats {card} in {suit}. It wins a trick whenever it is played, so make it"
        " take an early one."
    ),
    "drive_out": (
        "{card} and {top} are equals, beaten in {suit} only by {cards}. Spend one to drive out"
        " what beats them, and the other moves up."
    ),
    "sides_trumps": (
        "your side chose the trump suit, so the contractor should hold high trumps. Leading {card}"
        " draws the opponents' before they can ruff."
    ),
    "safe_trump": (
        "{card} is a trump, so it opens up none of your other suits, and a trump that it draws"
        " cannot ruff later."
    ),
    "low_trump": (
        "{card} may lose, but everyone who has a trump must play one, and {top} is kept for a"
        " later round."
    ),
    "losing_trump": "{card} may lose, but each opponent who has a trump must play one.",
    "all_winners": "{no_foe} can beat any card that you have left, so take them one by one.",
    "squeeze": (
        "{no_foe} has a trump left, so they must throw cards on {card}, perhaps the one that beats"
        " your {top}."
    ),
    "sure_trump": "{no_foe} has a trump left, so they cannot beat {card}, and you keep the lead.",
    "cash_before_ruff": (
        "{no_foe} has a higher {suit:one} than {card}. Take it now, as waiting gives them time to"
        " run out and ruff it."
    ),
    "cash_sure": "{no_foe} can beat {card}, so it takes a trick and keeps you the lead.",
    "cash_but_for": (
        "only {ruffer} can beat {card}, so it should take a trick and keep you the lead."
    ),
    "from_a_run": (
        "after {card} you still hold the top {suit:one}. Keep {top}, your only stopper in its"
        " suit, to win the lead back."
    ),
    "runs_the_suit": "each round also uses up their {suit}, so that your small ones may win.",
    "only_chance": "take it now, as you may never get the lead back, or a {suit:one} lead to win.",
    "trumps_are_drawn": "their trumps have gone, so turn to your other suits.",
    "stop_drawing": "stop drawing trumps, and keep {top} to win the lead back.",
    "stop_outranked": (
        "stop drawing trumps: you have only {held} left, and {high} is out to beat them."
    ),
    "leave_the_master": (
        "stop drawing trumps: they can hold only {high}, which wins whenever it is played."
    ),
    "wins_or_costs_a_trump": (
        "few {suit} are left, so {card} may be ruffed. But it either wins or costs them a trump."
    ),
    "ruff_or_throw": (
        "{seat:who} has no {suit} left, and so may ruff {card} if need be, or throw a loser on it."
    ),
    "force_a_ruff": (
        "{seat:who} has no {suit} left, and must spend {ruffer} to win this, which then cannot win"
        " a later trick."
    ),
    "may_force_a_ruff": (
        "{seat:who} has no {suit} left. They must spend {ruffer} on this trick, which then cannot"
        " win a later one, or hope that another opponent beats {card}."
    ),
    "give_a_ruff": "{seat:who} has no {suit} left, so even {card} may bring a trick, by a ruff.",
    "singleton": "{card} is your only {suit:one}: once it has gone, you can ruff {suit}.",
    "last_loser": (
        "{card} is your only card outside trumps. Lose it now, and they must lead to your trumps."
    ),
    "answer_signal": (
        "{seat:who} played {low} under your lead. By convention that asks for another {suit:one}."
    ),
    "partner_led": (
        "{seat:who} led {suit} earlier, and so may hold a winner there for {card} to reach."
    ),
    "partner_bid": "{seat:who} bid {suit}, and so may hold a winner there for {card} to reach.",
    "long_suit": (
        "you hold {held} {suit}. Each round uses up theirs, and once those have gone your last"
        " ones can win."
    ),
    "lead_through": (
        "the contractor must choose a card before {seat:who}, who can then win as cheaply as"
        " possible, or save a high card."
    ),
    "nothing_to_lose": (
        "{card} is unlikely to win whenever it is played, so leading it costs little."
    ),
    "too_few_winners": (
        "your winners are too few, as {us} must win {more:more trick}. Lose one now with {card},"
        " and keep {top} to win the lead back."
    ),
    "wait_with": "let others lead {suit}: your {top} has more chance once {high} has been played.",
    "would_be_ruffed": "{top} must wait, as {seat:who} has no {suit} and could ruff it.",
    "keep_to_ruff": "keep your trumps to ruff with.",
    "low_from": (
        "lead low, and keep {top}, which will be the top {suit:one} once {high} has been played."
    ),
    "second_best": "in {suit} only {high} beats {card}, so it wins or drives that out.",
    "joker_lead": (
        "{card} keeps you the lead, and naming {suit} draws one from everyone who has one."
    ),
    "joker_wins": "{card} cannot lose, so you keep the lead.",
    "promotes": "your small ones can then win sooner.",
    "can_spare_joker": "you can spare it, as {cards} can win the lead back.",
}

_MISERE = {
    "duck_high": (
        "{card} is your highest {suit:one} that loses to {best}. Be rid of it now, and keep {low}"
        " to get under a later lead."
    ),
    "only_duck": "{card} stays under {best}. {top} would go over, and one trick loses a misère.",
    "shed": (
        "you cannot follow suit, so {card} cannot win. Be rid of it, as a lower {suit:one} led"
        " later could force it to."
    ),
    "shed_bare": (
        "you cannot follow suit, so {card} cannot win. Be rid of it, as you hold no lower"
        " {suit:one} to duck with."
    ),
    "no_way_under": (
        "you play last, and every {suit:one} of yours beats {best}. So you win this trick"
        " whichever you play, and one trick loses a misère."
    ),
    "shed_last": (
        "you cannot follow suit, so {card} cannot win. With no {suit} left, you can throw another"
        " card when they are led."
    ),
    "over_but_low": (
        "you must go over {best}, so do it as low as you can: a later card may be higher."
    ),
    "over_anyway": "you must go over {best} anyway, so be rid of your highest, and keep {low}.",
    "lead_lowest": (
        "{card} is your lowest {suit:one}, so an opponent will probably have to beat it."
    ),
    "lead_while_covered": (
        "lead {card} while higher {suit} are out to beat it, and keep {low} to get under a later"
        " lead."
    ),
    "lowest_out": (
        "every {suit:one} that is out beats {card}, so an opponent who follows suit must take the"
        " trick."
    ),
    "lead_the_danger": (
        "{low} is out, and could get under {card} later. Lead it now, while higher {suit} are out"
        " to beat it."
    ),
    "stay_under": "{seat:who} is winning with {best}. Stay under it: that trick beats the misère.",
    "contractor_is_safe": (
        "the contractor cannot be caught in this trick, so be rid of {card}. Keep {low} to get"
        " under them later."
    ),
    "no_higher": (
        "the contractor must get under {best}, and {card} makes that no easier. Keep {low} to"
        " catch them later."
    ),
    "little_room": (
        "the contractor escapes by playing under the trick's highest card, so keep that low:"
        " {card} is your lowest {suit:one}."
    ),
    "throw_high": "only low cards catch a misère, so throw {card}, your highest {suit:one}.",
    "cannot_catch": (
        "the contractor has no {suit}, so {card} can never catch them. Keep the suits that they"
        " hold."
    ),
    "nothing_to_catch": (
        "the contractor has no {suit} to be caught with, so all that this trick settles is"
        " who leads next."
    ),
    "wait_to_catch": (
        "the contractor has no {suit}, and must throw a card. Any suit of theirs that you could"
        " lead, they can still get under."
    ),
    "caught": "the contractor's lowest {suit:one} is {low}, so they must go over {card}.",
    "take_an_exit": (
        "the contractor must follow with a {suit:one}, and then has one fewer to escape with."
    ),
    "strips_shelter": (
        "the contractor's {top} is sheltered only by {cards}. Each {suit:one} lead takes one away,"
        " until {top} can be caught."
    ),
    "lead_and_keep": (
        "{card} makes the contractor spend a {suit:one}, if they can. Keep {low} to catch a later"
        " one."
    ),
    "goes_over": "{card} would go over {best}, and one trick loses a misère. You can stay under.",
    "spends_low": (
        "{card} is your way under a later {suit:one} lead. Without it, {top} could be forced to"
        " win."
    ),
    "keeps_danger": (
        "{move:doing} keeps {top}, with too few lower {suit} to get under every lead, so it could"
        " be forced to win. One trick loses a misère."
    ),
    "lead_would_win": (
        "{no_foe} has a higher {suit:one}, so {card} would win, and one trick loses a misère."
    ),
    "safe_later": (
        "{card} will be as safe later. Use the lead to be rid of {top}, while higher {suit} are"
        " out to beat it."
    ),
    "easily_ducked": (
        "they may all be able to play under {card}, and one trick loses a misère. Fewer cards can"
        " get under {low}."
    ),
    "rescues": "{card} would go over {seat:whose} {best}, and save them from winning the trick.",
    "leaves_room": (
        "{card} leaves the contractor more room to play under it than a lower card does."
    ),
    "spends_catcher": "{card} may be needed later, to get under a {suit:one} of the contractor's.",
    "free_throw": "the contractor has no {suit}, so {card} would let them throw a dangerous card.",
}

_WRONG_CARDS = {
    "wasted_on_friend": (
        "{seat:who} is already winning with {best}, so {card} would be spent on a trick that may"
        " not need it."
    ),
    "lets_them_win": "{card} would leave {seat:who} winning with {best}, which you can beat.",
    "leaves_exposed": (
        "{card} would leave {best} open to {high}, which {they} still to play may hold."
    ),
    "leaves_the_lead": "{card} would leave the lead with {seat:who}, who may not find your {top}.",
    "overspends": (
        "{card} is more than it takes to beat {best}, and could win another trick if kept."
    ),
    "too_low": "{card} beats {best}, but {they} still to play could beat it with {high}.",
    "too_soon": "{card} may win a later trick anyway, and spent now it cannot win the lead back.",
    "wasted": "{card} cannot beat {best}, so it would be wasted. Kept, it may win a later trick.",
    "throws_top": "{no_foe} has a higher {suit:one} than {card}, so throwing it may cost a trick.",
    "unguards": "{card} guards your {top}, which could otherwise fall under {high}.",
    "shortens": (
        "throwing {card} shortens your {held} {suit}, and the last of a long suit can win once the"
        " others run out."
    ),
    "throws_better": (
        "only {higher} can beat {card} in its suit, so it is likelier to win than {low}."
    ),
    "beside_a_top": (
        "{card} lies beside your {top}, and may win once that has drawn their {suit}. {low} has no"
        " such help."
    ),
    "misses_void": "{card} would leave you {low}. Throw that, and you can ruff {suit}.",
    "throws_stopper": "{card} may be needed to beat a lower {suit:one} that they lead later.",
    "ruffed_itself": "{card} could be ruffed while they may hold trumps. Draw those first.",
    "leaves_trumps": "{card} draws no trumps, so your {top} may be ruffed. Draw trumps first.",
    "gives_up_lead": (
        "{card} may give up the lead and draws no trumps, so their small ones may ruff. Draw"
        " trumps first."
    ),
    "underleads": "{card} could lose to {high}, on a trick that your {top} would win.",
    "too_cheap": (
        "{card} lets them win cheaply, with a card such as {low}. Lead {top}, and they must spend"
        " {high}."
    ),
    "leads_into": (
        "{card} could fall to {high}. Lead lower to draw that out, and {card} may win later."
    ),
    "wastes_high": (
        "{card} could fall to {cards}. A low {suit:one} works on the suit as well, and keeps"
        " {card} to win after them."
    ),
    "spends_control": (
        "{card} is your way to win the lead back. Led now, it draws only small cards: lose the"
        " tricks that you must first."
    ),
    "spends_trump": "leading {card} spends a trump that could ruff, or win the lead back.",
    "spends_joker": (
        "kept back, the joker can stop a suit that you run out of, and win you the lead. Let other"
        " cards do this job."
    ),
    "trumps_too_soon": (
        "your {held} {suit} need setting up first, and you need trumps such as {card} to win the"
        " lead back while you do it."
    ),
    "before_winners": (
        "{card} may lose the lead before you have taken {top}, which then may never win."
    ),
    "leaves_a_suit_open": (
        "{card} may lose the lead while you cannot stop {other}. The opponents could run that suit"
        " before you have taken {top}."
    ),
    "short_suit": (
        "{card} works on {suit}, where you hold only {held:card}. Start on a longer suit, whose"
        " last cards can win."
    ),
    "likelier_ruffed": (
        "fewer {suit} than {other} are unseen, so an opponent is likelier to have none, and to"
        " take {card} with {ruffer}."
    ),
    "opens_suit": "leading {suit} yourself exposes your {top} to {high}. Let others lead them.",
    "names_short_suit": (
        "naming {suit} sets up little, as you hold {held:card} there. Name a longer suit, so that"
        " the cards drawn bring yours nearer to winning."
    ),
    "may_be_ruffed": "after {card}, your {top} may be ruffed.",
    "may_fall": "after {card}, your {top} may fall to {high}.",
}

_ENDINGS = {
    "lie_like_this": "if the cards lie like this,",
    "works": "{move:play} works. By contrast,",
    "always_works": "{move:play} always works.",
    "lie_badly": "if the cards lie badly,",
    "needs_a_guess": "after {move:play} you need a good guess, or help.",
    "sure_line": "{move:play} works in all {ways:#} ways that the cards could lie.",
    "only_layout": "{move:play} works in the one way that the cards could lie.",
    "cannot_be_stopped": "after {move:play}, even best play cannot stop you.",
    "also_right": "you could also start with {moves:or}.",
    "finesse": (
        "{seat:who} has {high}, but plays before {friend:who}. So {low} wins, and {top} is kept"
        " for later."
    ),
    "throw_in": (
        "{card} gives {seat:who} the lead with only {suits} to play, and that lead gives you a"
        " trick."
    ),
    "forces": "{seat:who} has to spend {high} to beat {card}.",
    "drives_out": "{card} drives out {high}, so that {top} can win later.",
    "draws": "{card} draws {cards}.",
    "lets_ruff": "{card} lets {seat:who} ruff with {high}.",
}

# What goes wrong after a card, with best play. Each is followed by a claim that says what to do.
_LINES_OF_PLAY = {
    "winner_thrown": (
        "throwing {move:play} gives up a winner, as {no_foe} has a higher {suit:one}."
    ),
    "long_card_thrown": (
        "throwing {move:play} gives up a late trick, which it wins once their higher {suit} have"
        " gone."
    ),
    "stopper_thrown": (
        "{move:play} is needed later, to beat {seat:whose} {high}, which wins without it."
    ),
    "lets_them_throw": (
        "after {move:play}, {seat:who} gets to throw {cards}, and can then take {owner:whose}"
        " {top} with {high}."
    ),
    "make_them_follow": "after {other:play}, they still have to follow suit to {top}.",
    "forces_our_trump": (
        "{move:play} makes {friend:who} ruff with {high}, which is needed to win the lead back"
        " later, and reach {top}."
    ),
    "opens_it_yourself": (
        "leading {suit} yourself loses {top} to {high}. Put {seat:who} on lead with {other:play}:"
        " they must lead {suit}, and {top} wins."
    ),
    "runs_into_ruff": "{seat:who} cannot follow to {move:play}, and takes it with {high}.",
    "runs_into": "{move:play} loses to {seat:whose} {high}, and is wasted.",
    "crashes": "after {move:play}, {top} and {high} fall on one trick, when they could win two.",
    "overtaken": (
        "after {move:play}, {top} wins nothing, as your own side has to beat it with {high}."
    ),
    "trick_let_go": (
        "{move:play} lets {seat:who} win this trick with {high}, when {top} could take it."
    ),
    "no_trick_to_spare": (
        "even with best play you lose to {cards} later, so you cannot spare this trick."
    ),
    "needs_them_all": "you need every trick, so take this one.",
    "win_instead": "take this trick with {top}, and keep {move:play} for later.",
    "wins_anyway": "{high} takes this trick anyway, so play low, and {move:play} wins later.",
    "gives_up_the_lead": (
        "{move:play} loses the lead to {seat:whose} {high}, and {owner:whose} {top} then wins"
        " nothing."
    ),
    "escapes_capture": (
        "after {move:play}, {seat:whose} {high} wins a trick. Play {suit} high now, and it falls"
        " under {top}."
    ),
    "one_short": (
        "throwing {move:play} leaves your {suit} one short, so {top} never gets to win. Keep the"
        " length of a suit that can bring a trick."
    ),
    "blocks": (
        "after {move:play}, your {high} blocks {suit}: you have to win with it, and {owner:whose}"
        " {top} never makes a trick. Get it out of the way."
    ),
    "wrong_hand": (
        "{move:play} leaves {seat:who} on lead, when the lead is needed by {friend:who}, to play"
        " {top}."
    ),
    "wrong_hand_to_lead": (
        "{move:play} leaves {seat:who} on lead, when the lead is needed by {friend:who}, to play"
        " {suit} up to {owner:whose} {top}."
    ),
    "wins_cheaply": (
        "{move:play} lets {seat:who} win cheaply with {high}, and {top} takes another trick later."
        " Play high enough to force {top} out now."
    ),
    "win_apart": (
        "after {move:play}, their {top} and {high} win a trick each. Lead {suit} now, and the two"
        " fall on one trick."
    ),
    "no_squeeze": (
        "after {move:play}, {owner:whose} {top} wins nothing. Lead {high} first, and {seat:who}"
        " has to throw a card that they need."
    ),
    "wrong_hand_to_ruff": (
        "{move:play} leaves {seat:who} on lead, when the lead is needed by {friend:who}, to play a"
        " {suit:one} for {owner:who} to ruff with {top}."
    ),
    "overtake_it": (
        "{move:play} leaves {seat:who} on lead, and you never make both it and {top}. Overtake"
        " with {top}, and {move:play} wins next."
    ),
    "not_set_up": (
        "after {move:play}, {owner:whose} {top} wins nothing. It wins only once {high} has gone,"
        " so drive that out first."
    ),
    "is_the_way_back": "{move:play} then wins the lead back.",
    "entry_spent": (
        "{move:play} is your way to win the lead later, and reach {owner:whose} {top}. Spend it"
        " now, and {top} wins nothing."
    ),
    "way_to_partner": (
        "{move:play} is needed later, as your lead to {owner:whose} {top}, which otherwise wins"
        " nothing."
    ),
    "is_the_exit": (
        "{move:play} is needed later, to put {seat:who} on lead. Their next card then gives"
        " {owner:whose} {top} a trick."
    ),
    "let_them_lead": (
        "after {move:play}, {owner:whose} {top} wins nothing. Let {seat:who} win this trick and"
        " have to lead, and it does."
    ),
    "draw_the_ruffer": "draw {high} first, while you can beat it.",
    "play_it_now": "play {suit} now, while you have the lead.",
    "must_follow_to_it": "lead {suit} instead: {seat:who} must follow, so {top} wins.",
    "need_not_lead_it": "they need not lead {suit} for you, so lead one now.",
    "cannot_lead_it": "they have no {suit} to lead to it, so you must lead one now.",
    "spent_early": (
        "{move:play} is needed for a later trick, and {friend:whose} {top} wins this one."
    ),
    "is_ruffed": "after {move:play}, {seat:who} gets to take {owner:whose} {top} with {high}.",
    "guard_thrown": "{move:play} guards {top}, which otherwise falls under {seat:whose} {high}.",
    "falls": "after {move:play}, {owner:whose} {top} falls under {seat:whose} {high}.",
    "stranded": "after {move:play}, {owner:whose} {top} never gets to win, and is thrown away.",
    "draw_it_first": "draw that trump first, and {top} wins.",
    "take_it_first": "take {top} first, while they must still follow suit.",
    "drive_it_out": "{top} wins once {high} has gone, so make that go first.",
    "play_after_it": "{top} wins only if {seat:who} has to play before it.",
    "ruffs_apart": "{top} can win a trick of its own, by ruffing {suit}.",
    "unblock_first": "get {high} out of the way first, and {top} wins a trick of its own.",
    "wins_at_once": (
        "{move:play} wins this trick, as nobody has to beat it. One trick loses a misère."
    ),
    "trapped": "after {move:play}, {top} is forced to win when {suit} are led.",
    "trapped_by": "after {move:play}, {seat:who} gets {low} under {top}, which is forced to win.",
    "shed_it_now": "this trick is the safe moment to be rid of {top}.",
    "needed_to_duck": "{move:play} is the card that gets under that lead.",
    "ducks_later": (
        "{move:play} is needed later, to get under {high}. Be rid of {top} now, while it cannot"
        " win."
    ),
    "shed_it_later": "otherwise {top} can go safely on {high}.",
    "throws_danger": "after {move:play}, {seat:who} throws {top} on a {suit:one} lead.",
    "slips_under": "after {move:play}, {seat:who} slips {top} under {high}.",
    "keeps_a_blocker": (
        "{move:play} leaves you {high}, which would have to go over {seat:whose} {top} and save"
        " them. Be rid of it now."
    ),
    "spends_the_catcher": (
        "{move:play} is the card to get under {seat:whose} {top} later. Spend it now, and {top}"
        " escapes."
    ),
    "spends_a_catcher": (
        "{move:play} is needed later, to get under {seat:who}. Spend it now, and they can lose"
        " every trick."
    ),
    "in_the_way": (
        "after {move:play}, {friend:whose} {high} is in the way: it would go over {seat:whose}"
        " {top}, and save them."
    ),
    "clear_it_first": "be rid of {high} first, on a {suit:one} lead.",
    "way_to_catch": (
        "{move:play} is needed later to put {friend:who} on lead, to play {low} under {seat:whose}"
        " {top}."
    ),
    "wrong_catcher": (
        "{move:play} leaves {leader:who} on lead, when the lead is needed by {friend:who}, to play"
        " {low} under {seat:whose} {top}."
    ),
    "gives_a_throw": "{seat:who} has no {suit}, so {move:play} lets them throw {top}.",
    "catch_it": "that is the card to catch, by getting {low} under it.",
}

_PLANS = {
    "needs_to_make": "{us} must win {more:more trick} to make {contract}.",
    "needs_to_beat": "{us} must win {more:more trick} to beat {contract}.",
    "every_trick_scores": "there is no contract, so win all the tricks that you can.",
    "must_lose": "you must lose every trick.",
    "must_catch": "one trick for the contractor beats {contract}.",
    "past_catching": (
        "the contractor's cards are the lowest of their suits, so none can be made to win,"
        " whatever you play."
    ),
    "winners": "count on {cards}, as {no_foe} has higher in the same suit.",
    "no_winners": "you hold no top card yet.",
    "trump_length": "you hold {held:trump}, and the opponents at most {most}.",
    "losers": "you are likely to lose {cards}.",
    "dangers": (
        "you could be forced to win with {cards}: be rid of such a card whenever it cannot win."
    ),
    "catchers": "keep {cards}, your lowest, to get under the contractor.",
    "first": "first, {move:order}.",
}

_FIGURES = {
    "contract_chance": "the contract is made on {chance} of the deals that fit what you see.",
    "bid_chance": "hands like this make {call} {chance} of the time.",
    "standing_chance": "{seat:whose} {bid} should make {chance} of the time.",
    "about_as_well": "{moves:doing any} would do about as well.",
    "may_do_as_well": "{move:doing} is a gamble that may do as well.",
    "going_by_sight": "going by what you can see,",
    "costs_points": "{move:doing} is about {points:#} points worse than the best, on average.",
    "costs_the_game": "{move:doing} hurts your chances of winning the game.",
    "looks_costly": "{move:doing} looks costly.",
    "unbeaten": "over {deals:#} deals, none of the likely choices did better than {move}.",
    "too_close": "over {deals:#} deals, {move} was too close to {other} to tell them apart.",
    "sound_but_behind": (
        "{move} is sound. Over {deals:#} deals, {other} did better, by {gap:#} ± {margin:#} {unit}."
    ),
    "averaged_less": (
        "over {deals:#} deals, {move} averaged {gap:#} ± {margin:#} {unit} less than the best."
    ),
    "how_often_made": "{seat:whose} contract, {contract}, was made in {chance:.0%} of them.",
    "unless_outbid": ", if nobody outbid it.",
    "flattered_misere": (
        "it does well here only because these computer players handle a misère badly."
    ),
    "untrustworthy_six": (
        "it may do no harm on these cards, but partner could not trust your next six."
    ),
}

_LOOKING_BACK = {
    "coachs_choice": "{move:doing} is the coach's choice too.",
    "coach_is_unsure": (
        "the coach's choice is {other:doing}, but it cannot be sure that {move:doing} is worse."
    ),
    "instead": "instead of {move:doing}, {other:order}.",
    "let_off": "this could have decided the contract, but you were let off.",
    "cost_the_contract": "as the cards lay, this cost you the contract.",
    "let_it_make": "as the cards lay, this let the contract make.",
    "not_decisive": "as the cards lay, this did not decide the contract.",
    "went_well": "the deal went your way all the same.",
    "own_bid_failed": "it became the contract, and failed.",
    "lost_anyway": (
        "as the cards lay, best defence would have beaten you in the end, whatever you played."
    ),
    "nothing_better": (
        "as the cards lay, with best play from here, no other card would have done better."
    ),
    "was_as_good": "going by what you could see, {move:doing} was about as good as anything.",
    "as_they_lay": "as the cards lay, {other:doing} would have done better.",
    "hindsight": (
        "as the cards lay, with best play from here, {other:doing} would have been about"
        " {points:#} points better."
    ),
}

PHRASES = {
    **_ANY_MOVE,
    **_COUNTING,
    **_REFINING,
    **_WRONG_CALLS,
    **_DISCARDING,
    **_FOLLOWING,
    **_LEADING,
    **_MISERE,
    **_WRONG_CARDS,
    **_ENDINGS,
    **_LINES_OF_PLAY,
    **_PLANS,
    **_FIGURES,
    **_LOOKING_BACK,
}
