// Rules of thumb for playing to another's lead, when the aim is to win tricks.

// The cards of the suit led, and then the trumps, that would take the lead in this trick.
static Cards beaters(void) { return holding(deal.led) & beating(deal.best); }
static Cards ruffs(void) {
  return known.legal & known.trumps & ~holding(deal.led) & beating(deal.best);
}

// Whether a card wins, unless an opponent turns out to have none of the suit.
static bool holds(Card card) {
  Cards threats = held_by(known.later_foes) & deal.suit[deal.led];
  threats |= held_by(ruffers(known.later_foes, deal.led)) & deal.trumps;
  return !(threats & beating(card));
}

static Card cheapest_that_holds(Cards cards) {
  while (cards && !holds(bottom(cards))) cards = without_bottom(cards);
  return bottom(cards);
}

static bool foes_have_led(int suit) {
  for (int trick = 0; trick < deal.tricks; trick++)
    if (deal.past_led[trick] == suit && has(known.foes, deal.past_leader[trick])) return true;
  return false;
}

// What is lost by throwing the lowest card of a plain suit. Spare length is worth least.
static double worth_keeping(int suit) {
  int held = length(suit);
  int gap = higher(top_of(suit));
  int sure = count(winners(suit));
  int theirs = count(known.theirs & deal.suit[suit]);
  bool trumps = has_trumps();

  double worth = theirs / 8.0;
  if (sure == held) worth += trumps ? 1.5 : 4.5;
  if (sure == held && !theirs) worth -= 0.5;
  if (sure && sure == held - 1) worth += 1;
  if (gap < held) worth += trumps ? 2.5 : 4.5;
  if (gap == 1 && held == 2) worth += trumps ? 1.5 : 2;
  if (gap == 2 && held == 3) worth += trumps ? 0.5 : -0.5;
  if (gap && held == 1) worth -= trumps ? 4 : 0.5;
  if (2 * held > theirs) worth -= 2;
  if (foes_have_led(suit)) worth += trumps ? 1 : 0.5;
  if (known.declaring) worth += held * (trumps ? 1.5 : 2.5);
  if (!trumps) return worth - 3.5 * held;
  return worth - (known.trumps ? 1.5 : 4) * held;
}

// The card with which to ask for more of the suit led, when holding its next winner.
static Card encourage(void) {
  if (!winners(deal.led) || !may_signal(known.seat)) return 0;
  Cards spare = holding(deal.led) & ~winners(deal.led) & ~beating(deal.best);
  while (spare && !is_encouraging(bottom(spare))) spare = without_bottom(spare);
  return bottom(spare);
}

static Card throw_the_least(void) {
  if (holding(deal.led)) {
    Card signal = encourage();
    return signal ? signal : low_of(deal.led);
  }
  Card card = bottom(known.hand);
  double least = 1e9;
  EACH_PLAIN(suit) {
    double worth = worth_keeping(suit);
    if (worth < least) {
      least = worth;
      card = low_of(suit);
    }
  }
  return card;
}

static Card leave_it_to_partner(void) {
  return mate_is_winning() && holds(deal.best) ? throw_the_least() : 0;
}

// In no-trumps, from two cards, drop the one that touches partner's high lead.
static Card unblock(void) {
  if (has_trumps() || length(deal.led) != 2 || deal.winner != deal.seat[0]) return 0;
  if (!mate_is_winning() || has(suits_led(), deal.led)) return 0;
  Card high = top_of(deal.led);
  bool touches = high & below(deal.best) && !(known.out & above(high) & below(deal.best));
  return touches && higher(deal.best) == 1 ? high : 0;
}

// It wins at any time, so it waits for a better catch while partner is still to play.
static Card keep_the_top_trump(void) {
  if (deal.led != rules.trump || mate_is_winning()) return 0;
  if (count(beaters()) != 1 || !(beaters() & winners(rules.trump))) return 0;
  Cards over_it = above(deal.best);
  bool is_middling = count(over_it & known.out) > 1 && over_it & held_by(known.later_mates);
  return is_middling ? bottom(known.trumps) : 0;
}

// With no winner to take, leave a small card to the partner who is still to play.
static Card second_hand_low(void) {
  return known.later_mates && !winners(deal.led) && higher(deal.best) >= 2 ? low_of(deal.led) : 0;
}

static Card win_cheaply(void) { return cheapest_that_holds(beaters()); }
static Card win_with_one_to_spare(void) { return count(winners(deal.led)) > 1 ? win_cheaply() : 0; }
static Card cover_cheaply(void) { return mate_is_winning() ? 0 : bottom(beaters()); }
static Card ruff_safely(void) { return holding(deal.led) ? 0 : cheapest_that_holds(ruffs()); }
static Card ruff_cheaply(void) { return holding(deal.led) ? 0 : bottom(ruffs()); }
// Even when able to follow, if the table allows that.
static Card ruff_an_opponent(void) { return mate_is_winning() ? 0 : bottom(ruffs()); }
static Card win_safely(void) { return holding(deal.led) ? win_cheaply() : ruff_safely(); }

// Take a trick that wins the game, even from a fellow defender.
static Card take_the_game(void) {
  int side = known.seat % rules.sides;
  return to_win_the_game[side] == deal.won[side] + 1 ? win_safely() : 0;
}

static Card take_the_deciding_trick(void) { return wanted() == 1 ? win_safely() : 0; }

static Card let_partners_high_card_run(void) {
  return mate_is_winning() && higher(deal.best) <= 1 ? throw_the_least() : 0;
}

static Card third_hand_high(void) {
  Card high = top(beaters());
  if (known.later_mates || !high) return 0;
  if (mate_is_winning() && higher(high) == higher(deal.best)) return 0;
  return bottom(equals(high));
}

// Partner may yet win this one, and a trump is a trick at any time.
static Card throw_a_loser_instead(void) {
  if (holding(deal.led) || !known.later_mates || !known.plains) return 0;
  Card card = throw_the_least();
  return held_by(known.later_mates) & above(deal.best) && higher(card) ? card : 0;
}
