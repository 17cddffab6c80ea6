// A deal in play, and what the seat to move can work out from it. It mirrors knowledge.py.
#include <stdbool.h>
#include <stdint.h>

// One bit a card, with the higher cards of a suit in higher bits. A Card has a single bit.
typedef uint64_t Cards, Card;

// Suitless jokers are a fifth suit, which serves as trumps when there are none.
enum { MAX_SEATS = 6, JOKERS = 4, SUITS = 5, HAND = 10 };

typedef struct {
  int32_t players, sides, contractor;
  int32_t bid;  // the tricks promised, or 0 for a misère
  int32_t trump;
  int32_t shown_from;  // the tricks after which the contractor's cards lie face up
  int32_t sudden_end;  // the contractor's first trick ends the deal
  int32_t ruff_any_time, strict_joker;
  int32_t nomination;  // 0 not allowed, 1 optional, 2 compulsory
  int32_t bars_joker;
  int32_t leader;
  int32_t no_contract;  // then `contractor` is whoever is to move
  int32_t takes_kitty;  // if not, there are no discards, and nobody has seen the kitty
} Rules;

static Rules rules;
static uint8_t ranks[64];
static uint8_t to_win_the_game[4];  // by side: the defending tricks that do it, or 0

typedef struct {
  Cards suit[SUITS], trumps, hand[MAX_SEATS], shown_out[MAX_SEATS], played, discards, nominated;
  int seat[MAX_SEATS], seats;  // this trick's players, from its leader
  int at, led, winner, tricks, taken, past_led[HAND], past_leader[HAND];
  int won[3];  // by side
  int barred[MAX_SEATS], encouraged[MAX_SEATS];  // a bit for each suit
  Cards trick;
  Card best;
} Deal;

static Deal deal;

// Groups of seats are bits too.
static struct {
  int seat, mates, foes, later_mates, later_foes, plain[4], plains, nameable;
  bool declaring;
  Cards hand, legal, may[MAX_SEATS], out, theirs, trumps, their_trumps;
} k;

#define EACH_PLAIN(s) for (int s##_at = 0, s; s##_at < k.plains && (s = k.plain[s##_at], 1); s##_at++)
#define EACH_SEAT(s, group) for (int s = 0; s < MAX_SEATS; s++) if ((group) >> s & 1)

static int count(Cards cards) { return __builtin_popcountll(cards); }
static Card top(Cards cards) { return cards ? 1ull << (63 - __builtin_clzll(cards)) : 0; }
static Card bottom(Cards cards) { return cards & -cards; }
static Cards over(Cards cards) { return cards ? -(top(cards) << 1) : ~0ull; }
static int rank_of(Card card) { return ranks[__builtin_ctzll(card)]; }
static bool has_trumps(void) { return rules.trump != JOKERS; }
static bool declares(int seat) { return (seat - rules.contractor) % rules.sides == 0; }

static int suit_of(Card card) {
  int suit = 0;
  while (!(deal.suit[suit] & card)) suit++;
  return suit;
}

static Cards above(Card card) { return deal.suit[suit_of(card)] & over(card); }
static Cards below(Card card) { return deal.suit[suit_of(card)] & (card - 1); }
static Cards beating(Card card) { return above(card) | (card & deal.trumps ? 0 : deal.trumps); }
static Cards holding(int suit) { return k.hand & deal.suit[suit]; }
static int length(int suit) { return count(holding(suit)); }
static int higher(Card card) { return count(above(card) & k.theirs); }
static Cards winners(int suit) { return holding(suit) & over(k.theirs & deal.suit[suit]); }
static bool mate_is_winning(void) { return k.mates >> deal.winner & 1; }

static Cards held_by(int group) {
  Cards cards = 0;
  EACH_SEAT(seat, group) cards |= k.may[seat];
  return cards;
}

static Cards equals(Card card) {
  Cards live = k.out | deal.trick;
  return holding(suit_of(card)) & (bottom(above(card) & live) - 1) & over(below(card) & live);
}

static int ruffers(int group, int suit) {
  int found = 0;
  if (suit != rules.trump)
    EACH_SEAT(seat, group)
      found |= (!(k.may[seat] & deal.suit[suit]) && k.may[seat] & deal.trumps &&
                !(deal.barred[seat] >> suit & 1)) << seat;
  return found;
}

static int wanted(void) {
  return k.declaring ? rules.bid - deal.taken : HAND + 1 - rules.bid - deal.tricks + deal.taken;
}

static int suits_led(void) {
  int led = 0;
  for (int trick = 0; trick < deal.tricks; trick++) led |= 1 << deal.past_led[trick];
  return led;
}

static void find_legal_plays(void) {
  Cards jokers = holding(JOKERS);
  k.legal = k.hand;
  if (!deal.at) {
    k.nameable = jokers && rules.strict_joker ? 15 & ~suits_led() : 15;
    if (!k.nameable && jokers == k.hand) k.nameable = 15;
    int unbarred = k.nameable & ~deal.barred[k.seat];
    if (unbarred || jokers != k.hand) k.nameable = unbarred;
    if (!k.nameable) k.legal &= ~jokers;
  } else if (holding(deal.led)) {
    k.legal = holding(deal.led) | (rules.ruff_any_time ? k.trumps : 0);
  } else if (!rules.bid && rules.strict_joker && jokers) {
    k.legal = jokers;
  }
  if (deal.at && deal.barred[k.seat] >> deal.led & 1 && k.legal & ~jokers) k.legal &= ~jokers;
}

static void look(void) {
  int contractor = rules.contractor;
  Cards unseen = ~(k.hand | deal.played | (k.seat == contractor ? deal.discards : 0));
  unseen &= deal.suit[0] | deal.suit[1] | deal.suit[2] | deal.suit[3] | deal.suit[JOKERS];
  bool open = deal.tricks >= rules.shown_from;
  Cards placed = open ? deal.hand[contractor] : deal.nominated;
  k.declaring = declares(k.seat);
  k.mates = k.foes = k.later_mates = k.later_foes = k.plains = 0;
  for (int at = 0; at < deal.seats; at++) {
    int seat = deal.seat[at], later = (at > deal.at) << seat;
    if (seat == k.seat) continue;
    Cards may = seat != contractor ? ~deal.shown_out[seat] & ~placed
                : open             ? placed
                                   : ~deal.shown_out[seat];
    k.may[seat] = deal.hand[seat] ? may & unseen : 0;
    if (declares(seat) == k.declaring) k.mates |= 1 << seat, k.later_mates |= later;
    else k.foes |= 1 << seat, k.later_foes |= later;
  }
  k.theirs = held_by(k.foes);
  k.out = k.theirs | held_by(k.mates);
  k.their_trumps = k.theirs & deal.trumps;
  for (int suit = 0; suit < JOKERS; suit++) {
    if (suit == rules.trump || !holding(suit)) continue;
    int at = k.plains++;
    for (; at && length(k.plain[at - 1]) < length(suit); at--) k.plain[at] = k.plain[at - 1];
    k.plain[at] = suit;
  }
}

// A rule of thumb gives a card, or 0 where it does not apply.
typedef Card (*Rule)(void);
