// The discard, and the joker's nomination.
enum { MAX_KITTY = 6, MAX_RANKED = 64 };

// Roughly, the tricks that one suit's cards bring.
static double worth(int suit, Cards held) {
  // A guarded card, by how many higher ones are missing.
  static const double HIGH[] = {1.0, 0.57, 0.32};
  Cards missing = deal.suit[suit] & ~held;
  int size = count(held);
  int at = 0, pips = 0, gaps = 0;
  double tricks = 0, spots = 0;
  for (Cards rest = held; rest; rest ^= top(rest), at++) {
    int gap = count(over(rest) & missing);
    if (gap < 3 && at + gap < size) tricks += HIGH[gap];
    spots += 0.02 / (1 + gap);
    pips += rank_of(top(rest));
    gaps += gap;
  }
  if (is_misere()) return -danger(held, missing) - pips / 1000.0;
  if (suit == rules.trump) return 3.0 * size;
  tricks += spots;
  int past_three = size > 3 ? size - 3 : 0;
  if (!has_trumps()) {
    bool has_a_stopper = tricks > HIGH[2] - 0.01;
    return tricks + 0.68 * past_three + (has_a_stopper ? 0.45 : 0) + (size ? 0.2 : 0);
  }
  double shortness = size == 0 ? 0.38 : size == 1 ? 0.1 : 0;
  bool has_no_loser = size && !gaps;
  return tricks + shortness + (has_no_loser ? 0.15 : 0) + 0.25 * past_three;
}

// For each suit and each number thrown from it: those cards, and the worth of the rest.
static struct {
  Cards thrown[SUITS][MAX_KITTY + 1];
  double worth[SUITS][MAX_KITTY + 1];
  int spare[SUITS];
} splits;

// The best discards so far, in order. The extra place is for one that is about to drop out.
static struct {
  Cards thrown[MAX_RANKED + 1];
  double worth[MAX_RANKED + 1];
  int count, wanted;
} ranked;

static void rank_discard(Cards thrown, double total) {
  int at = ranked.count;
  for (; at > 0 && total > ranked.worth[at - 1]; at--) {
    ranked.thrown[at] = ranked.thrown[at - 1];
    ranked.worth[at] = ranked.worth[at - 1];
  }
  ranked.thrown[at] = thrown;
  ranked.worth[at] = total;
  if (ranked.count < ranked.wanted) ranked.count++;
}

static void try_splits(int suit, int left, Cards thrown, double total) {
  if (suit == SUITS) {
    if (!left) rank_discard(thrown, total);
    return;
  }
  for (int n = 0; n <= left && n <= splits.spare[suit]; n++)
    try_splits(suit + 1, left - n, thrown | splits.thrown[suit][n], total + splits.worth[suit][n]);
}

// Low cards are thrown, or in a misère high ones.
static void rank_discards(Cards hand, int size, int wanted) {
  for (int suit = 0; suit < SUITS; suit++) {
    Cards held = hand & deal.suit[suit];
    Cards kept = held;
    splits.spare[suit] = count(held);
    for (int n = 0; n <= size && n <= count(held); n++) {
      splits.thrown[suit][n] = held ^ kept;
      splits.worth[suit][n] = worth(suit, kept);
      kept ^= is_misere() ? top(kept) : bottom(kept);
    }
  }
  ranked.count = 0;
  ranked.wanted = wanted;
  try_splits(0, size, 0, 0);
}

static Cards best_discard(Cards hand) {
  rank_discards(hand, count(hand) - HAND, 1);
  return ranked.thrown[0];
}

// In no-trumps the joker stays free, to stop any suit. In a misère low cards hide it. It has the
// highest bit of all, so it tops whichever suit it joins.
static void nominate(Cards hand) {
  Card joker = deal.suit[JOKERS];
  if (rules.nomination == NOT_ALLOWED || !(hand & joker)) return;
  if (rules.nomination == OPTIONAL && !is_misere()) return;
  deal.suit[JOKERS] = 0;
  deal.trumps = 0;
  int best = 0;
  double most = -1e9;
  for (int suit = 0; suit < JOKERS; suit++) {
    deal.suit[suit] |= joker;
    Cards held = hand & deal.suit[suit];
    double gain = is_misere() ? worth(suit, held) - worth(suit, held ^ joker) : count(held);
    if (gain > most) {
      most = gain;
      best = suit;
    }
    deal.suit[suit] ^= joker;
  }
  deal.nominated = joker;
  deal.suit[best] |= joker;
}
