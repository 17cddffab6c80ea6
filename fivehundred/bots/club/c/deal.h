// A deal in play: its rules, its cards, and what everybody has seen.
#include <stdbool.h>
#include <stdint.h>

// One bit a card, with the higher cards of a suit in higher bits. A Card has a single bit.
typedef uint64_t Cards, Card;
// One bit for each seat or suit.
typedef int Seats, Suits;

// Suitless jokers are a fifth suit, which serves as trumps when there are none.
enum { MAX_SEATS = 6, MAX_SIDES = 3, JOKERS = 4, SUITS = 5, HAND = 10, MAX_PLAYS = 64 };
enum { NOT_ALLOWED, OPTIONAL, COMPULSORY };

// structs.py has the same fields.
typedef struct {
  int32_t players, sides, contractor;
  int32_t bid;  // the tricks promised, or 0 for a misère
  int32_t trump;
  int32_t shown_from;        // the tricks after which the contractor's cards lie face up
  int32_t sudden_end;        // the contractor's first trick ends the deal
  int32_t partner_sits_out;  // as in any misère but a double one
  int32_t ruff_any_time, strict_joker, nomination, bars_joker;
  int32_t leader;       // of the first trick
  int32_t no_contract;  // then `contractor` is whoever is to move
  int32_t takes_kitty;  // if not, there are no discards, and nobody has seen the kitty
} Rules;

typedef struct {
  Cards suit[SUITS], trumps, nominated;
  Cards hand[MAX_SEATS], discards, played;
  Cards shown_out[MAX_SEATS];  // what each seat is known not to hold
  Suits barred[MAX_SEATS], encouraged[MAX_SEATS];

  // The finished tricks. `taken` and `lost` count for the contractor's side.
  int tricks, taken, lost, won[MAX_SIDES];
  int past_led[HAND], past_leader[HAND];

  // This trick. `seat` lists its players from the leader, and `at` of them have played.
  int seat[MAX_SEATS], seats, at, led, winner;
  Cards trick;
  Card best;
} Deal;

static Rules rules;
static Deal deal;
static uint8_t ranks[64];
static uint8_t to_win_the_game[4];  // by side: the defending tricks that do it, or 0

#define EACH_SEAT(seat, group) for (int seat = 0; seat < MAX_SEATS; seat++) if (has(group, seat))

static bool has(int group, int member) { return group >> member & 1; }
static int count(Cards cards) { return __builtin_popcountll(cards); }
static int place_in_pack(Card card) { return __builtin_ctzll(card); }
static Card top(Cards cards) { return cards ? 1ull << (63 - __builtin_clzll(cards)) : 0; }
static Card bottom(Cards cards) { return cards & -cards; }
static Cards without_bottom(Cards cards) { return cards & (cards - 1); }
// Every bit above the highest of these.
static Cards over(Cards cards) { return cards ? -(top(cards) << 1) : ~0ull; }

static int rank_of(Card card) { return ranks[place_in_pack(card)]; }
static bool is_misere(void) { return !rules.bid; }
static bool has_trumps(void) { return rules.trump != JOKERS; }
static bool are_partners(int seat, int other) { return (seat - other) % rules.sides == 0; }
static bool declares(int seat) { return are_partners(seat, rules.contractor); }

static int suit_of(Card card) {
  int suit = 0;
  while (!(deal.suit[suit] & card)) suit++;
  return suit;
}

static Cards above(Card card) { return deal.suit[suit_of(card)] & over(card); }
static Cards below(Card card) { return deal.suit[suit_of(card)] & (card - 1); }
// The cards that would take a trick from this one, if it were winning.
static Cards beating(Card card) { return above(card) | (card & deal.trumps ? 0 : deal.trumps); }

static Suits suits_led(void) {
  Suits led = 0;
  for (int trick = 0; trick < deal.tricks; trick++) led |= 1 << deal.past_led[trick];
  return led;
}

// Partners' signal: an eight, nine or ten under partner's lead asks for that suit again.
static bool is_encouraging(Card card) { return 8 <= rank_of(card) && rank_of(card) <= 10; }

// Whether partner has led a plain suit for the first time, and is still winning.
static bool may_signal(int seat) {
  bool is_partners = deal.winner == deal.seat[0] && are_partners(seat, deal.winner);
  return is_partners && deal.led != rules.trump && !has(suits_led(), deal.led);
}

static void lead_from(int leader) {
  deal.seats = 0;
  deal.at = 0;
  deal.trick = 0;
  for (int step = 0; step < rules.players; step++) {
    int seat = (leader + step) % rules.players;
    bool sits_out = rules.partner_sits_out && seat != rules.contractor && declares(seat);
    if (!sits_out) deal.seat[deal.seats++] = seat;
  }
}

// What the others learn from a card that is played to another's lead.
static void watch(int seat, Card card) {
  Cards led = deal.suit[deal.led];
  if (card & led) {
    bool is_under = !(card & beating(deal.best));
    if (is_under && is_encouraging(card) && may_signal(seat)) deal.encouraged[seat] |= 1 << deal.led;
    return;
  }
  if (rules.bars_joker) deal.barred[seat] |= 1 << deal.led;
  bool is_trump = card & deal.trumps;
  if (is_trump && rules.ruff_any_time) return;
  deal.shown_out[seat] |= led;
  if (is_misere() && rules.strict_joker && !is_trump) deal.shown_out[seat] |= deal.trumps;
}

static void count_tricks(int side, int tricks) {
  deal.won[side] += tricks;
  if (declares(side))
    deal.taken += tricks;
  else
    deal.lost += tricks;
}

// `named` is the suit to follow, if this is a lead of a suitless joker.
static void play(Card card, int named) {
  int seat = deal.seat[deal.at];
  if (deal.at)
    watch(seat, card);
  else
    deal.led = card & deal.suit[JOKERS] ? named : suit_of(card);
  if (!deal.at || card & beating(deal.best)) {
    deal.best = card;
    deal.winner = seat;
  }
  deal.hand[seat] ^= card;
  deal.played |= card;
  deal.trick |= card;
  deal.at++;
  if (deal.at < deal.seats) return;

  deal.past_led[deal.tricks] = deal.led;
  deal.past_leader[deal.tricks] = deal.seat[0];
  deal.tricks++;
  count_tricks(deal.winner % rules.sides, 1);
  lead_from(deal.winner);
}
