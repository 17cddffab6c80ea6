// The moves at a turn, likeliest first. The order changes the speed and never the result. The
// weights were tuned on random deals, for the fewest positions searched.

// What makes a kind of lead promising.
typedef struct {
  int16_t base, each_reply, opponent_can_ruff, opponent_discards, opponents_are_out;
  int16_t trump_edge, each_card, singleton, hinted_suit, hinted_card, each_rank;
  int16_t wins, wins_from_a_sequence, partner_wins, partner_ruffs;
  int16_t top_card_is_ruffed, finesse, loses_from_a_sequence;
} LeadWeights;

// A plain suit, trumps, no trumps left; then plain and trumps where they may ruff at any time.
static const LeadWeights LEADS[] = {
    {-8, -8, -130, -50, 31, 0, -1, 20, 93, 35, 2, 121, -6, 102, 8, 24, 20, 45},
    {-13, -5, -70, -135, -39, 8, 5, 24, 48, 71, -3, 69, 0, 91, 0, 0, 22, -9},
    {-5, -6, -61, -61, -12, 0, 0, 0, 41, 41, 0, 40, 0, 59, 24, 0, 40, 20},
    {-16, -7, -35, -31, 4, -2, 0, -3, 58, 29, -4, 45, 7, 33, -9, 35, 18, 16},
    {94, 1, 29, -32, -2, 13, 0, 0, 35, 40, 0, 48, 20, 17, 0, 0, 37, 7},
};
static const LeadWeights MISERE_LEADS = {
    .hinted_suit = 40, .hinted_card = 40, .each_rank = -4, .wins = -30};

// How many more trumps the longest hand on the leader's side has than the longest against it.
static inline int trump_edge(const Position *p, Cards ours) {
  int own = 0, other = 0;
  for (int seat = 0; seat < rules.seats; seat++) {
    own = max(own, count(p->hand[seat] & trump_bits & ours));
    other = max(other, count(p->hand[seat] & trump_bits & ~ours));
  }
  return own - other;
}

static inline const LeadWeights *lead_weights(const Position *p, Cards ours, int led) {
  Cards trumps = p->live & trump_bits;
  if (rules.misere) return &MISERE_LEADS;
  if (rules.ruff_any_time && trumps & ~ours) return &LEADS[led == rules.trump ? 4 : 3];
  return &LEADS[led == rules.trump ? 1 : trumps ? 0 : 2];
}

// A suit is the quicker to search, the fewer cards the opponents have to choose from.
static inline int suit_promise(const Trick *t, const LeadWeights *w) {
  const Position *p = t->start;
  int own = length(p, p->leader, t->led);
  int promise = w->base + w->each_card * own + w->opponents_are_out * (t->turn[0].theirs < 0) +
                w->singleton * (own == 1 && p->hand[p->leader] & trump_bits);
  for (int seat = 0; seat < rules.seats; seat++) {
    if (allied(seat, p->leader)) continue;
    int held = length(p, seat, t->led);
    int if_void = p->hand[seat] & trump_bits ? w->opponent_can_ruff : w->opponent_discards;
    promise += held ? w->each_reply * held : if_void;
  }
  return promise;
}

static inline int lead_promise(const Trick *t, const LeadWeights *w, Cards ours, int card) {
  const Position *p = t->start;
  Cards suit = in_suit(p, t->led);
  Turn ahead = t->turn[0], last_but_one = t->turn[rules.seats - 2];
  int higher = count((suit & ~ours) >> card);
  int promise = w->each_rank * count(suit & (bit(card) - 1));
  bool in_sequence = p->hand[p->leader] & suit & bit(card) << 1, is_plain = t->led != rules.trump;
  if (strength(card, t->led) > ahead.theirs)
    return promise + w->wins + w->wins_from_a_sequence * in_sequence;
  if (ahead.ours > ahead.theirs)
    return promise + w->partner_wins + w->partner_ruffs * (is_plain && ahead.ours >= TRUMPED);
  if (is_plain && ahead.theirs >= TRUMPED) return promise + w->top_card_is_ruffed * !higher;
  int last = allied(last_but_one.seat, p->leader) ? last_but_one.theirs : last_but_one.ours;
  bool is_finesse = ahead.theirs > last && ahead.ours + 1 == ahead.theirs;
  return promise + w->finesse * is_finesse + w->loses_from_a_sequence * (in_sequence && higher < 3);
}

// `hint` is a lead that worked in a position of this shape, or -1. It fills in each suit's trick.
static inline int list_leads(const Position *p, Trick *tricks, int hint, Move *moves) {
  Cards hand = p->hand[p->leader], jokers = hand & suit_bits[JOKERS];
  Cards ours = held_by(p, declares(p->leader));
  int total = 0, edge = trump_edge(p, ours), for_a_joker = jokers ? nameable(p) : 0;
  for (int led = 0; led < JOKERS; led++) {
    Cards cards = distinct((hand & suit_bits[led]) | (for_a_joker >> led & 1 ? jokers : 0));
    if (!cards) continue;
    look_ahead(&tricks[led], p, led);
    const LeadWeights *w = lead_weights(p, ours, led);
    int base = suit_promise(&tricks[led], w) + w->trump_edge * edge +
               w->hinted_suit * (hint >= 0 && suit_of[hint] == led);
    for (; cards; cards &= cards - 1) {
      int card = lowest(cards), promise = lead_promise(&tricks[led], w, ours, card);
      total = insert(moves, total, card, led, base + promise + w->hinted_card * (card == hint));
    }
  }
  return total;
}

// Of cards that are all trumps, or all of the suit led, those that are stronger than this.
static inline Cards stronger(Cards cards, int power) {
  if (power < TRUMPED && (power < 0 || cards & trump_bits)) return cards;
  return power >= TRUMPED && !(cards & trump_bits) ? 0 : cards & -(Cards)2 << power % TRUMPED;
}

// The lowest card of each plain suit, with the least needed first.
static inline int list_discards(const Position *p, Cards hand, Move *moves) {
  int total = 0;
  for (Cards rest = hand & ~trump_bits; rest;) {
    int card = lowest(rest);
    Cards own = rest & and_above[card], higher = p->live & and_above[card] & ~own;
    int held = count(own);
    int promise = hand & trump_bits ? 10 * (held == 1) + count(higher)
                                    : 12 * held - 15 * (held == 1) + 10 * (own > higher);
    total = insert(moves, total, card, 0, promise - 15 * !higher);
    rest ^= own;
  }
  return total;
}

static inline int misere_promise(const Trick *t, Turn turn, Standing s, int card) {
  int power = strength(card, t->led), rank = card - lowest(suit_bits[suit_of[card]]);
  if (declares(turn.seat)) return power < s.best ? 50 + rank : -rank;
  return power < 0 || (allied(s.winner, turn.seat) && turn.theirs < s.best) ? rank : -rank;
}

// For a seat that may either follow suit or ruff.
static inline int free_choice_promise(const Trick *t, Turn turn, Standing s, int card) {
  int power = strength(card, t->led), rank = card - lowest(suit_bits[suit_of[card]]);
  bool winning = allied(s.winner, turn.seat);
  if (power < s.best) return (power < TRUMPED ? 9 : -124) - rank;
  if (power < TRUMPED) return (winning ? -18 : 100) + 26 * (power > turn.theirs) - 3 * rank;
  bool can_win_by_following = stronger(turn.choice & suit_bits[t->led], s.best);
  return (winning ? -95 : 40) + 32 * (power > turn.theirs) - 55 * (turn.ours > turn.theirs) -
         87 * (turn.ours >= TRUMPED) + 13 * (turn.ours < 0) - 29 * can_win_by_following +
         37 * (s.best >= TRUMPED) - 2 * rank;
}

static int list_by_promise(const Trick *t, Turn turn, Standing s, Move *moves) {
  int total = 0;
  for (Cards cards = distinct(turn.choice); cards; cards &= cards - 1) {
    int card = lowest(cards);
    int promise = rules.misere ? misere_promise(t, turn, s, card)
                               : free_choice_promise(t, turn, s, card);
    total = insert(moves, total, card, 0, promise);
  }
  return total;
}

// The cheapest card that takes a trick which is not ours already, then discards, then the rest.
static inline int list_follows(const Trick *t, int place, Standing s, Move *moves) {
  Turn turn = t->turn[place];
  Cards cards = distinct(turn.choice), following = cards & suit_bits[t->led];
  if (!(cards & (cards - 1))) return moves[0] = lowest(cards), 1;
  if (rules.misere || (following && following != cards)) return list_by_promise(t, turn, s, moves);
  bool winning = allied(s.winner, turn.seat);
  bool is_ours = (winning && s.best > turn.theirs) || turn.ours > max(turn.theirs, s.best);
  Cards beating = is_ours ? 0 : stronger(following ? following : cards & trump_bits, s.best);
  Cards sure = stronger(beating, turn.theirs), takers = sure || winning ? sure : beating;
  int total = 0;
  if (takers) moves[total++] = lowest(takers), cards ^= takers & -takers;
  if (!following) {
    int discards = list_discards(t->start, turn.choice, moves + total);
    while (discards--) cards ^= bit(card_of(moves[total++]));
  }
  for (; cards; cards &= cards - 1) moves[total++] = lowest(cards);
  return total;
}
