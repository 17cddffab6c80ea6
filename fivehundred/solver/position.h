// Positions as sets of bits. The search knows seats, suits and ranks, and nothing of bowers.
#include <stdbool.h>
#include <stdint.h>

// One bit a card. Each suit has a run of bits to itself, with higher cards in higher bits.
typedef uint64_t Cards;

// Suitless jokers are a fifth suit, which serves as trumps when there are none.
enum { MAX_SEATS = 6, JOKERS = 4, SUITS = 5, MAX_MOVES = 20, TRUMPED = 64 };

// What stays the same through a search. Seats are numbered from the first leader.
typedef struct {
  int32_t seats;
  int32_t declarers;  // a bit for each seat on the contractor's side
  int32_t trump;
  int32_t misere;
  int32_t most;  // the tricks at which the declarers stop counting
  int32_t ruff_any_time;
  int32_t ruff_forced;
  int32_t fresh_suit;  // a led joker must name a suit not yet led
  int32_t bars_joker;  // a joker may not be played to, or name, a suit that its holder failed in
} Rules;

// The start of a trick. Played cards are squeezed out of each suit, towards its lowest bit, so
// neighbouring bits are touching cards.
typedef struct {
  Cards live;
  Cards owner[3];  // the three bits of the number of each card's seat
  Cards hand[MAX_SEATS];
  uint64_t shape[2];  // four bits for each hand's length in each suit
  int leader, left, suits_led;
  int barred;  // four bits for each seat that holds a joker: the suits barred to it
} Position;

static Rules rules;
static Cards suit_bits[SUITS], trump_bits;
// The lowest bit of each suit.
static Cards lowest_bits;
// By card: its suit, and its own bit with the higher ones of that suit.
static int8_t suit_of[64];
static Cards and_above[64];

static inline Cards bit(int card) { return (Cards)1 << card; }
static inline int count(Cards cards) { return __builtin_popcountll(cards); }
static inline int lowest(Cards cards) { return __builtin_ctzll(cards); }
static inline int highest(Cards cards) { return 63 - __builtin_clzll(cards); }
static inline int min(int a, int b) { return a < b ? a : b; }
static inline int max(int a, int b) { return a > b ? a : b; }
static inline int next(int seat) { return seat + 1 == rules.seats ? 0 : seat + 1; }
static inline bool declares(int seat) { return rules.declarers >> seat & 1; }
static inline bool allied(int a, int b) { return declares(a) == declares(b); }
static inline uint64_t shape_unit(int seat, int suit) { return bit((seat >> 1) * 20 + suit * 4); }
static inline Cards in_suit(const Position *p, int suit) { return p->live & suit_bits[suit]; }

static inline int length(const Position *p, int seat, int suit) {
  return count(p->hand[seat] & suit_bits[suit]);
}

// The cards that are higher than all of `others`.
static inline Cards over(Cards others) { return others ? -(Cards)2 << highest(others) : ~(Cards)0; }

// How many cards from the top of a suit one hand holds without a gap.
static inline int top_run(Cards hand, Cards suit) { return count(suit & over(suit & ~hand)); }

// The nth card from the top of a suit, or no card when n is 0.
static inline Cards nth(Cards suit, int n) { return n ? bit(highest(suit) + 1 - n) : 0; }

static inline int strength(int card, int led) {
  return bit(card) & trump_bits ? TRUMPED + card : bit(card) & suit_bits[led] ? card : -1;
}

static inline Cards playable(const Position *p, int seat, int led) {
  Cards hand = p->hand[seat], following = hand & suit_bits[led], trumps = hand & trump_bits;
  Cards choice = following ? (rules.ruff_any_time ? following | trumps : following)
                 : rules.ruff_forced && trumps ? trumps
                                               : hand;
  return p->barred >> (4 * seat + led) & 1 && choice & ~trumps ? choice & ~trumps : choice;
}

// A bit for each suit that the leader may name for a joker.
static inline int nameable(const Position *p) {
  int fresh = 15 & ~p->suits_led;
  bool only_jokers = !(p->hand[p->leader] & ~suit_bits[JOKERS]);
  int suits = !rules.fresh_suit || (!fresh && only_jokers) ? 15 : fresh;
  int unbarred = suits & ~(p->barred >> 4 * p->leader);
  return unbarred || !only_jokers ? unbarred : suits;
}

static inline Cards without(Cards cards, int card) {
  Cards moving = and_above[card];
  return (cards & ~moving) | ((cards & moving) >> 1 & moving);
}

// Sets the cards of `p` to those of `before`, less those that have gone.
static inline void squeeze(Position *p, const Position *before, Cards gone) {
  Cards live = before->live, a = before->owner[0], b = before->owner[1], c = before->owner[2];
  for (; gone; gone ^= bit(highest(gone))) {
    int card = highest(gone);
    live = without(live, card), a = without(a, card), b = without(b, card);
    if (rules.seats > 4) c = without(c, card);
  }
  p->live = live, p->owner[0] = a, p->owner[1] = b, p->owner[2] = c;
  p->hand[0] = live & ~(a | b | c), p->hand[1] = a & ~(b | c);
  p->hand[2] = b & ~a, p->hand[3] = b & a;
  p->hand[4] = c & ~a, p->hand[5] = c & a;
}

// Where some cards lay before `gone` was squeezed out.
static inline Cards unsqueezed(Cards cards, Cards gone) {
  for (; gone; gone &= gone - 1) cards += cards & and_above[lowest(gone)];
  return cards;
}
