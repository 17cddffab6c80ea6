// The rules of leads.py, under the same names.
#define EACH_UNRUFFED(s) EACH_PLAIN(s) if (!ruffers(k.foes, s))

static Card top_of(int suit) { return top(holding(suit)); }
static Card low_of(int suit) { return bottom(holding(suit)); }
static Card winner_or_low(int suit) { return winners(suit) ? top_of(suit) : low_of(suit); }
static int out(int suit) { return count(k.out & deal.suit[suit]); }

static bool heads_a_sequence(int suit, int missing) {
  int gap = higher(top_of(suit));
  return 0 < gap && gap <= missing && count(equals(top_of(suit))) > 1;
}

static int promising(void) {
  int suits = 0, shared = 0;
  EACH_UNRUFFED(s) {
    suits |= 1 << s;
    if (has_trumps() || !k.mates || held_by(k.mates) & deal.suit[s] || winners(s) ||
        heads_a_sequence(s, 1))
      shared |= 1 << s;
  }
  return shared ? shared : suits;
}

#define EACH_PROMISING(s) int suits = promising(); EACH_PLAIN(s) if (suits >> s & 1)

static int losers(void) {
  int cards = 0;
  EACH_PLAIN(s) cards += count(holding(s) & ~winners(s));
  return cards;
}

static Card draw_trumps(void) {
  bool is_the_last = k.declaring && count(k.trumps) == 1;
  return k.their_trumps && winners(rules.trump) && !is_the_last ? top(k.trumps) : 0;
}

static Card draw_the_last_trumps(void) {
  return count(winners(rules.trump)) >= count(k.their_trumps) ? draw_trumps() : 0;
}

static Card force_out_the_top_trump(void) {
  if (count(k.trumps) < 2 || count(k.their_trumps) < 2) return 0;
  Card first = top(k.trumps), second = top(k.trumps ^ first);
  if (count(k.trumps) > 2 && higher(first) == 1 && higher(second) == 2) return second;
  return heads_a_sequence(rules.trump, 2) ? first : 0;
}

static Card small_trump(void) {
  return count(k.trumps) >= 3 && count(k.their_trumps) >= 2 ? bottom(k.trumps) : 0;
}

static Card trump_for_partner(void) { return count(k.their_trumps) >= 5 ? top(k.trumps) : 0; }

static Card run_spare_trumps(void) {
  bool spare = count(k.trumps) > 1 && count(k.trumps) > losers() && !(k.out & deal.trumps);
  return spare ? top(k.trumps) : 0;
}

static Card run_every_trump(void) {
  if (!k.trumps || k.their_trumps || wanted() < count(k.hand)) return 0;
  return losers() <= 1 && !(k.out & above(top(k.trumps))) ? top(k.trumps) : 0;
}

static Card cash_the_contract(void) {
  Card first = 0;
  int sure = count(winners(rules.trump));
  EACH_UNRUFFED(s) if (winners(s)) sure += count(winners(s)), first = first ? first : top_of(s);
  return sure >= wanted() && wanted() > 0 ? first : 0;
}

static Card run_a_suit(void) {
  EACH_UNRUFFED(s) {
    int sure = count(winners(s));
    if (length(s) >= 2 && sure && (sure == length(s) || 2 * sure >= out(s))) return top_of(s);
  }
  return 0;
}

static Card cash_from_two_winners(void) {
  EACH_UNRUFFED(s) if (count(winners(s)) >= 2) return top_of(s);
  return 0;
}

static Card cash_a_winner(void) {
  Card card = 0;
  int most = -1;
  EACH_UNRUFFED(s) if (winners(s) && out(s) > most) most = out(s), card = top_of(s);
  return card;
}

static Card cash_a_bare_winner(void) {
  EACH_UNRUFFED(s) if (winners(s) == holding(s)) return top_of(s);
  return 0;
}

static Card give_a_ruff(void) {
  EACH_UNRUFFED(s) if (ruffers(k.mates, s)) return low_of(s);
  return 0;
}

static Card lead_a_singleton(void) {
  EACH_UNRUFFED(s) if (length(s) == 1 && k.trumps & ~winners(rules.trump)) return low_of(s);
  return 0;
}

static Card force_a_ruff(void) {
  EACH_PLAIN(s) if (ruffers(k.foes, s)) return winner_or_low(s);
  return 0;
}

static Card top_of_a_sequence(void) {
  EACH_PROMISING(s) if (heads_a_sequence(s, 1)) return top_of(s);
  return 0;
}

static Card top_of_a_lower_sequence(void) {
  EACH_PROMISING(s) if (heads_a_sequence(s, 2)) return top_of(s);
  return 0;
}

static Card answer_a_signal(void) {
  EACH_UNRUFFED(s)
    if (is_encouraged(s) && held_by(k.mates) & above(top_of(s))) return winner_or_low(s);
  return 0;
}

static Card return_partners_lead(void) {
  for (int trick = 0; trick < deal.tricks; trick++)
    if (k.mates >> deal.past_leader[trick] & 1)
      EACH_UNRUFFED(s)
        if (s == deal.past_led[trick] && held_by(k.mates) & deal.suit[s]) return winner_or_low(s);
  return 0;
}

static Card set_up_a_long_suit(void) {
  EACH_PROMISING(s)
    if (length(s) >= 3 && 2 * length(s) >= out(s))
      return winners(s) || heads_a_sequence(s, 2) ? top_of(s) : low_of(s);
  return 0;
}

static Card low_from_nothing(void) {
  Card card = 0;
  int most = 1;
  EACH_PROMISING(s) if (higher(top_of(s)) > most) most = higher(top_of(s)), card = low_of(s);
  return card;
}

static Card wait_for_their_trumps(void) {
  return rules.ruff_any_time && k.their_trumps ? low_from_nothing() : 0;
}

static Card lead_the_joker(void) { return top(k.legal & deal.suit[JOKERS]); }

// The suit for a joker that is led: the longest in hand, or in a misère the first allowed.
static int suit_to_name(void) {
  int best = __builtin_ctz(k.nameable);
  for (int suit = best; rules.bid && suit < JOKERS; suit++)
    if (k.nameable >> suit & 1 && length(suit) > length(best)) best = suit;
  return best;
}

static Card joker_before_it_is_stranded(void) {
  return rules.strict_joker && count(suits_led()) == 3 ? lead_the_joker() : 0;
}

static Card low_from_the_longest(void) {
  EACH_PROMISING(s) return winner_or_low(s);
  EACH_PLAIN(s) return winner_or_low(s);
  return has_trumps() ? winner_or_low(rules.trump) : lead_the_joker();
}

// With trumps and without: the contractor, a partner, a defender.
static const Rule LEADS[2][3][11] = {
    {{force_out_the_top_trump, draw_trumps, small_trump, run_every_trump, cash_a_bare_winner,
      run_spare_trumps, answer_a_signal, top_of_a_sequence, low_from_nothing, low_from_the_longest},
     {draw_trumps, cash_a_winner, trump_for_partner, answer_a_signal, top_of_a_sequence,
      force_a_ruff, low_from_nothing, low_from_the_longest},
     {draw_the_last_trumps, wait_for_their_trumps, cash_from_two_winners, give_a_ruff,
      lead_a_singleton, cash_a_winner, answer_a_signal, return_partners_lead,
      top_of_a_lower_sequence, force_a_ruff, low_from_the_longest}},
    {{run_a_suit, cash_the_contract, answer_a_signal, return_partners_lead, set_up_a_long_suit,
      top_of_a_lower_sequence, cash_a_bare_winner, low_from_the_longest},
     {cash_a_winner, answer_a_signal, return_partners_lead, set_up_a_long_suit,
      top_of_a_lower_sequence, low_from_nothing, low_from_the_longest},
     {cash_a_bare_winner, joker_before_it_is_stranded, cash_the_contract, answer_a_signal,
      return_partners_lead, top_of_a_sequence, low_from_the_longest}},
};
