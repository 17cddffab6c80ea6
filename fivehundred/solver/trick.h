// A trick under way, and lists of the moves in it.

// What one seat can play to a trick, and what the seats after it could.
typedef struct {
  Cards choice;
  int seat;
  int ours, theirs;  // the strongest later card on this seat's side, and on the other
} Turn;

// What stays the same once a suit has been led.
typedef struct {
  const Position *start;
  int led;
  Turn turn[MAX_SEATS];
} Trick;

// How a trick stands. `best` is the strength of the card that is winning it.
typedef struct {
  Cards cards;
  int best, winner;
} Standing;

// A card in the low byte, for a lead the suit to follow in the next, and above those its promise.
typedef int32_t Move;

static inline int card_of(Move move) { return move & 63; }
static inline int led_by(Move move) { return move >> 8 & 3; }

// Among equals, the move that was listed first stays first.
static inline int insert(Move *moves, int total, int card, int led, int promise) {
  int at = total;
  Move move = promise * 65536 + ((MAX_MOVES - total) << 10 | led << 8 | card);
  for (; at && moves[at - 1] < move; at--) moves[at] = moves[at - 1];
  moves[at] = move;
  return total + 1;
}

// Of touching cards only the lowest is tried.
static inline Cards distinct(Cards cards) { return cards & (~(cards << 1) | lowest_bits); }

static inline void look_ahead(Trick *t, const Position *p, int led) {
  int declaring = -1, defending = -1, seat = p->leader;
  t->start = p, t->led = led;
  for (int place = rules.seats - 1; place >= 0; place--) {
    seat = seat ? seat - 1 : rules.seats - 1;
    Cards choice = playable(p, seat, led), trumps = choice & trump_bits;
    bool side = declares(seat);
    t->turn[place] =
        (Turn){choice, seat, side ? declaring : defending, side ? defending : declaring};
    int reach = trumps ? TRUMPED + highest(trumps) : choice & suit_bits[led] ? highest(choice) : -1;
    declaring = max(declaring, side ? reach : -1), defending = max(defending, side ? -1 : reach);
  }
}
