// The rules of follows.py, under the same names.
static Cards beaters(void) { return holding(deal.led) & beating(deal.best); }
static Cards ruffs(void) { return k.legal & k.trumps & ~holding(deal.led) & beating(deal.best); }

static bool holds(Card card) {
  Cards threats = held_by(k.later_foes) & deal.suit[deal.led];
  threats |= held_by(ruffers(k.later_foes, deal.led)) & deal.trumps;
  return !(threats & beating(card));
}

static Card cheapest_that_holds(Cards cards) {
  while (cards && !holds(bottom(cards))) cards &= cards - 1;
  return bottom(cards);
}

static double worth_keeping(int suit) {
  int held = length(suit), gap = higher(top_of(suit)), sure = count(winners(suit));
  int theirs = count(k.theirs & deal.suit[suit]);
  bool trumps = has_trumps(), foes_led_it = false;
  for (int trick = 0; trick < deal.tricks; trick++)
    foes_led_it |= deal.past_led[trick] == suit && k.foes >> deal.past_leader[trick] & 1;
  return (sure == held) * (trumps ? 1.5 : 4.5) - (sure == held && !theirs) * 0.5 +
         (gap == 1 && held == 2) * (trumps ? 1.5 : 2) +
         (gap == 2 && held == 3) * (trumps ? 0.5 : -0.5) + (gap < held) * (trumps ? 2.5 : 4.5) +
         (sure && sure == held - 1) + (gap && held == 1) * (trumps ? -4 : -0.5) +
         held * (!trumps ? -3.5 : k.trumps ? -1.5 : -4) +
         held * k.declaring * (trumps ? 1.5 : 2.5) - (2 * held > theirs) * 2 + theirs / 8.0 +
         foes_led_it * (trumps ? 1 : 0.5);
}

static Card throw_the_least(void) {
  if (holding(deal.led)) return encouraging_card() ? encouraging_card() : low_of(deal.led);
  Card card = bottom(k.hand);
  double least = 1e9;
  EACH_PLAIN(s) {
    double worth = worth_keeping(s);
    if (worth < least) least = worth, card = low_of(s);
  }
  return card;
}

static Card leave_it_to_partner(void) {
  return mate_is_winning() && holds(deal.best) ? throw_the_least() : 0;
}

static Card unblock(void) {
  if (has_trumps() || length(deal.led) != 2 || deal.winner != deal.seat[0]) return 0;
  if (!mate_is_winning() || suits_led() >> deal.led & 1) return 0;
  Card high = top_of(deal.led);
  bool touches = high & below(deal.best) && !(k.out & above(high) & below(deal.best));
  return touches && higher(deal.best) == 1 ? high : 0;
}

static Card keep_the_top_trump(void) {
  if (deal.led != rules.trump || mate_is_winning()) return 0;
  if (count(beaters()) != 1 || !(beaters() & winners(rules.trump))) return 0;
  Cards over_it = above(deal.best);
  return count(over_it & k.out) > 1 && over_it & held_by(k.later_mates) ? bottom(k.trumps) : 0;
}

static Card second_hand_low(void) {
  return k.later_mates && !winners(deal.led) && higher(deal.best) >= 2 ? low_of(deal.led) : 0;
}

static Card win_cheaply(void) { return cheapest_that_holds(beaters()); }
static Card win_with_one_to_spare(void) { return count(winners(deal.led)) > 1 ? win_cheaply() : 0; }
static Card ruff_safely(void) { return holding(deal.led) ? 0 : cheapest_that_holds(ruffs()); }
static Card ruff_cheaply(void) { return holding(deal.led) ? 0 : bottom(ruffs()); }
static Card ruff_an_opponent(void) { return mate_is_winning() ? 0 : bottom(ruffs()); }
static Card cover_cheaply(void) { return mate_is_winning() ? 0 : bottom(beaters()); }

static Card take_the_game(void) {
  int side = k.seat % rules.sides;
  if (to_win_the_game[side] != deal.won[side] + 1) return 0;
  return holding(deal.led) ? win_cheaply() : ruff_safely();
}

static Card take_the_deciding_trick(void) {
  return wanted() != 1 ? 0 : holding(deal.led) ? win_cheaply() : ruff_safely();
}

static Card let_partners_high_card_run(void) {
  return mate_is_winning() && higher(deal.best) <= 1 ? throw_the_least() : 0;
}

static Card third_hand_high(void) {
  Card high = top(beaters());
  if (k.later_mates || !high || (mate_is_winning() && higher(high) == higher(deal.best))) return 0;
  return bottom(equals(high));
}

static Card throw_a_loser_instead(void) {
  if (holding(deal.led) || !k.later_mates || !k.plains) return 0;
  Card card = throw_the_least();
  return held_by(k.later_mates) & above(deal.best) && higher(card) ? card : 0;
}

#define DECLARING                                                                        \
  {unblock, keep_the_top_trump, win_with_one_to_spare, leave_it_to_partner, win_cheaply, \
   third_hand_high, ruff_safely, ruff_an_opponent, throw_the_least}
#define DEFENDING                                                                         \
  take_the_game, unblock, keep_the_top_trump, win_with_one_to_spare, leave_it_to_partner, \
      take_the_deciding_trick, second_hand_low, cover_cheaply

static const Rule FOLLOWS[2][3][13] = {
    {DECLARING, DECLARING,
     {DEFENDING, let_partners_high_card_run, throw_a_loser_instead, ruff_cheaply, ruff_an_opponent,
      throw_the_least}},
    {DECLARING, DECLARING,
     {DEFENDING, third_hand_high, throw_a_loser_instead, ruff_safely, throw_the_least}},
};
