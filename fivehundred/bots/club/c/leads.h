// Rules of thumb for a lead, when the aim is to win tricks.
#define EACH_UNRUFFED(suit) EACH_PLAIN(suit) if (!ruffers(known.foes, suit))
#define EACH_OF(suit, suits) EACH_PLAIN(suit) if (has(suits, suit))

static Card winner_or_low(int suit) { return winners(suit) ? top_of(suit) : low_of(suit); }
static int cards_out(int suit) { return count(known.out & deal.suit[suit]); }

static bool heads_a_sequence(int suit, int missing) {
  int gap = higher(top_of(suit));
  return 0 < gap && gap <= missing && count(equals(top_of(suit))) > 1;
}

// The suits to choose from. In no-trumps, a loser in one that partner has left is a gift.
static Suits promising(void) {
  Suits unruffed = 0, useful = 0;
  EACH_UNRUFFED(suit) {
    unruffed |= 1 << suit;
    if (has_trumps() || !known.mates || held_by(known.mates) & deal.suit[suit] || winners(suit) ||
        heads_a_sequence(suit, 1))
      useful |= 1 << suit;
  }
  return useful ? useful : unruffed;
}

static int losers(void) {
  int cards = 0;
  EACH_PLAIN(suit) cards += count(holding(suit) & ~winners(suit));
  return cards;
}

// The declaring side keeps its last trump, to get the lead back.
static Card draw_trumps(void) {
  bool is_the_last = known.declaring && count(known.trumps) == 1;
  return known.their_trumps && winners(rules.trump) && !is_the_last ? top(known.trumps) : 0;
}

static Card draw_the_last_trumps(void) {
  return count(winners(rules.trump)) >= count(known.their_trumps) ? draw_trumps() : 0;
}

// Lead a high trump that makes them spend a higher one, and leaves the next in line.
static Card force_out_the_top_trump(void) {
  if (count(known.trumps) < 2 || count(known.their_trumps) < 2) return 0;
  Card first = top(known.trumps);
  Card second = top(known.trumps ^ first);
  if (count(known.trumps) > 2 && higher(first) == 1 && higher(second) == 2) return second;
  return heads_a_sequence(rules.trump, 2) ? first : 0;
}

static Card small_trump(void) {
  return count(known.trumps) >= 3 && count(known.their_trumps) >= 2 ? bottom(known.trumps) : 0;
}

static Card trump_for_partner(void) {
  return count(known.their_trumps) >= 5 ? top(known.trumps) : 0;
}

// With one loser left, each trump gives the opponents a chance to throw the wrong card.
static Card run_spare_trumps(void) {
  bool has_spare = count(known.trumps) > 1 && count(known.trumps) > losers();
  return has_spare && !(known.out & deal.trumps) ? top(known.trumps) : 0;
}

// When every trick is needed, a loser can win only if its guard is thrown away first.
static Card run_every_trump(void) {
  if (!known.trumps || known.their_trumps || wanted() < count(known.hand)) return 0;
  Card card = top(known.trumps);
  return losers() <= 1 && !(known.out & above(card)) ? card : 0;
}

// Take winners when there are enough of them to settle the deal.
static Card cash_the_contract(void) {
  Card first = 0;
  int sure = count(winners(rules.trump));
  EACH_UNRUFFED(suit) {
    sure += count(winners(suit));
    if (!first && winners(suit)) first = top_of(suit);
  }
  return sure >= wanted() && wanted() > 0 ? first : 0;
}

static Card run_a_suit(void) {
  EACH_UNRUFFED(suit) {
    int sure = count(winners(suit));
    bool will_run = sure == length(suit) || 2 * sure >= cards_out(suit);
    if (length(suit) >= 2 && sure && will_run) return top_of(suit);
  }
  return 0;
}

static Card cash_from_two_winners(void) {
  EACH_UNRUFFED(suit) if (count(winners(suit)) >= 2) return top_of(suit);
  return 0;
}

// In the suit with most cards out, which is the least likely to be ruffed.
static Card cash_a_winner(void) {
  Card card = 0;
  int most = -1;
  EACH_UNRUFFED(suit) {
    if (winners(suit) && cards_out(suit) > most) {
      most = cards_out(suit);
      card = top_of(suit);
    }
  }
  return card;
}

static Card cash_a_bare_winner(void) {
  EACH_UNRUFFED(suit) if (winners(suit) == holding(suit)) return top_of(suit);
  return 0;
}

static Card give_a_ruff(void) {
  EACH_UNRUFFED(suit) if (ruffers(known.mates, suit)) return low_of(suit);
  return 0;
}

// A ruff gains nothing with a trump that would win anyway.
static Card lead_a_singleton(void) {
  if (!(known.trumps & ~winners(rules.trump))) return 0;
  EACH_UNRUFFED(suit) if (length(suit) == 1) return low_of(suit);
  return 0;
}

static Card force_a_ruff(void) {
  EACH_PLAIN(suit) if (ruffers(known.foes, suit)) return winner_or_low(suit);
  return 0;
}

static Card head_of_a_sequence(int missing) {
  Suits suits = promising();
  EACH_OF(suit, suits) if (heads_a_sequence(suit, missing)) return top_of(suit);
  return 0;
}

static Card top_of_a_sequence(void) { return head_of_a_sequence(1); }
static Card top_of_a_lower_sequence(void) { return head_of_a_sequence(2); }

// A signal is a guess on both sides, since an eight may simply be partner's lowest. So this comes
// after the leads that cannot wait.
static Card answer_a_signal(void) {
  Suits asked = 0;
  EACH_SEAT(seat, known.mates) asked |= deal.encouraged[seat];
  EACH_OF(suit, asked) {
    bool is_ruffed = ruffers(known.foes, suit);
    if (!is_ruffed && held_by(known.mates) & above(top_of(suit))) return winner_or_low(suit);
  }
  return 0;
}

static Card return_partners_lead(void) {
  for (int trick = 0; trick < deal.tricks; trick++) {
    if (!has(known.mates, deal.past_leader[trick])) continue;
    EACH_UNRUFFED(suit) {
      if (suit == deal.past_led[trick] && held_by(known.mates) & deal.suit[suit])
        return winner_or_low(suit);
    }
  }
  return 0;
}

static Card set_up_a_long_suit(void) {
  Suits suits = promising();
  EACH_OF(suit, suits) {
    if (length(suit) >= 3 && 2 * length(suit) >= cards_out(suit))
      return winners(suit) || heads_a_sequence(suit, 2) ? top_of(suit) : low_of(suit);
  }
  return 0;
}

// From a suit with no high card to give away.
static Card low_from_nothing(void) {
  Suits suits = promising();
  Card card = 0;
  int most = 1;
  EACH_OF(suit, suits) {
    if (higher(top_of(suit)) > most) {
      most = higher(top_of(suit));
      card = low_of(suit);
    }
  }
  return card;
}

// Where any winner can be ruffed, keep them back.
static Card wait_for_their_trumps(void) {
  return rules.ruff_any_time && known.their_trumps ? low_from_nothing() : 0;
}

static Card lead_the_joker(void) { return top(known.legal & deal.suit[JOKERS]); }

// The suit for a joker that is led: the longest in hand, or in a misère the first allowed.
static int suit_to_name(void) {
  int best = __builtin_ctz(known.nameable);
  if (is_misere()) return best;
  for (int suit = best; suit < JOKERS; suit++)
    if (has(known.nameable, suit) && length(suit) > length(best)) best = suit;
  return best;
}

static Card joker_before_it_is_stranded(void) {
  return rules.strict_joker && count(suits_led()) == 3 ? lead_the_joker() : 0;
}

static Card low_from_the_longest(void) {
  Suits suits = promising();
  EACH_OF(suit, suits) return winner_or_low(suit);
  if (known.plains) return winner_or_low(known.plain[0]);
  return has_trumps() ? winner_or_low(rules.trump) : lead_the_joker();
}
