// Playing a card, and choosing one as club.py does.
static void lead_from(int leader) {
  deal.seats = deal.at = deal.trick = 0;
  for (int step = 0; step < rules.players; step++) {
    int seat = (leader + step) % rules.players;
    if (rules.bid || seat == rules.contractor || !declares(seat)) deal.seat[deal.seats++] = seat;
  }
}

static void play(Card card, int named) {
  int seat = deal.seat[deal.at];
  if (!deal.at) deal.led = card & deal.suit[JOKERS] ? named : suit_of(card);
  Cards led = deal.suit[deal.led];
  if (deal.at && !(card & led) && !(card & deal.trumps && rules.ruff_any_time)) {
    deal.shown_out[seat] |= led;
    if (!rules.bid && rules.strict_joker && !(card & deal.trumps)) deal.shown_out[seat] |= deal.trumps;
  }
  if (deal.at && card & led & ~beating(deal.best) && is_encouraging(card) && may_signal(seat))
    deal.encouraged[seat] |= 1 << deal.led;
  if (deal.at && !(card & led) && rules.bars_joker) deal.barred[seat] |= 1 << deal.led;
  if (!deal.at || card & beating(deal.best)) deal.best = card, deal.winner = seat;
  deal.hand[seat] ^= card, deal.played |= card, deal.trick |= card;
  if (++deal.at < deal.seats) return;
  deal.past_led[deal.tricks] = deal.led, deal.past_leader[deal.tricks++] = deal.seat[0];
  deal.won[deal.winner % rules.sides]++;
  deal.taken += declares(deal.winner);
  lead_from(deal.winner);
}

static Card club_card(void) {
  k.hand = deal.hand[k.seat = deal.seat[deal.at]];
  k.trumps = k.hand & deal.trumps;
  if (rules.no_contract) rules.contractor = k.seat;
  find_legal_plays();
  if (count(k.legal) == 1) return k.legal;
  look();
  if (!rules.bid && !k.declaring && deal.tricks >= rules.shown_from) return against_an_open_hand();
  if (!rules.bid) return misere_card();
  int role = k.seat == rules.contractor && !rules.no_contract ? 0 : k.declaring ? 1 : 2;
  const Rule *rule = deal.at ? FOLLOWS[!has_trumps()][role] : LEADS[!has_trumps()][role];
  for (;; rule++) {
    Card card = (*rule)();
    if (card) return card;
  }
}
