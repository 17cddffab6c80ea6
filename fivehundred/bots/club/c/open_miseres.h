// Defending against an open misère: each card is judged by what it does to the traps in its suit.
// A trap is a round in which the contractor's card would be higher than ours, if both played upwards.

// The traps in one suit. Those of later rounds count for less.
static double traps(Cards theirs, Cards ours) {
  double total = 0;
  for (double weight = 1; ours && theirs; weight *= 0.625) {
    if (bottom(ours) < bottom(theirs)) total += weight;
    ours = without_bottom(ours);
    theirs = without_bottom(theirs);
  }
  return total;
}

static bool has_a_trap(Cards hand) {
  for (int suit = 0; suit < JOKERS; suit++)
    if (traps(known.theirs & deal.suit[suit], hand & deal.suit[suit])) return true;
  return false;
}

static double promise(Card card) {
  int suit = suit_of(card);
  bool is_a_lead = !deal.at;
  bool follows = is_a_lead || suit == deal.led;
  bool takes = is_a_lead || card & beating(deal.best);
  Cards own = holding(suit);
  Cards kept = own ^ card;
  Cards theirs = known.theirs & deal.suit[suit];
  Cards mates = held_by(known.mates) & deal.suit[suit];

  bool is_to_play = follows && known.later_foes;
  bool must_play_the_joker = is_to_play && !theirs && known.their_trumps && rules.strict_joker;
  if (must_play_the_joker) return 100;
  Cards under = theirs & ~beating(takes ? card : deal.best);
  Cards left = is_to_play ? theirs ^ top(under) : theirs;
  bool is_caught = is_to_play && theirs && !under;
  bool mate_has_a_trap = traps(theirs, mates);
  bool keeps_the_lead = takes && !(known.later_mates && mates & over(card));

  // Each point, then its weight for a lead, for following suit and for a throw. The weights were
  // tuned by playing deals out.
  const double points[][4] = {
      {is_to_play && !theirs, -13, 0.5, 0},
      {is_caught, 12, 22, 0},
      {is_caught ? likeliest_to_go_over(known.later_mates, bottom(theirs)) : 0, -15, -10, 0},
      {traps(left, kept) - traps(theirs, own), 8, 5.5, 9.5},
      {traps(left, kept | mates) - traps(theirs, own | mates), 1, 1.5, 2},
      {keeps_the_lead, -0.5, 0.5, 0},
      {keeps_the_lead && has_a_trap(known.hand ^ card), 4.5, 1, 0},
      {is_to_play && theirs && !left, -11, -3.5, 0},
      {rank_of(card) / 8.0, -0.5, 1.5, -1},
      {mate_has_a_trap, -2, -2.5, 3},
      {mate_has_a_trap && !kept, 5, 2, 2.5},
  };
  int column = is_a_lead ? 1 : follows ? 2 : 3;
  double total = 0;
  for (unsigned row = 0; row < sizeof points / sizeof *points; row++)
    total += points[row][0] * points[row][column];
  return total;
}

// The joker takes the lead from partner only for a hand that has a trap to spring.
static Card against_an_open_hand(void) {
  Cards choice = known.legal;
  if (deal.at && !mate_is_winning() && choice & ~beating(deal.best)) choice &= ~beating(deal.best);
  Cards jokers = choice & deal.suit[JOKERS];
  bool wants_the_lead = deal.at && mate_is_winning() && !known.later_foes && has_a_trap(known.hand);
  if (jokers == choice || (jokers && wants_the_lead)) return bottom(jokers);

  Card best = 0;
  double most = -1e9;
  for (Cards rest = choice & ~jokers; rest; rest = without_bottom(rest)) {
    double worth = promise(bottom(rest));
    if (worth > most) {
      most = worth;
      best = bottom(rest);
    }
  }
  return best;
}
