// Tricks that can be counted without a search. Each sets `ranks` to the cards it relied on.

static inline int length(const Position *p, int seat, int suit) {
  return p->shape[seat & 1] >> ((seat >> 1) * 20 + suit * 4) & 15;
}

// Whether a side has `need` tricks in trumps, whoever leads. Each trump in one hand makes a trick
// unless a higher one beats it, and an opponent's trump can do that only once.
static bool has_trump_tricks(const Position *p, bool side, int need, Cards *ranks) {
  Cards trumps = p->suit[rules.trump], theirs = 0;
  if (count(trumps) < need) return false;
  for (int seat = 0; seat < rules.seats; seat++)
    if (declares(seat) != side) theirs |= p->hand[seat] & trumps;
  for (int seat = 0; seat < rules.seats; seat++) {
    Cards own = p->hand[seat] & trumps;
    if (declares(seat) != side || count(own) < need) continue;
    if (count(own) - count(theirs) >= need) return *ranks = 0, true;
    for (int held = 1; own; held++) {
      int card = highest(own);
      if (held - count(theirs >> card) >= need) return *ranks = bit(card), true;
      own ^= bit(card);
    }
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
  int run = suit == rules.trump ? 0 : top_run(p->hand[seat], p->suit[suit]);
  if (!run) return 0;
  int rivals = 0, safe = min(c->room, c->wanted);
  for (int other = next(seat); other != seat; other = next(other)) {
    rivals = max(rivals, length(p, other, suit));
    if (c->ruffers >> other & 1) safe = min(safe, length(p, other, suit));
  }
  int cashed = min(run >= rivals ? length(p, seat, suit) : run, safe);
  c->ranks |= nth(p->suit[suit], min(cashed, rivals));
  c->wanted -= cashed, c->room -= cashed;
  return cashed;
}

// Whether a hand on lead gets `need` tricks by drawing trumps, cashing its own winners and then
// crossing to a partner's.
static bool can_cash(const Position *p, int seat, int need, Cards *ranks) {
  int trump = rules.trump, ours = length(p, seat, trump), longest = 0, ruffers = 0, mate = seat;
  int tops = top_run(p->hand[seat], p->suit[trump]), rounds = trump == JOKERS ? 0 : tops;
  for (int other = next(seat); other != seat; other = next(other)) {
    int held = length(p, other, trump);
    longest = max(longest, held);
    if (allied(other, seat))
      ours = max(ours, held), mate = other;
    else
      ruffers |= (held > rounds) << other;
  }
  Cashing c = {need - (ruffers ? tops : ours), p->left - ours, ruffers,
               nth(p->suit[trump], min(tops, longest))};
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
  return c.wanted <= 0;
}

// Whether the leader's side takes `need` tricks at once. A partner with the top trump can be put
// on lead to draw them.
static bool has_quick_tricks(const Position *p, int need, Cards *ranks) {
  int leader = p->leader, mate = leader;
  if (can_cash(p, leader, need, ranks)) return true;
  Cards trumps = p->suit[rules.trump];
  if (rules.trump == JOKERS || !(p->hand[leader] & trumps)) return false;
  while (!(p->hand[mate] & nth(trumps, 1))) mate = next(mate);
  return mate != leader && allied(mate, leader) && can_cash(p, mate, need, ranks);
}

// Whether the declarers, off lead, can stay under every card: in each suit their nth lowest is
// below the defenders' nth lowest.
static bool can_duck_all(const Position *p, Cards *ranks) {
  Cards defence = 0;
  for (int seat = 0; seat < rules.seats; seat++)
    if (!declares(seat)) defence |= p->hand[seat];
  if (declares(p->leader) || p->suit[JOKERS] & ~defence) return false;
  *ranks = 0;
  for (int seat = 0; seat < rules.seats; seat++) {
    for (int suit = 0; suit < JOKERS && declares(seat); suit++) {
      Cards own = p->hand[seat] & p->suit[suit], theirs = defence & p->suit[suit];
      if (own) *ranks |= theirs & -theirs;
      for (; own && theirs; own &= own - 1, theirs &= theirs - 1)
        if (lowest(own) > lowest(theirs)) return false;
    }
  }
  return true;
}
