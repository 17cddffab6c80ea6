// Swapping hidden cards by the Metropolis rule, so that a layout comes up as often as it explains
// the bids, the discard and the cards played. Scores are log-odds.
enum { PILE = MAX_SEATS, PLACES, COUNTS = 11, MAX_CLUES = 48 };

// What a call says of a rough count x of the hand: linear·y + square·y², where y = max(x, least).
typedef struct {
  int32_t seat, counted_for;
  float least, linear, square;
} Clue;

// structs.py has the same fields. The pile is the kitty, or the discards.
typedef struct {
  uint64_t seed;
  Cards hidden, pile, may[PLACES], unlikely[MAX_SEATS];
  int32_t swaps_to_settle, swaps_between, judges_discard, clues;
  // The scores of an unlikely card, and of each trick that a discard gives up; then of a card that
  // is the club player's, touches it, or else is led, follows suit or is thrown.
  float if_unlikely, each_trick, if_usual, if_touching, if_led, if_following, if_thrown;
  float counts[COUNTS][64];
  Clue clue[MAX_CLUES];
} Evidence;

// A turn that has been taken.
typedef struct {
  Deal before;
  Card card;
} Moment;

static Evidence evidence;
static Moment moments[MAX_SEATS][HAND];
static int moments_of[MAX_SEATS];
// Each hand has the cards that it has played too.
static Cards held[PLACES];
static float scores[PLACES];

static void note_the_moment(Card card) {
  int seat = deal.seat[deal.at];
  moments[seat][moments_of[seat]++] = (Moment){deal, card};
}

static uint32_t random_bits(void) {
  evidence.seed = evidence.seed * 6364136223846793005u + 1442695040888963407u;
  return evidence.seed >> 32;
}

// The logarithm of a random fraction, to within a hundredth.
static float random_log(void) {
  uint32_t bits = random_bits() | 1;
  int halvings = __builtin_clz(bits) + 1;
  float over_one = (uint32_t)((uint64_t)bits << halvings) / 4294967296.0f;
  return 0.6931f * (over_one * (1.3466f - 0.3466f * over_one) - halvings);
}

static float score_calls(int seat) {
  float score = evidence.if_unlikely * count(held[seat] & evidence.unlikely[seat]);
  for (const Clue *clue = evidence.clue; clue < evidence.clue + evidence.clues; clue++) {
    if (clue->seat != seat) continue;
    float x = 0;
    for (Cards rest = held[seat]; rest; rest = without_bottom(rest))
      x += evidence.counts[clue->counted_for][place_in_pack(rest)];
    x = x > clue->least ? x : clue->least;
    score += x * (clue->linear + clue->square * x);
  }
  return score;
}

static float score_discard(Cards kept) {
  double lost = 0;
  best_discard(kept | held[PILE]);
  for (int suit = 0; suit < SUITS; suit++) {
    Cards own = kept & deal.suit[suit], thrown = held[PILE] & deal.suit[suit];
    bool is_out_of_order =
        own && thrown && (is_misere() ? bottom(thrown) < top(own) : thrown > bottom(own));
    lost += 0.3 * is_out_of_order - worth(suit, own);
  }
  return evidence.each_trick * (lost + ranked.worth[0]);
}

static float score_card(const Moment *moment, int seat) {
  deal = moment->before;
  deal.hand[seat] = held[seat] & ~deal.played;
  deal.discards = rules.takes_kitty ? held[PILE] : 0;
  Card usual = club_card();
  if (count(known.legal) == 1) return 0;
  if (usual == moment->card) return evidence.if_usual;
  if (equals(usual) & moment->card) return evidence.if_touching;
  if (!deal.at) return evidence.if_led;
  return holding(deal.led) ? evidence.if_following : evidence.if_thrown;
}

// It gives up once the score is under `least`, since every term from there on is negative.
static float score_play(int seat, float score, float least) {
  for (int at = 0; at < moments_of[seat] && score >= least; at++)
    score += score_card(&moments[seat][at], seat);
  if (evidence.judges_discard && seat == rules.contractor && score >= least)
    score += score_discard(held[seat]);
  return score;
}

static void start_from(const Cards *hands) {
  __builtin_memcpy(held, hands, MAX_SEATS * sizeof(Cards));
  held[PILE] = evidence.pile;
  for (int seat = 0; seat < rules.players; seat++)
    scores[seat] = score_play(seat, score_calls(seat), -1e9);
}

// Whether to keep a swap between two places. If so, their scores are brought up to date.
static bool accepts(int x, int y) {
  int owner = evidence.judges_discard ? rules.contractor : -1;
  if (x == PILE) x = owner;
  if (y == PILE) y = owner;
  int seats[2], total = 0;
  if (x >= 0) seats[total++] = x;
  if (y >= 0 && y != x) seats[total++] = y;
  float fresh[2], spare = -random_log();
  for (int at = 0; at < total; at++) {
    fresh[at] = score_calls(seats[at]);
    spare += fresh[at] - scores[seats[at]];
  }
  for (int at = 0; at < total && spare >= 0; at++) {
    float play = score_play(seats[at], 0, -spare);
    fresh[at] += play;
    spare += play;
  }
  if (spare < 0) return false;
  for (int at = 0; at < total; at++) scores[seats[at]] = fresh[at];
  return true;
}

static int place_of(Card card) {
  int place = 0;
  while (!(held[place] & card)) place++;
  return place;
}

static void swap(int x, int y, Cards both) {
  held[x] ^= both;
  held[y] ^= both;
}

static void swap_cards(int swaps) {
  Card cards[64];
  uint64_t total = 0;
  for (Cards rest = evidence.hidden; rest; rest = without_bottom(rest)) cards[total++] = bottom(rest);
  while (total && swaps--) {
    Card a = cards[random_bits() * total >> 32];
    Card b = cards[random_bits() * total >> 32];
    int x = place_of(a), y = place_of(b);
    if (x == y || !(evidence.may[x] & b) || !(evidence.may[y] & a)) continue;
    swap(x, y, a | b);
    if (!accepts(x, y)) swap(x, y, a | b);
  }
}
