// What the seat to move can work out. All of it is certain, and the rules of thumb see no more.
static struct {
  int seat;
  bool declaring;
  Seats mates, foes, later_mates, later_foes;
  Cards hand, trumps, legal;
  Suits nameable;  // for a suitless joker that is led
  // What each other seat could hold, then all of that, then the opponents' part of it.
  Cards may[MAX_SEATS], out, theirs, their_trumps;
  // The suits in hand other than trumps, longest first.
  int plain[4], plains;
} known;

// A rule of thumb gives a card, or 0 where it does not apply.
typedef Card (*Rule)(void);

#define EACH_PLAIN(suit) \
  for (int nth = 0, suit; nth < known.plains && (suit = known.plain[nth], true); nth++)

static Cards holding(int suit) { return known.hand & deal.suit[suit]; }
static Card top_of(int suit) { return top(holding(suit)); }
static Card low_of(int suit) { return bottom(holding(suit)); }
static int length(int suit) { return count(holding(suit)); }
// How many higher cards of its suit the opponents could hold.
static int higher(Card card) { return count(above(card) & known.theirs); }
// The cards of a suit in hand that are higher than any the opponents could hold.
static Cards winners(int suit) { return holding(suit) & over(known.theirs & deal.suit[suit]); }
static bool mate_is_winning(void) { return has(known.mates, deal.winner); }

static Cards held_by(Seats group) {
  Cards cards = 0;
  EACH_SEAT(seat, group) cards |= known.may[seat];
  return cards;
}

// This card and those in hand that touch it, with no live card in between.
static Cards equals(Card card) {
  Cards live = known.out | deal.trick;
  return holding(suit_of(card)) & (bottom(above(card) & live) - 1) & over(below(card) & live);
}

// The seats that are known to have none of a plain suit, and could still hold a trump.
static Seats ruffers(Seats group, int suit) {
  if (suit == rules.trump) return 0;
  Seats found = 0;
  EACH_SEAT(seat, group) {
    bool is_void = !(known.may[seat] & deal.suit[suit]);
    if (is_void && known.may[seat] & deal.trumps && !has(deal.barred[seat], suit)) found |= 1 << seat;
  }
  return found;
}

// The tricks that this side still needs, to make the contract or to beat it.
static int wanted(void) {
  return known.declaring ? rules.bid - deal.taken : HAND + 1 - rules.bid - deal.lost;
}

static void pick_up_the_hand(void) {
  known.seat = deal.seat[deal.at];
  known.hand = deal.hand[known.seat];
  known.trumps = known.hand & deal.trumps;
  if (rules.no_contract) rules.contractor = known.seat;
}

static void find_legal_leads(void) {
  enum { EVERY_SUIT = 15 };
  Cards jokers = holding(JOKERS);
  bool has_only_jokers = jokers == known.hand;
  known.nameable = EVERY_SUIT;
  if (jokers && rules.strict_joker) known.nameable &= ~suits_led();
  if (!known.nameable && has_only_jokers) known.nameable = EVERY_SUIT;
  Suits unbarred = known.nameable & ~deal.barred[known.seat];
  if (unbarred || !has_only_jokers) known.nameable = unbarred;
  known.legal = known.nameable ? known.hand : known.hand & ~jokers;
}

static void find_legal_follows(void) {
  Cards jokers = holding(JOKERS);
  known.legal = known.hand;
  if (holding(deal.led))
    known.legal = holding(deal.led) | (rules.ruff_any_time ? known.trumps : 0);
  else if (is_misere() && rules.strict_joker && jokers)
    known.legal = jokers;
  if (has(deal.barred[known.seat], deal.led) && known.legal & ~jokers) known.legal &= ~jokers;
}

static void sort_plain_suits(void) {
  known.plains = 0;
  for (int suit = 0; suit < JOKERS; suit++) {
    if (suit == rules.trump || !holding(suit)) continue;
    int at = known.plains++;
    for (; at && length(known.plain[at - 1]) < length(suit); at--)
      known.plain[at] = known.plain[at - 1];
    known.plain[at] = suit;
  }
}

static void look_round_the_table(void) {
  Cards pack = deal.suit[0] | deal.suit[1] | deal.suit[2] | deal.suit[3] | deal.suit[JOKERS];
  Cards unseen = pack & ~known.hand & ~deal.played;
  if (known.seat == rules.contractor) unseen &= ~deal.discards;
  bool is_open = deal.tricks >= rules.shown_from;
  Cards contractors = is_open ? deal.hand[rules.contractor] : deal.nominated;

  known.declaring = declares(known.seat);
  known.mates = known.foes = known.later_mates = known.later_foes = 0;
  for (int at = 0; at < deal.seats; at++) {
    int seat = deal.seat[at];
    if (seat == known.seat) continue;
    Cards may = ~deal.shown_out[seat];
    if (seat != rules.contractor)
      may &= ~contractors;
    else if (is_open)
      may = contractors;
    known.may[seat] = deal.hand[seat] ? may & unseen : 0;

    Seats later = at > deal.at ? 1 << seat : 0;
    if (declares(seat) == known.declaring) {
      known.mates |= 1 << seat;
      known.later_mates |= later;
    } else {
      known.foes |= 1 << seat;
      known.later_foes |= later;
    }
  }
  known.theirs = held_by(known.foes);
  known.out = known.theirs | held_by(known.mates);
  known.their_trumps = known.theirs & deal.trumps;
  sort_plain_suits();
}
