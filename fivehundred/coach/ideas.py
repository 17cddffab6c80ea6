"""The ideas that the coach and the puzzles name. A reason begins with its idea's title."""

from enum import Enum


class Idea(Enum):
    """`lesson` is the page name of the lesson that teaches it, and lists it at its foot."""

    COUNT_TRICKS = (
        "Count your likely tricks",
        "what-to-bid",
        "Top trumps, long trumps and aces win tricks. Add some for the kitty and any partner.",
    )
    RAISE = (
        "Raise your partner",
        "what-to-bid",
        "Count with partner's suit as trumps, and raise by one for each trick over three.",
    )
    RAISE_ONCE = (
        "Raise only once",
        "talking-to-partner",
        "Once you have bid a suit, partner has counted those cards.",
    )
    COMPETE = (
        "Compete",
        "competing",
        "With five trumps, bid up to two tricks over your count to outbid an opponent.",
    )
    BID_TO_THE_SCORE = (
        "Bid to the score",
        "what-to-bid",
        "Near the end, winning the game or saving it counts for more than points.",
    )
    BID_THEIR_WORTH = (
        "Bid what the cards are worth",
        "what-to-bid",
        "A bid must make often enough to pay for the times that it fails.",
    )
    LET_IT_FAIL = (
        "Let a bad bid fail",
        "competing",
        "When the opponents have bid too much, you gain by defending.",
    )
    LESSER_LOSS = (
        "Take the lesser risk",
        "competing",
        "A doubtful bid can cost less than letting the opponents make theirs.",
    )
    LOW_CARDS = (
        "Count your low cards",
        "judging-misere",
        "For a misère, each suit that you hold needs cards near its bottom.",
    )
    INKLE = (
        "Show your suit",
        "talking-to-partner",
        "Where a table plays inkles, one tells partner what you like, at no risk.",
    )

    INDICATE = (
        "Tell your partner",
        "talking-to-partner",
        "A convention: 6NT shows the joker, and a six of a suit shows a bower or its ace.",
    )
    ANSWER = (
        "Answer your partner",
        "talking-to-partner",
        "When partner has shown the joker, count one more trick, and name your own suit.",
    )

    MAKE_A_VOID = (
        "Make a void",
        "discarding",
        "With none of a suit, you can ruff it, or throw a card that you do not want.",
    )
    KEEP_TRUMPS = (
        "Keep your trumps",
        "discarding",
        "Even a small trump can win a trick, so discard from your other suits.",
    )
    DRAW_TRUMPS = (
        "Draw trumps",
        "declaring",
        "Lead trumps until the opponents have none, and they cannot ruff your winners.",
    )
    FORCE_OUT_THE_JOKER = (
        "Force out the joker",
        "declaring",
        "The joker takes one trick whatever you do, so make it take that one early.",
    )
    FORCE_OUT = (
        "Force out a high card",
        "declaring",
        "Lead one of two touching cards to drive out what beats them, and the other moves up.",
    )
    LONG_SUIT = "Set up a long suit", "declaring", "Small cards win once the higher ones have gone."
    LEAD_THROUGH = (
        "Lead through",
        "helping-partner",
        "Lead so that the strong hand must play before your side's last card, as in a finesse.",
    )
    FINESSE = (
        "Finesse",
        "declaring",
        "A card that is not the highest can win, if the higher one's owner has already played.",
    )
    ENTRY = (
        "Put the lead in the right hand",
        "declaring",
        "Winners count only if their owner gets to lead them.",
    )
    THROW_IN = (
        "Give them the lead",
        "planning",
        "Near the end, a player who must lead may have only cards that help you.",
    )
    LOSE_EARLY = (
        "Lose early",
        "planning",
        "Give up a trick that must be lost while you can still win the lead back.",
    )
    TAKE_THE_LEAD = (
        "Take the lead",
        "helping-partner",
        "Beat partner's card when the next lead is better made from your hand.",
    )
    MAKE_THEM_DISCARD = (
        "Make them discard",
        "planning",
        "Players who cannot follow suit must guess what to keep.",
    )
    RUFF = (
        "Use a trump",
        "helping-partner",
        "A trump beats every card of another suit, so a small one is often enough.",
    )

    EQUALS = (
        "Know your equals",
        "declaring",
        "Cards with none between them do the same job, so it does not matter which goes first.",
    )

    CASH = "Cash a winner", "defending", "A winner that waits may be ruffed, or never get its turn."
    GIVE_A_RUFF = (
        "Give a ruff",
        "defending",
        "Lead a suit that a player on your side has run out of.",
    )
    PARTNERS_SUIT = (
        "Lead partner's suit",
        "defending",
        "A suit that partner bid or led is likely to hold their high cards.",
    )
    SIGNAL = (
        "Use the signal",
        "defending",
        "A convention: an eight, nine or ten under partner's lead asks for that suit again.",
    )
    LEAVE_IT_TO_PARTNER = (
        "Do not fight your partner",
        "defending",
        "A trick counts once, whichever of you wins it.",
    )
    WIN_CHEAPLY = (
        "Win cheaply",
        "defending",
        "When no opponent plays after you, use the lowest card that does the job.",
    )
    TAKE_THE_TRICK = (
        "Take the trick",
        "defending",
        "When no opponent plays after you, a card that wins now is sure of its trick.",
    )
    KEEP_A_GUARD = (
        "Keep a guard",
        "defending",
        "A king on its own falls under the ace. A small card beside it can be played first.",
    )
    SETTING_TRICK = (
        "Take the setting trick",
        "defending",
        "When one trick beats the contract, take it.",
    )
    MAKE_THEM_PAY = (
        "Make them pay",
        "planning",
        "If they are to win a trick, let it cost them a high card or a trump.",
    )
    PLAY_HIGH_ENOUGH = (
        "Play high enough",
        "helping-partner",
        "When an opponent plays after you, the cheapest card may not do.",
    )
    SAVE_HIGH_CARDS = (
        "Save your high cards",
        "defending",
        "A high card that is spent for nothing might have won a later trick.",
    )
    THROW_A_LOSER = (
        "Throw what you can spare",
        "defending",
        "When you cannot follow suit or win, part with the card least likely to be needed.",
    )
    GIVE_NOTHING_AWAY = (
        "Give nothing away",
        "planning",
        "With no good lead, choose a suit in which you have little to lose.",
    )

    TIME_THE_JOKER = (
        "Time the joker",
        "no-trump-play",
        "The joker wins one trick, so spend it on the one that matters.",
    )
    PLACE_THE_JOKER = (
        "Choose the joker's job",
        "planning",
        "Where the joker may be nominated, it can head one suit or stay free of them all.",
    )
    UNBLOCK = (
        "Unblock",
        "no-trump-play",
        "The shorter hand plays its high card first, so that the longer one can run the suit.",
    )
    HOLD_UP = (
        "Hold up",
        "no-trump-play",
        "Let a trick go, and your winner is still there when it matters more.",
    )
    DUCK = "Duck", "no-trump-play", "Stay out of a trick on purpose, for the sake of a later one."
    DUCK_HIGH = "Duck high", "no-trump-play", "In a misère, play the highest card that still loses."
    SHED_DANGER = (
        "Shed your dangerous cards",
        "judging-misere",
        "In a misère, be rid of a high card whenever that costs nothing.",
    )
    KEEP_LOW_CARDS = (
        "Keep your low cards",
        "no-trump-play",
        "In a misère, both sides need their lowest cards at the end.",
    )
    GET_UNDER = (
        "Get under them",
        "no-trump-play",
        "In a misère, play so low that the other side must go over you.",
    )
    CHOOSE_YOUR_MOMENT = (
        "Choose your moment",
        "judging-misere",
        "Against a misère, your lowest card can be played only once, so wait until it catches.",
    )
    TAKE_AWAY_AN_EXIT = (
        "Take away an exit",
        "judging-misere",
        "Make a misère's contractor spend low cards, until only high ones are left.",
    )

    def __init__(self, title: str, lesson: str, meaning: str) -> None:
        self.title = title
        self.lesson = lesson
        self.meaning = meaning
