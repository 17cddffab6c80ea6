// Rules of thumb for playing a misère, and for playing against one.
typedef double (*Score)(Card);

// How likely one suit's cards are to win a trick. Low cards shelter the higher ones.
static double danger(Cards held, Cards live) {
  if (held & deal.trumps) return 5.0 * count(held);
  double total = 0, weight = 1;
  for (int sheltered = 0; held; sheltered++) {
    double exposure = count(below(bottom(held)) & live) - 1.6 * sheltered;
    double risk = 0.2 + 0.12 * exposure;
    if (exposure > 0) total += weight * (risk < 1 ? risk : 1);
    held = without_bottom(held);
    weight *= 0.75;
  }
  return total;
}

// How much safer the hand is without this card.
static double relief(Card card) {
  Cards held = holding(suit_of(card));
  return danger(held, known.out) - danger(held ^ card, known.out);
}

static double chance_of_none(int seat, Cards cards) {
  if (!(known.may[seat] & cards)) return 1;
  double share = (double)count(deal.hand[seat]) / count(known.may[seat]);
  if (share >= 1) return 0;
  double chance = 1;
  for (int n = count(known.may[seat] & cards); n; n--) chance *= 1 - share;
  return chance;
}

// The chance that a seat holds higher cards of this suit, and no lower one.
static double must_go_over(int seat, Card card) {
  return chance_of_none(seat, below(card)) * (1 - chance_of_none(seat, above(card)));
}

static double larger(double a, double b) { return a > b ? a : b; }

static double likeliest_to_go_over(Seats group, Card card) {
  double most = 0;
  EACH_SEAT(seat, group) most = larger(must_go_over(seat, card), most);
  return most;
}

// Of the top card of each suit, the one that it is the greatest relief to be rid of.
static Card most_dangerous(Cards cards, bool rank_breaks_ties) {
  Card best = 0;
  double most = -1e9;
  for (int suit = 0; suit < SUITS; suit++) {
    Card card = top(cards & deal.suit[suit]);
    if (!card) continue;
    double worth = relief(card);
    if (worth > most || (worth == most && rank_breaks_ties && rank_of(card) > rank_of(best))) {
      most = worth;
      best = card;
    }
  }
  return best;
}

// Of the lowest card of each suit, the one with the best score.
static Card best_low(Score score) {
  Card best = bottom(known.hand);
  double most = -1e9;
  EACH_PLAIN(suit) {
    double worth = score(low_of(suit));
    if (worth > most) {
      most = worth;
      best = low_of(suit);
    }
  }
  return best;
}

static double safety(Card card) {
  double wins = 1;
  EACH_SEAT(foe, known.foes) wins *= 1 - must_go_over(foe, card);
  return 0.5 * relief(card) - wins;
}

// A second card that is nearly as safe goes first, and the lowest is kept for later.
static Card safest_lead(void) {
  Card lowest = best_low(safety);
  Card second = bottom(holding(suit_of(lowest)) ^ lowest);
  return second && count(below(second) & known.out) <= 2 ? second : lowest;
}

static Card stay_out(void) {
  Cards following = holding(deal.led);
  Cards losing = ~beating(deal.best);
  if (!following) return most_dangerous(known.legal & losing ? known.legal & losing : known.legal, true);
  if (following & losing) return top(following & losing);
  return known.later_foes ? bottom(following) : top(following);
}

static double chance_of_a_catch(Card card) {
  double caught = likeliest_to_go_over(known.foes, card);
  double spoilt = likeliest_to_go_over(known.mates, card);
  double free_discard = 0;
  EACH_SEAT(foe, known.foes)
    free_discard = larger(chance_of_none(foe, deal.suit[suit_of(card)]), free_discard);
  return caught * (1 - 1.5 * spoilt) - 0.3 * free_discard + (higher(card) ? 0.1 : 0);
}

static Card lead_under_them(void) { return best_low(chance_of_a_catch); }

static Card keep_them_in(void) {
  Cards following = holding(deal.led);
  if (!following) {
    bool may_be_caught = !mate_is_winning() || known.later_foes;
    Cards spare = may_be_caught ? known.legal & ~known.trumps : known.legal;
    return most_dangerous(spare ? spare : known.legal, false);
  }
  Cards under = following & ~beating(deal.best);
  if (!mate_is_winning()) return top(under ? under : following);
  Cards theirs = held_by(known.later_foes) & deal.suit[deal.led];
  if (!(theirs & beating(deal.best))) return top(following);
  return under ? top(under) : bottom(following);
}
