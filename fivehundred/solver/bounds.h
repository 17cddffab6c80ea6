// Tricks that can be counted without a search. Each sets `ranks` to the cards it relied on.

static inline Cards held_by(const Position *p, bool side) {
  Cards cards = 0;
  for (int seat = 0; seat < rules.seats; seat++)
    cards |= declares(seat) == side ? p->hand[seat] : 0;
  return cards;
}

// Whether a side has `need` tricks in trumps, whoever leads. Each trump in one hand makes a trick
// unless a higher one beats it, and an opponent's trump can do that only once.
static inline bool has_trump_tricks(const Position *p, Cards ours, Cards theirs, int need,
                                    Cards *ranks) {
  if (count(ours & trump_bits) < need) return false;
  theirs &= trump_bits;
  for (int seat = 0; seat < rules.seats; seat++) {
    Cards own = p->hand[seat] & ours & trump_bits;
    if (count(own) < need) continue;
    if (count(own) - count(theirs) >= need) return *ranks = 0, true;
    for (int held = 1; own; held++) {
      int card = highest(own);
      if (held - count(theirs >> card) >= need) return *ranks = bit(card), true;
      own ^= bit(card);
    }
  }
  return false;
}

// Where a ruff is allowed at any time, a hand with enough trumps gets the lead back whenever it
// likes. Then its trumps and its top cards all win, but for one to each trump of the opponents.
static bool can_keep_control(const Position *p, Cards ours, int need, Cards *ranks) {
  Cards trumps = p->live & trump_bits;
  for (int seat = 0; seat < rules.seats; seat++) {
    Cards hand = p->hand[seat] & ours;
    int own = count(hand & trumps), wanted = need - own + count(trumps & ~ours);
    if (!hand || own < count(trumps & ~hand) + (seat != p->leader)) continue;
    *ranks = 0;
    for (int suit = 0; suit < JOKERS && wanted > 0; suit++) {
      if (suit == rules.trump) continue;
      int cashed = min(top_run(hand, in_suit(p, suit)), wanted);
      *ranks |= nth(in_suit(p, suit), cashed), wanted -= cashed;
    }
    if (wanted <= 0) return true;
  }
  return false;
}

// Cashing the plain suits. `room` is how many rounds pass before one of the side has only trumps,
// and `ruffers` has a bit for each opponent who still holds a trump.
typedef struct {
  int wanted, room, ruffers;
  Cards ranks;
} Cashing;

static inline int cash(const Position *p, int seat, int suit, Cashing *c) {
  Cards cards = in_suit(p, suit) & ~trump_bits, hand = p->hand[seat];
  if ((cards & hand) <= (cards & ~hand)) return 0;
  int run = top_run(hand, cards), rivals = 0, safe = min(c->room, c->wanted);
  for (int other = 0; other < rules.seats; other++) {
    int held = count(p->hand[other] & cards & ~hand);
    rivals = max(rivals, held);
    safe = min(safe, c->ruffers >> other & 1 ? held : safe);
  }
  int cashed = min(run >= rivals ? count(hand & cards) : run, safe);
  c->ranks |= nth(cards, min(cashed, rivals));
  c->wanted -= cashed, c->room -= cashed;
  return cashed;
}

// Whether a hand on lead gets `need` tricks by drawing trumps, cashing its own winners and then
// crossing to a partner's.
static bool can_cash(const Position *p, int seat, int need, Cards *ranks) {
  Cards trumps = p->live & trump_bits;
  int ours = count(p->hand[seat] & trumps), longest = 0, ruffers = 0, mate = seat;
  int tops = top_run(p->hand[seat], trumps), rounds = rules.trump == JOKERS ? 0 : tops;
  for (int step = 1, other = next(seat); step < rules.seats; step++, other = next(other)) {
    int held = count(p->hand[other] & trumps);
    longest = max(longest, held);
    if (allied(other, seat))
      ours = max(ours, held), mate = other;
    else
      ruffers |= (held > rounds) << other;
  }
  Cashing c = {need - (ruffers ? tops : ours), p->left - ours, ruffers,
               nth(trumps, min(tops, longest))};
  if (!(ruffers && rules.ruff_any_time)) {
    for (int suit = 0; suit < JOKERS && c.wanted > 0; suit++) cash(p, seat, suit, &c);
    for (int entry = 0; entry < JOKERS && c.wanted > 0 && mate != seat; entry++) {
      if (!length(p, seat, entry) || !cash(p, mate, entry, &c)) continue;
      for (int suit = 0; suit < JOKERS && c.wanted > 0; suit++)
        if (suit != entry) cash(p, mate, suit, &c);
      break;
    }
  }
  *ranks = c.ranks;
  if (c.wanted <= 0) return true;
  // The trumps that are left may be sure of the rest, although they are not the top ones.
  Cards side = held_by(p, declares(seat)), relied_on;
  if (!ruffers || c.wanted > ours - tops) return false;
  if (!has_trump_tricks(p, side, p->live & ~side, tops + c.wanted, &relied_on)) return false;
  return *ranks |= relied_on, true;
}

// Whether the leader's side takes `need` tricks at once. A partner with the top trump can be put
// on lead to draw them.
static inline bool has_quick_tricks(const Position *p, Cards ours, int need, Cards *ranks) {
  int leader = p->leader, mate = leader;
  if (can_cash(p, leader, need, ranks)) return true;
  Cards trumps = p->live & trump_bits;
  if (rules.trump == JOKERS || !(p->hand[leader] & trumps)) return false;
  Cards top = nth(trumps, 1);
  if (!(top & ours & ~p->hand[leader])) return false;
  while (!(p->hand[mate] & top)) mate = next(mate);
  return can_cash(p, mate, need, ranks);
}

// Whether the declarers, off lead, can stay under every card: in each suit their nth lowest is
// below the defenders' nth lowest.
static bool can_duck_all(const Position *p, Cards defence, Cards *ranks) {
  if (declares(p->leader) || in_suit(p, JOKERS) & ~defence) return false;
  *ranks = 0;
  for (int seat = 0; seat < rules.seats; seat++) {
    for (int suit = 0; suit < JOKERS && declares(seat); suit++) {
      Cards own = p->hand[seat] & suit_bits[suit], theirs = defence & suit_bits[suit];
      if (own) *ranks |= theirs & -theirs;
      for (; own && theirs; own &= own - 1, theirs &= theirs - 1)
        if (lowest(own) > lowest(theirs)) return false;
    }
  }
  return true;
}
