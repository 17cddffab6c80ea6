"""One table's rules: every setting, and the presets that name a choice of them."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ..errors import NotationError, RulesError, quote
from .cards import HAND_SIZE, PACKS, Card, Cards, Suit
from .english import capital, in_words, listed
from .moves import BIDS, DOUBLE_MISERE, MISERES, OPEN_MISERE, PASS, Call
from .notation import is_an_inkle, read_call, squeezed
from .settings import (
    AVONDALE,
    CASUAL,
    CHOICES,
    MISERE_SETTINGS,
    MOST_DEALS,
    PACKS_FOR,
    SIDES_FOR,
    USUAL_MISERES,
    AuctionStyle,
    BothOut,
    Conventions,
    DefendersScore,
    FailedBid,
    FirstLead,
    JokerAfterVoid,
    JokerRule,
    Misere,
    MisereDefence,
    Nomination,
    OpenHand,
    Overcall,
    PassedOut,
    Values,
    bid_label,
    check_choice,
    check_names,
    check_points,
    read_values,
    standard_call,
)


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules:
    """How one table plays. The defaults are the `standard` preset; see docs/rules.md."""

    players: int = 4
    sides: int = 2
    pack: int = 43
    values: Values = AVONDALE
    auction: AuctionStyle = "open"
    ten_ends_auction: bool = False
    overcall: Overcall = "points"
    misere: Misere | None = USUAL_MISERES["misere"]
    open_misere: Misere | None = USUAL_MISERES["open_misere"]
    double_misere: Misere | None = None
    open_hand: OpenHand = "after-first-trick"
    misere_defence: MisereDefence = "nothing"
    trump_any_time: bool = False
    joker: JokerRule = "strict"
    joker_any_time: bool = False
    nomination: Nomination = "optional"
    slam: bool = True
    defenders_can_win: bool = True
    back_door: bool = True
    target: int = 500
    defence_cap: int | None = None
    inkles: bool = False
    passed_out: PassedOut = "thrown-in"
    raise_own_bid: bool = False
    joker_after_void: JokerAfterVoid = "allowed"
    failed_bid: FailedBid = "minus"
    defenders_score: DefendersScore = "always"
    deals: int | None = None
    misere_kitty: bool = True
    lowest_bid: int = 6
    both_out: BothOut = "bidder"
    first_lead: FirstLead = "contractor"
    most_deals: int | None = None
    # Not a rule: no call is ever refused for breaking it. It is here so that it travels with them.
    conventions: Conventions = "natural"

    def __post_init__(self) -> None:
        for setting, choices in CHOICES.items():
            check_choice(setting, getattr(self, setting), choices)
        check_points("The score that the game goes to", self.target, "target")
        object.__setattr__(self, "values", read_values(self.values))
        for setting in MISERE_SETTINGS:
            misere = getattr(self, setting)
            if isinstance(misere, Mapping):
                object.__setattr__(self, setting, USUAL_MISERES[setting].replace(**misere))
            elif misere is not None and not isinstance(misere, Misere):
                raise RulesError(f"{setting} cannot be {quote(misere)}: give a Misere or None.")
        self._check_seating()
        self._check_miseres()
        self._check_nomination()
        self._check_auction()
        self._check_limits()

    def _check_limits(self) -> None:
        if self.defence_cap is not None:
            check_points(
                "The most that defending can lift a side to", self.defence_cap, "defence_cap"
            )
        for setting, deals in (("deals", self.deals), ("most_deals", self.most_deals)):
            if deals is not None and not (type(deals) is int and 0 < deals <= MOST_DEALS):
                raise RulesError(
                    f"A game cannot be {quote(deals)} deals long: give a whole number from 1 to "
                    f"{MOST_DEALS}.",
                    f"The setting is {setting}.",
                )
        if self.deals and self.most_deals:
            raise RulesError(
                "A game of a set number of deals has no target, so it cannot also be a race that "
                "is cut short.",
                "most_deals does not go with deals.",
            )

    def _check_auction(self) -> None:
        if self.inkles and self.lowest_bid > 6:
            raise RulesError(
                f"An inkle is a bid of six, so there is none where the lowest bid is "
                f"{in_words(self.lowest_bid)}.",
                f"inkles=True does not go with lowest_bid={self.lowest_bid}.",
            )
        if self.raise_own_bid and self.auction == "one-call":
            raise RulesError(
                "The last bidder cannot have another call when each player has only one.",
                "raise_own_bid=True does not go with auction='one-call'.",
            )
        for setting, call in MISERE_SETTINGS.items():
            misere = self.miseres.get(call)
            if not misere or misere.gate != "eight-or-more":
                continue
            if not any(b.tricks >= 8 and self.heights[b] < self.heights[call] for b in BIDS):
                raise RulesError(
                    f"{misere.name} could never be bid: it would need a bid of eight or more to "
                    "go over, and it beats none of those.",
                    f"{setting} has gate='eight-or-more': it needs a higher value or rung.",
                )

    def _check_seating(self) -> None:
        players = f"{capital(in_words(self.players))} players"
        if self.pack not in (packs := PACKS_FOR[self.players]):
            raise RulesError(
                f"{players} use a pack of {listed(map(str, packs), 'or')} cards, not {self.pack}.",
                f"pack={self.pack} does not go with players={self.players}.",
            )
        if self.sides not in (sides := SIDES_FOR[self.players]):
            raise RulesError(
                f"{players} make {listed(map(in_words, sides), 'or')} sides, "
                f"not {in_words(self.sides)}.",
                f"sides={self.sides} does not go with players={self.players}.",
            )

    def _check_miseres(self) -> None:
        if self.double_misere and self.kitty_size != 5:
            raise RulesError(
                f"{self.double_misere.name} needs a kitty of five cards for its exchange, "
                f"and this kitty has {in_words(self.kitty_size)}.",
                f"double_misere does not go with pack={self.pack}: it needs pack=45.",
            )
        if self.double_misere and not self.misere_kitty:
            raise RulesError(
                f"{self.double_misere.name} needs the kitty for its exchange, so it cannot be "
                "played at a table where a misère leaves the kitty untouched.",
                "double_misere does not go with misere_kitty=False.",
            )
        for setting, call in MISERE_SETTINGS.items():
            if not (misere := self.miseres.get(call)):
                continue
            if misere.gate == "after-partner":
                self._check_partner_can_bid_first(setting, misere)
            if standard_call(misere.name) not in (None, call) or any(
                squeezed(other.name) == squeezed(misere.name)
                for rival, other in self.miseres.items()
                if rival != call
            ):
                raise RulesError(
                    f"A misère cannot be named {quote(misere.name)}: that means another call.",
                    f"The setting is {setting}.",
                )

    def _check_partner_can_bid_first(self, setting: str, misere: Misere) -> None:
        waits = f"{misere.name} may be bid only after partner's misère"
        if self.players == self.sides:
            raise RulesError(
                f"{waits}, and with three players nobody has a partner.",
                f"{setting} has gate='after-partner', which does not go with players=3.",
            )
        firsts = (self.misere, self.open_misere)
        if not any(first and first.gate != "after-partner" for first in firsts):
            raise RulesError(
                f"{waits}, so partner needs a plain or an open one that can be bid first.",
                f"{setting} has gate='after-partner': misere or open_misere needs another gate.",
            )

    def _check_nomination(self) -> None:
        if self.nomination != "compulsory" or self.nominates:
            return
        if self.joker == "free":
            cause, setting = "a free joker is never nominated", "joker='free'"
        else:
            cause, setting = "with two jokers, neither is nominated", "pack=46"
        raise RulesError(
            f"Nominating the joker cannot be compulsory: {cause}.",
            f"nomination='compulsory' does not go with {setting}.",
        )

    @staticmethod
    def preset(name: str) -> Rules:
        """The rules of a named table, such as "standard" or "family"."""
        if not isinstance(name, str) or name not in PRESETS:
            raise RulesError(f"There is no preset {quote(name)}: choose {listed(PRESETS, 'or')}.")
        return PRESETS[name]

    def replace(self, /, **changes: Any) -> Rules:
        """These rules with some settings changed. A misère takes a dict of the parts to change."""
        check_names(changes, SETTINGS)
        for setting in MISERE_SETTINGS:
            if isinstance(changes.get(setting), Mapping) and (misere := getattr(self, setting)):
                changes[setting] = misere.replace(**changes[setting])
        return dataclasses.replace(self, **changes)

    def _repr_html_(self) -> str:
        from ..art.chart import draw_rules

        return draw_rules(self)

    def __repr__(self) -> str:
        name, changes = nearest_preset(self)
        house = ", ".join(f"{setting}={getattr(self, setting)!r}" for setting in changes)
        return f"Rules.preset({name!r})" + (f".replace({house})" if house else "")

    @property
    def cards(self) -> Cards:
        """The whole pack."""
        return PACKS[self.pack]

    @property
    def kitty_size(self) -> int:
        """The cards that are left when everyone has ten."""
        return self.pack - HAND_SIZE * self.players

    @property
    def two_jokers(self) -> bool:
        return self.cards[1].is_joker

    @property
    def nominates(self) -> bool:
        """Whether a contractor can give the joker a suit when there are no trumps."""
        return self.joker == "strict" and self.nomination != "not-allowed" and not self.two_jokers

    @property
    def pays_against_misere(self) -> bool:
        """Whether defenders can score for tricks in a misère. If not, it ends when it fails."""
        return self.misere_defence != "nothing" and self.defenders_score != "never"

    @property
    def has_back_door(self) -> bool:
        """Whether a side can lose by falling, as it cannot where a failed bid costs nothing."""
        return self.back_door and self.deals is None and self.failed_bid == "minus"

    @property
    def bars_the_joker(self) -> bool:
        return self.joker_after_void == "barred"

    def takes_kitty(self, contract: Call) -> bool:
        """Whether the contractor picks up the kitty and discards. If not, nobody sees it."""
        return self.misere_kitty or not contract.is_misere

    def is_inkle(self, call: Call) -> bool:
        return self.inkles and call.tricks == 6

    def is_too_small(self, call: Call) -> bool:
        return 0 < call.tricks < self.lowest_bid

    def can_be_played(self, call: Call) -> bool:
        """Whether a bid can be the contract."""
        return not (self.is_inkle(call) or self.is_too_small(call))

    @property
    def contracts(self) -> list[Call]:
        """Every bid that can be the contract, lowest first."""
        return [call for call in self.heights if self.can_be_played(call)]

    @cached_property
    def indicating(self) -> tuple[int, ...]:
        """The seats whose bids of six are indications."""
        return tuple(range(self.players)) if self.conventions == "indications" else ()

    @property
    def last_deal(self) -> int | None:
        """The number of the played deal after which the highest total wins, if there is one."""
        return self.deals or self.most_deals

    @cached_property
    def miseres(self) -> Mapping[Call, Misere]:
        kinds = zip(MISERES, (self.misere, self.open_misere, self.double_misere), strict=True)
        return {call: misere for call, misere in kinds if misere}

    @cached_property
    def heights(self) -> Mapping[Call, tuple[int, int]]:
        """Each bid's height on the ladder, lowest first. Only a greater height overcalls."""
        height = {
            bid: {"points": self.value(bid), "tricks": bid.tricks, "rung": place}[self.overcall]
            for place, bid in enumerate(BIDS)
        }
        heights = {bid: (height[bid], 0) for bid in BIDS}
        for call, misere in self.miseres.items():
            if misere.rung:
                heights[call] = (height[Call(misere.rung)], misere.value)
            elif self.overcall == "points":
                heights[call] = (misere.value, 0)
            else:
                dearer = (at for at, bid in enumerate(BIDS) if self.value(bid) >= misere.value)
                place = next(dearer, len(BIDS))
                heights[call] = (height[BIDS[place - 1]] if place else -1, misere.value)
        return dict(sorted(heights.items(), key=lambda item: item[1]))

    def value(self, bid: str) -> int:
        """What a bid scores when it is made."""
        call = self.read_call(bid)
        if call in self.miseres:
            return self.miseres[call].value
        if not call.tricks:
            raise RulesError(f"{capital(self.label(call))} has no value at this table.")
        return self.values[call.tricks - 6][list(Suit).index(call.trump)]

    def label(self, call: Call) -> str:
        """A call as this table says it: "7♥", "Newly"."""
        if call in self.miseres:
            return self.miseres[call].name
        if call == PASS or call.is_misere:
            return call.replace("-", " ").replace("misere", "misère")
        return bid_label(call)

    def read_call(self, text: str) -> Call:
        """Read a call, knowing this table's own names for its misères."""
        if isinstance(text, Call):
            return text
        names = {squeezed(misere.name): call for call, misere in self.miseres.items()}
        if self.misere:
            word = squeezed(self.misere.name)
            names = {f"open{word}": OPEN_MISERE, f"double{word}": DOUBLE_MISERE} | names
        if not self.inkles and squeezed(text) not in names and is_an_inkle(text):
            raise NotationError(f"{quote(text)} is an inkle, and this table does not play inkles.")
        return read_call(text, names)

    def check_in_pack(self, *cards: Card) -> None:
        for card in cards:
            if card not in self.cards:
                raise NotationError(
                    f"{capital(card.label)} ({quote(card)}) is not in the {self.pack}-card pack."
                )


SETTINGS = [field.name for field in dataclasses.fields(Rules)]
STANDARD = Rules()
PRESETS = {
    "standard": STANDARD,
    "family": Rules(
        pack=45,
        auction="one-call",
        misere=Misere("Newly", 250),
        open_misere=Misere("Open Newly", 350),
        double_misere=Misere("Double Newly", 450, "after-partner"),
        open_hand="before-first-lead",
        joker="free",
        slam=False,
        back_door=False,
    ),
    "casual": Rules(
        values=CASUAL,
        auction="pass-is-final",
        ten_ends_auction=True,
        overcall="tricks",
        misere=None,
        open_misere=None,
        trump_any_time=True,
        joker="free",
        joker_any_time=True,
        slam=False,
        back_door=False,
    ),
    "australian": Rules(
        auction="pass-is-final",
        overcall="rung",
        misere=Misere("Misère", 250, "exactly-seven", rung="7NT"),
        open_misere=Misere("Open misère", 500, rung="10D"),
        defenders_can_win=False,
    ),
    "three-handed": Rules(players=3, sides=3, pack=33),
    "six-handed": Rules(players=6, sides=2, pack=63),
    "six-handed-pairs": Rules(players=6, sides=3, pack=63),
    "american": Rules(
        pack=45,
        auction="one-call",
        inkles=True,
        passed_out="same-dealer",
        misere=Misere("Nullo", 250),
        open_misere=None,
        double_misere=Misere("Grand Nullo", 510, "after-partner"),
        joker="free",
        joker_after_void="barred",
        slam=False,
        defenders_can_win=False,
    ),
    "quebec": Rules(
        pack=46,
        auction="one-call",
        misere=Misere("Misère", 500),
        open_misere=Misere("Open misère", 1000),
        misere_kitty=False,
        joker="free",
        failed_bid="to-defenders",
        defenders_score="never",
        slam=False,
        back_door=False,
        target=1000,
    ),
}


def nearest_preset(rules: Rules) -> tuple[str, list[str]]:
    """The preset most like these rules, and the settings in which they differ from it."""
    differences = {
        name: [s for s in SETTINGS if getattr(rules, s) != getattr(preset, s)]
        for name, preset in PRESETS.items()
    }
    return min(differences.items(), key=lambda item: len(item[1]))
