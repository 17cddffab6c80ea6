// Positions as sets of bits. The search knows seats, suits and ranks, and nothing of bowers.
#include <stdbool.h>
#include <stdint.h>

// One bit a card. Each suit is a run of bits, with higher cards in higher bits.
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

// The start of a trick. Played cards are squeezed out, so neighbouring bits are touching cards.
typedef struct {
  Cards hand[MAX_SEATS];
  Cards suit[SUITS];
  uint64_t shape[2];  // four bits for each hand's length in each suit
  int leader, left, suits_led;
  int barred;  // four bits for each seat that holds a joker: the suits barred to it
} Position;

// A trick under way. `best` is the strength of the card that is winning it.
typedef struct {
  const Position *start;
  Cards cards;
  uint64_t shape[2];
  int played, seat, led, best, winner;
  int hint;  // a lead that worked in a position of this shape, or -1
} Trick;

typedef struct {
  int8_t card, suit;
  int8_t led;  // the suit to follow, which differs from `suit` when a joker is led
  int16_t promise;
} Move;

static Rules rules;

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

// How many cards from the top of a suit one hand holds without a gap.
static inline int top_run(Cards hand, Cards suit) {
  Cards others = suit & ~hand;
  return others ? highest(suit) - highest(others) : count(suit);
}

// The nth card from the top of a suit, or no card when n is 0.
static inline Cards nth(Cards suit, int n) { return n ? bit(highest(suit) + 1 - n) : 0; }

static inline int strength(int card, int suit, int led) {
  return suit == rules.trump ? TRUMPED + card : suit == led ? card : -1;
}

static inline Cards playable(const Position *p, int seat, int led) {
  Cards hand = p->hand[seat], following = hand & p->suit[led];
  Cards trumps = hand & p->suit[rules.trump];
  Cards choice = following ? (rules.ruff_any_time ? following | trumps : following)
                 : rules.ruff_forced && trumps ? trumps
                                               : hand;
  return p->barred >> (4 * seat + led) & 1 && choice & ~trumps ? choice & ~trumps : choice;
}

// A bit for each suit that the leader may name for a joker.
static inline int nameable(const Position *p) {
  int fresh = 15 & ~p->suits_led;
  bool only_jokers = !(p->hand[p->leader] & ~p->suit[JOKERS]);
  int suits = !rules.fresh_suit || (!fresh && only_jokers) ? 15 : fresh;
  int unbarred = suits & ~(p->barred >> 4 * p->leader);
  return unbarred || !only_jokers ? unbarred : suits;
}

static inline void squeeze(Position *p, Cards gone) {
  for (; gone; gone ^= bit(highest(gone))) {
    Cards below = bit(highest(gone)) - 1;
    for (int s = 0; s < MAX_SEATS; s++)
      p->hand[s] = (p->hand[s] & below) | (p->hand[s] >> 1 & ~below);
    for (int s = 0; s < SUITS; s++) p->suit[s] = (p->suit[s] & below) | (p->suit[s] >> 1 & ~below);
  }
}

// Where some cards lay before `gone` was squeezed out.
static inline Cards unsqueezed(Cards cards, Cards gone) {
  for (; gone; gone &= gone - 1) cards += cards & -(gone & -gone);
  return cards;
}
