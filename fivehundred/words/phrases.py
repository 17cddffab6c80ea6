"""The template of every claim about the rules. `wording` says how the blanks are filled."""

_SUITS = {
    "joker_is_a_trump": "{card} is a trump, so it counts as a {suit:one}.",
    "joker_was_nominated": "the joker was nominated, so it is just the top {suit:one}.",
    "left_bower": "{card} is the left bower, so it counts as a {suit:one}, not a {printed:one}.",
    "no_bower": "{card} is no bower: it is not the colour of {trumps}.",
    "ordinary_jack": "with no trumps there are no bowers, so {card} is an ordinary jack.",
    "extra_trumps": "{jokers} and {card:title} count as {trumps}.",
}

_WINNING = {
    "first_joker": "the joker beats the second joker, whichever is played first.",
    "suitless_joker": "{card} has no suit here and wins any trick, even against {low}.",
    "suitless_second_joker": "{card} has no suit here and beats any card that has one, even {low}.",
    "off_suit": "{led} were led, and {card:title} is not a {led:one}, so it cannot win.",
    "off_suit_and_no_trump": (
        "{led} were led, and {card:title} is neither a {led:one} nor a trump, so it cannot win."
    ),
    "any_trump_beats": "{card:title} is a trump, and any trump beats any {led:one}, even {low}.",
    "highest_trump": "{card} is the highest trump, so it beats {low:title}.",
    "second_trump": "{card} is the second-highest trump, so it beats {low:title}.",
    "nominated_beats": "{card} is the highest {led:one} (it was nominated), so it beats {low}.",
    "right_over_left": "both jacks are bowers, and {card:title} ranks above {low:title}.",
    "bower_beats": "{card:title} is a trump that ranks above the ace of trumps, so it beats {low}.",
    "higher_trump": "{card} and {low} are both trumps, and {card:rank} is higher than {low:rank}.",
    "higher_card": "{card} and {low} are both {led}, and {card:rank} is higher than {low:rank}.",
    "aces_are_high": "aces are high.",
    "only_follower": "{card:title} is the only {led:one}, the suit that was led.",
    "highest_follower": "{card} is the highest {led:one}, the suit that was led.",
    "nobody_trumped": ", and nobody played a trump.",
    "jokers_beat_all": "a joker with no suit beats any card that has one.",
    "highest_trump_wins": "{trumps} are trumps, and the highest trump wins.",
    "highest_led_wins": "{led} were led, so look for the highest {led:one}.",
}

_REFUSED_CARDS = {
    "not_held": "{card} is not in your hand.",
    "must_follow": (
        "{led} were led and you hold {cards:few}, so you must follow suit: you cannot play {card}."
    ),
    "must_follow_or_trump": (
        "{led} were led and you hold {cards:few}, so you must follow suit or trump: you cannot"
        " play {card}."
    ),
    "must_follow_or_play": (
        "{led} were led and you hold {cards:few}, so you must follow suit or play {free:or}: you"
        " cannot play {card}."
    ),
    "bower_cannot_follow": (
        "{card:title} is a trump in {trumps}, so it cannot follow a {led:one} lead while you hold"
        " {cards:few}."
    ),
    "joker_must_wait": (
        "with no trumps, {card} may be played only when you have none of the suit led, and you"
        " hold {cards:few}."
    ),
    "joker_forced": "you have no {led}, and in a misère that means you must play {cards:or}.",
    "name_a_suit": "to lead {card}, name the suit for the others to follow, as in {card:code}=H.",
    "suit_already_led": (
        "{suit} have been led already. The joker can only name a suit that has not: {suits:or}."
    ),
    "every_suit_led": (
        "all four suits have been led, so {card} has none to name. It can be led only when you"
        " hold nothing else."
    ),
    "barred_from_following": (
        "earlier you failed to follow {led}, so at this table you may not play {card} to a"
        " {led:one} lead."
    ),
    "barred_from_naming": (
        "earlier you failed to follow {suit}, so at this table {card} may not name them."
    ),
    "barred_from_leading": (
        "earlier you failed to follow every suit that {card} could name, so at this table you may"
        " not lead it yet."
    ),
    "has_a_suit": "{card} already counts as a {suit:one}: play it as plain {card:code}.",
    "no_naming_to_follow": (
        "no suit is named when you play {card} to another player's lead: play plain {card:code}."
    ),
    "no_naming_at_the_end": (
        "no suit is named when you play {card} as your last card: play plain {card:code}."
    ),
}

_ALLOWED_CARDS = {
    "leader_is_free": "the leader may choose any suit.",
    "follows_suit": "{card} follows suit, as {led} were led.",
    "void_so_free": "you have no {led}, so you may play {card}.",
    "only_a_joker_left": (
        "you failed to follow {led} earlier, but now nothing but a joker is allowed."
    ),
    "may_trump": (
        "your table lets you play a trump although you could follow suit, so {card:title} is"
        " allowed."
    ),
    "may_play_the_joker": (
        "your table lets you play {card} although you could follow suit, so {card} is allowed."
    ),
    "reneging_elsewhere": "most tables call that reneging.",
    "you_hold": "{led} were led, and you hold {cards}.",
    "you_hold_none": "{led} were led, and you hold none.",
    "any_card": "so you may play any card at all.",
    "follow_suit": "you must follow suit.",
    "holds_back": ", and that holds back even {cards}.",
    "may_play": "you may play {card}.",
    "may_also_play": "you may also play {card}.",
    "that_is_allowed": "that one is allowed.",
}

_PLAYING_LAST = {
    "is_winning": "{best:title} is winning.",
    "cannot_be_beaten": "no card that you may play beats {best:title}.",
    "can_be_beaten": "you can win it.",
    "just_as_cheap": "{cards:title} would be just as good: no unseen card ranks between them.",
    "none_cheaper": "no lower card of yours would do.",
    "cheaper_wins": (
        "{card:title} wins, but so does {low:title}, and that would leave you {card} for later."
    ),
    "loses_as_wanted": "{card} loses, just as you wanted.",
    "that_wins": "that wins the trick.",
    "that_loses": "that is allowed, but it loses.",
    "spends_a_trump": "{card:title} is allowed, but it spends a trump.",
    "partner_is_winning": ", and your partner's {best:title} is winning already.",
}

_SORTING = {
    "plain_order": "a plain suit runs ace, king, queen, jack, then the numbers downwards.",
    "trump_order": (
        "trumps run joker, right bower, left bower, then ace, king, queen and downwards."
    ),
    "highest_of_these": "the highest of these is {card:title}.",
    "from_the_top": "from the top: {cards:title}.",
    "put_above": "you put {low} above {card}.",
    "trumps_held": "you hold {held:trump}.",
    "counting": ", counting {cards:title}.",
    "missed_trump": "you missed {card}.",
    "suit_is_trumps": ": every {trumps:one} is a trump.",
    "not_a_trump": "{card} is a {suit:one}, and {trumps} are trumps.",
    "to_take_out": "{spare:card} must go from these.",
    "leaves_out": "the {size:#}-card pack leaves out {left_out}.",
    "pack_adds_up": (
        "without {left_out}, the pack has {size:#} cards: ten for each of {players:player}, and"
        " {spare:card} over."
    ),
    "runs_down_to": "in the {size:#}-card pack, {suit} run from the ace down to {low}.",
    "keeps_one_joker": "the {size:#}-card pack keeps one joker.",
    "keeps_both_jokers": "the {size:#}-card pack keeps both jokers.",
    "leave_it_in": "leave {card} in.",
    "must_go": "{spare:card} must go.",
    "more_must_go": "{spare:more card} must go.",
    "pack_lacks": ": the {size:#}-card pack has no {card}.",
    "pack_lacks_a_joker": ": the {size:#}-card pack keeps only one joker.",
}

_BIDDING = {
    "ladder_by_points": "a new bid must be worth more points than the last one.",
    "ladder_by_tricks": "at your table a new bid needs more tricks: suits have no rank.",
    "ladder_by_rung": "a new bid needs more tricks, or as many in a higher suit: ♠ ♣ ♦ ♥, then NT.",
    "sits_above": "{call} sits just above {bid}.",
    "lowest_bid": "at this table the lowest bid is for {tricks:trick}.",
    "bid_already": "{call} has been bid already, and a new bid must be higher.",
    "worth_more": (
        "{call} is worth {points:score} against {value:score} for {bid}, so it is higher."
    ),
    "worth_no_more": (
        "{call} is worth {points:score} against {value:score} for {bid}, and a new bid must be"
        " worth more."
    ),
    "more_tricks": "{call} promises more tricks than {bid}, so it is higher.",
    "no_more_tricks": (
        "{call} promises no more tricks than {bid}, and at this table suits have no rank."
    ),
    "higher_rung": "{call} is higher on the ladder than {bid}.",
    "no_higher_rung": "{call} is not higher on the ladder than {bid}.",
    "not_played_here": "this table does not play {call}.",
    "dealer_must_bid": "everyone else has passed, and at this table the dealer must then bid.",
    "too_late_to_inkle": "{call} is an inkle, and only the first two callers may make one.",
    "who_may_inkle": "only the first two callers may make an inkle, a bid of six.",
    "gate": "{call} may be bid {when}.",
    "its_gate": "it may be bid {when}.",
    "bid_stands": "the bid stands at {bid}.",
    "bid_to_beat": "the bid to beat is {bid}, worth {value:score}.",
    "inkle_to_beat": "the bid to beat is {bid}, an inkle.",
    "no_bid_yet": "nobody has bid yet.",
    "may_open": ", so you may open with {call}.",
    "may_bid": "you may bid {call}.",
    "may_also_bid": "you may also bid {call}.",
}

_LEADING = {
    "winner_leads": "whoever wins a trick leads to the next.",
    "contractor_leads": "whoever made the last bid, the highest, leads first.",
    "dealers_left_leads": (
        "at this table the player on the dealer's left leads first, whoever won the auction."
    ),
    "last_bid": "the last bid was {bid}. Its bidder is the contractor.",
    "so_you_lead": ", so you lead.",
    "so_leads": ", so {seat:who} leads.",
    "lost_the_trick": "{seat:who} did not win this trick, and only its winner leads.",
    "not_first_to_call": "{seat:who} did not make the first call.",
    "was_outbid": "{seat:who} bid {bids}, but somebody bid higher.",
    "made_no_bid": "{seat:who} made no bid.",
    "lead_is_the_contractors": "the first lead belongs to the player who won the auction.",
}

_SCORING = {
    "defending": "your side did not win the auction: you were defending.",
    "tricks_won": "{side:side} won {tricks:trick}.",
    "is_made": "{contract} is worth {value:score}. With {tricks:trick}, it is made.",
    "fails": "{contract} is worth {value:score}. With {tricks:trick}, it fails.",
    "promised": "{contract} promised {promised:trick}, and {side:side} took {tricks:none}.",
    "failure_is_free": "at this table a failed contract pays the defenders, and costs nothing.",
    "failure_loses": "a failed contract loses its whole value.",
    "slam": "that is a slam, so its value of {value:score} is lifted to a fixed score.",
    "scores_its_value": "a made contract scores its value.",
    "no_overtricks": ", with nothing for extra tricks.",
    "paid_for_beating": (
        "{contract} failed, so at this table {side:side} scores its value of {value:score}."
    ),
    "defenders_never_score": "defenders score nothing for their tricks at this table.",
    "nothing_for_tricks": "defenders score nothing for their tricks against {contract}.",
    "nothing_at_all": "defenders score nothing against {contract}, whatever happens.",
    "only_on_defeat": (
        "{contract} was made, and at this table defenders score only when a contract fails."
    ),
    "for_the_contractors_tricks": (
        "against {contract}, defenders score {each:#} for each trick that the contractor takes,"
        " and that was {tricks:trick}."
    ),
    "for_tricks_always": (
        "defenders score {each:#} for each trick they win, whether or not the contract is made."
    ),
    "for_tricks_on_defeat": (
        "defenders score {each:#} for each trick they win, if the contract fails."
    ),
    "score": ": {points:score}.",
    "score_in_all": "in all: {points:score}.",
    "not_the_score": "it is not {points:score}.",
}

_THE_GAME = {
    "target": "look at the last line of the sheet. The target is {target:score}.",
    "set_deals": "after {deals:deal}, the highest total wins. There is no target.",
    "first_to_reach": "the first side to reach {target:score} wins.",
    "even_by_defending": ", even by defending.",
    "must_make_it": (
        "being on {target:score} or more wins only for a side that has just made its contract."
    ),
    "or_beat_one": ", or has just beaten one.",
    "defence_cap": "points for tricks won in defence cannot lift a side above {cap:score}.",
    "back_door": "a side that falls to −{target:score} loses.",
    "no_back_door": "however low a side falls, the game goes on.",
    "both_out": "if more than one side reaches {target:score} on one deal, the highest total wins.",
    "time_runs_out": "if nobody has won after {deals:deal}, the highest total wins.",
    "total": "{side:side} is on {total:score}.",
    "both_reached": "more than one side has reached {target:score}, and the highest total counts.",
    "made_and_reached": "{side:side} made its contract and has reached {target:score}: it wins.",
    "contractor_first": "the contractor is counted first.",
    "defenders_can_win": ", and defenders can win.",
    "total_once_paid": "{side:side} is on {total:score} after being paid for a failed bid.",
    "out_backwards": "at −{target:score} or below it is out the back door.",
    "last_deal": "that was the last deal, and the highest total counts.",
    "so_wins": ", so {side:side} wins.",
    "so_share": ", so {sides:side} share the win.",
    "deals_to_go": "that was deal {played:#} of {deals:#}, so you play on, whatever the totals.",
    "needs_a_contract": ", but at your table that wins only with a made contract. Play on.",
    "needs_a_result": (
        ", but at your table that wins only with a made contract or a beaten one. Play on."
    ),
    "cannot_lose": ", but your table has no back door. Play on.",
    "nobody_is_there": "no side has reached {target:score}, so you play on.",
    "nobody_is_out": "no side has reached {target:score} or −{target:score}, so you play on.",
    "game_is_over": "the game is over.",
    "has_not_won": "{side:side} has not won.",
}

_EARLIER_TRICKS = {
    "showed_out": "{seat:who} played {card} when {led} were led in trick {number:#}.",
    "reneged": ", yet still had {proof} in trick {later:#}. That is a renege.",
    "no_renege": "no later card shows that anyone played against the rules.",
    "there_is_a_renege": "there is one.",
    "was_the_lead": "{card} was the lead, and the leader may play any card.",
    "trump_was_allowed": (
        "{card:title} is a trump, and your table allows one even from a player who can follow."
    ),
    "never_showed_it": (
        "{seat:who} played no {led:one} afterwards, so nothing shows that {card} was illegal."
    ),
    "trump_proves_nothing": "a trump proves nothing at your table, but any other suit does.",
    "had_to_follow": "a player who could have followed suit had to.",
    "counted_out": "counting the cards leaves no {suit:one} for {seat:who}.",
    "anyone_could": "any of them could still hold a {suit:one}.",
    "not_ruled_out": "nothing that {seat:who} has played rules out a {suit:one}.",
    "missed_seat": "you missed {seat:who}.",
    "trumps_in_the_pack": "this pack has {total:trump}.",
    "trumps_played": "{played:none} of them went in these tricks.",
    "counting_played": ", counting {card:title}.",
    "less_your_own": "now take away your own.",
    "less_your_discard": "now take away those in your hand and in your discard.",
    "trumps_seen": (
        "there are {total:#} trumps, and you can see {played:#} played and {held:#} in your hand."
    ),
    "trumps_seen_and_discarded": (
        "there are {total:#} trumps, and you can see {played:#} played, {held:#} in your hand and"
        " {discarded:#} discarded."
    ),
    "trumps_out": "that leaves {left:#}: {cards:title}.",
    "no_trumps_out": "that leaves none.",
    "not_the_count": "it is not {left:score}.",
    "suit_begins": "the suit begins {cards:title}.",
    "still_tops": "{card:title} tops the suit, and has not been played.",
    "now_highest": "with {cards:title} gone, {card:title} is now the highest.",
    "you_hold_it": "you hold it.",
    "another_holds_it": "another player holds it.",
    "you_discarded": "you discarded {card}, so it is in nobody's hand.",
    "was_played": "{card} was played in trick {number:#}.",
    "not_played_yet": "{card} has not been played yet.",
}

# These say where to look, and claim nothing.
_POINTERS = {
    "start_with_the_lead": "start with the card marked “led”. Which suit is it?",
    "lead_then_trumps": "start with the card marked “led”. Then look for trumps.",
    "which_suit_was_led": "which suit was led? Do you hold any of it?",
    "look_at_the_lead": "look at the card marked “led”. Do you hold that suit?",
    "find_the_winner": (
        "first find the card that is winning now. Then see which cards you may play."
    ),
    "start_with_trumps": "start with the {trumps}. Does any other card count as one?",
    "do_you_hold_them": "do you hold any of those?",
    "who_dealt": "who dealt?",
    "who_won_the_auction": "who won the auction?",
    "add_up_your_tricks": "add up your whole side's tricks. Did you keep your promise?",
    "is_it_the_last_deal": "is this the last deal?",
    "find_an_odd_card": (
        "find a card that is not of the suit led. Does its player show that suit later?"
    ),
    "find_a_discard": (
        "find a card that is neither of the suit led nor a trump. Does its player show that suit"
        " later?"
    ),
    "find_the_leads": "find the tricks in which {suit} were led. Who did not follow?",
    "cross_them_off": "go down the suit from the top, and cross off each card that has gone.",
}

PHRASES = {
    **_SUITS,
    **_WINNING,
    **_REFUSED_CARDS,
    **_ALLOWED_CARDS,
    **_PLAYING_LAST,
    **_SORTING,
    **_BIDDING,
    **_LEADING,
    **_SCORING,
    **_THE_GAME,
    **_EARLIER_TRICKS,
    **_POINTERS,
}
