// The rules of open_miseres.py, under the same names.
enum { POINTS = 11 };
static const double WEIGHTS[3][POINTS] = {
    {-13, 12, -15, 8, 1, -0.5, 4.5, -11, -0.5, -2, 5},
    {0.5, 22, -10, 5.5, 1.5, 0.5, 1, -3.5, 1.5, -2.5, 2},
    {0, 0, 0, 9.5, 2, 0, 0, 0, -1, 3, 2.5},
};

static double exposure(Cards theirs, Cards ours) {
  double total = 0, weight = 1;
  for (; ours && theirs; ours &= ours - 1, theirs &= theirs - 1, weight *= 0.625)
    if (bottom(ours) < bottom(theirs)) total += weight;
  return total;
}

static bool has_a_trap(Cards hand) {
  for (int suit = 0; suit < JOKERS; suit++)
    if (exposure(k.theirs & deal.suit[suit], hand & deal.suit[suit])) return true;
  return false;
}

static double promise(Card card) {
  int suit = suit_of(card);
  bool follows = !deal.at || suit == deal.led, takes = !deal.at || card & beating(deal.best);
  Card best = takes ? card : deal.best;
  Cards own = holding(suit), theirs = k.theirs & deal.suit[suit];
  Cards mates = held_by(k.mates) & deal.suit[suit], kept = own ^ card;
  bool is_to_play = follows && k.later_foes;
  if (is_to_play && !theirs && k.their_trumps && rules.strict_joker) return 100;
  Cards under = theirs & ~beating(best), left = is_to_play ? theirs ^ top(under) : theirs;
  bool is_caught = is_to_play && theirs && !under, mate_has_one = exposure(theirs, mates);
  bool keeps_the_lead = takes && !(k.later_mates && mates & over(card));
  double points[POINTS] = {
      is_to_play && !theirs,
      is_caught,
      is_caught ? likeliest_to_go_over(k.later_mates, bottom(theirs)) : 0,
      exposure(left, kept) - exposure(theirs, own),
      exposure(left, kept | mates) - exposure(theirs, own | mates),
      keeps_the_lead,
      keeps_the_lead && has_a_trap(k.hand ^ card),
      is_to_play && theirs && !left,
      rank_of(card) / 8.0,
      mate_has_one,
      mate_has_one && !kept,
  };
  double total = 0;
  const double *weights = WEIGHTS[!deal.at ? 0 : follows ? 1 : 2];
  for (int at = 0; at < POINTS; at++) total += points[at] * weights[at];
  return total;
}

static Card against_an_open_hand(void) {
  Cards choice = k.legal, jokers = k.legal & deal.suit[JOKERS];
  if (deal.at && !mate_is_winning() && choice & ~beating(deal.best)) choice &= ~beating(deal.best);
  bool wants_the_lead = deal.at && mate_is_winning() && !k.later_foes && has_a_trap(k.hand);
  if (!(choice & ~jokers) || (jokers && wants_the_lead)) return bottom(jokers & choice);
  Card best = 0;
  double most = -1e9;
  for (Cards rest = choice & ~jokers; rest; rest &= rest - 1) {
    double worth = promise(bottom(rest));
    if (worth > most) most = worth, best = bottom(rest);
  }
  return best;
}
