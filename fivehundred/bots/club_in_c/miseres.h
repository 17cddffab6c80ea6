// The rules of miseres.py, under the same names.
typedef double (*Score)(Card);

static double danger(Cards held, Cards live) {
  if (held & deal.trumps) return 5.0 * count(held);
  double total = 0, weight = 1;
  for (int sheltered = 0; held; held &= held - 1, sheltered++, weight *= 0.75) {
    double exposure = count(below(bottom(held)) & live) - 1.6 * sheltered;
    double risk = 0.2 + 0.12 * exposure;
    if (exposure > 0) total += weight * (risk < 1 ? risk : 1);
  }
  return total;
}

static double relief(Card card) {
  Cards held = holding(suit_of(card));
  return danger(held, k.out) - danger(held ^ card, k.out);
}

static double chance_of_none(int seat, Cards cards) {
  if (!(k.may[seat] & cards)) return 1;
  double share = (double)count(deal.hand[seat]) / count(k.may[seat]), chance = 1;
  for (int n = count(k.may[seat] & cards); n; n--) chance *= share < 1 ? 1 - share : 0;
  return chance;
}

static double must_go_over(int seat, Card card) {
  return chance_of_none(seat, below(card)) * (1 - chance_of_none(seat, above(card)));
}

static double likeliest_to_go_over(int group, Card card) {
  double most = 0;
  EACH_SEAT(seat, group) most = must_go_over(seat, card) > most ? must_go_over(seat, card) : most;
  return most;
}

static Card best_top(Cards cards, Score score, bool rank_breaks_ties) {
  Card best = 0;
  double most = -1e9;
  for (int suit = 0; suit < SUITS; suit++) {
    Card card = top(cards & deal.suit[suit]);
    if (!card) continue;
    double worth = score(card);
    if (worth > most || (worth == most && rank_breaks_ties && rank_of(card) > rank_of(best)))
      most = worth, best = card;
  }
  return best;
}

static Card best_low(Score score) {
  Card best = bottom(k.hand);
  double most = -1e9;
  EACH_PLAIN(s) {
    double worth = score(low_of(s));
    if (worth > most) most = worth, best = low_of(s);
  }
  return best;
}

static double safety(Card card) {
  double wins = 1;
  EACH_SEAT(foe, k.foes) wins *= 1 - must_go_over(foe, card);
  return 0.5 * relief(card) - wins;
}

static Card safest_lead(void) {
  Card lowest = best_low(safety), second = bottom(holding(suit_of(lowest)) ^ lowest);
  return second && count(below(second) & k.out) <= 2 ? second : lowest;
}

static Card stay_out(void) {
  Cards following = holding(deal.led), losing = ~beating(deal.best);
  if (!following) return best_top(k.legal & losing ? k.legal & losing : k.legal, relief, true);
  if (following & losing) return top(following & losing);
  return k.later_foes ? bottom(following) : top(following);
}

static double lead_under_them(Card card) {
  double caught = likeliest_to_go_over(k.foes, card), spoilt = likeliest_to_go_over(k.mates, card);
  double free_discard = chance_of_none(rules.contractor, deal.suit[suit_of(card)]);
  return caught * (1 - 1.5 * spoilt) - 0.3 * free_discard + 0.1 * (higher(card) > 0);
}

static Card keep_them_in(void) {
  Cards following = holding(deal.led), under = following & ~beating(deal.best);
  if (!following) {
    Cards spare = !mate_is_winning() || k.later_foes ? k.legal & ~k.trumps : k.legal;
    return best_top(spare ? spare : k.legal, relief, false);
  }
  if (!mate_is_winning()) return top(under ? under : following);
  if (!(held_by(k.later_foes) & deal.suit[deal.led] & beating(deal.best))) return top(following);
  return under ? top(under) : bottom(following);
}

static Card misere_card(void) {
  if (k.declaring) return deal.at ? stay_out() : safest_lead();
  return deal.at ? keep_them_in() : best_low(lead_under_them);
}
