// The signal of signals.py.
static bool is_encouraging(Card card) { return 8 <= rank_of(card) && rank_of(card) <= 10; }

static bool may_signal(int seat) {
  bool is_partners = deal.winner == deal.seat[0] && (seat - deal.winner) % rules.sides == 0;
  return is_partners && deal.led != rules.trump && !(suits_led() >> deal.led & 1);
}

static Card encouraging_card(void) {
  if (!winners(deal.led) || !may_signal(k.seat)) return 0;
  Cards spare = holding(deal.led) & ~winners(deal.led) & ~beating(deal.best);
  while (spare && !is_encouraging(bottom(spare))) spare &= spare - 1;
  return bottom(spare);
}

static bool is_encouraged(int suit) {
  EACH_SEAT(seat, k.mates) if (deal.encouraged[seat] >> suit & 1) return true;
  return false;
}
