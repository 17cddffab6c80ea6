// Exact play with open hands. Every search asks one yes-or-no question: do the declarers take at
// least `need` more tricks? Build it with `python3 run.py build`.
// clang-format off
#include "position.h"
#include "trick.h"
#include "bounds.h"
#include "memory.h"
#include "ordering.h"
// clang-format on

enum { MAX_LAYOUTS = 64 };

// Filled in by values.py. The hands still hold the cards of the trick under way.
typedef struct {
  Cards suit[SUITS];
  Rules rules;
  int32_t suits_led, layouts, led, played, moves, barred;
  int32_t least;  // fewer tricks than this are not told apart
  int8_t trick[8], card[MAX_MOVES], named[MAX_MOVES];
  Cards hands[MAX_LAYOUTS][MAX_SEATS];
  int8_t tricks[MAX_LAYOUTS][MAX_MOVES];
} Job;

static Job job;

static bool from_lead(const Position *p, int need, Cards *ranks);
static bool from_turn(const Trick *t, int place, Standing s, int need, Cards *ranks);

static inline Standing with_card(Standing s, int seat, int card, int led) {
  int power = strength(card, led);
  return (Standing){s.cards | bit(card), max(power, s.best), power > s.best ? seat : s.winner};
}

// A winner's rank mattered only if it beat a card of its own suit.
static inline Cards won_by_rank(Standing s) {
  Cards rivals = s.cards & suit_bits[suit_of[s.best % TRUMPED]];
  return rivals & (rivals - 1) ? bit(s.best % TRUMPED) : 0;
}

// Each hand has one card left, so there is nothing to choose.
static inline bool last_trick(const Position *p, Standing before, Cards *ranks) {
  Cards cards = p->live & ~before.cards;
  Cards led = suit_bits[suit_of[lowest(p->hand[before.winner] & cards)]];
  Cards rivals = cards & (cards & trump_bits ? trump_bits : led), winner = bit(highest(rivals));
  if (rivals != winner) *ranks |= winner;
  return held_by(p, true) & winner;
}

// What is barred to the seats that still hold a joker, once this trick is over.
static int barred_after(const Trick *t, Cards gone) {
  const Position *p = t->start;
  int barred = 0;
  for (int seat = 0; seat < rules.seats; seat++) {
    if (!(p->hand[seat] & suit_bits[JOKERS] & ~gone)) continue;
    barred |= p->barred & 15 << 4 * seat;
    if (seat != p->leader && !(p->hand[seat] & gone & suit_bits[t->led]))
      barred |= 1 << (4 * seat + t->led);
  }
  return barred;
}

static inline bool after_trick(const Trick *t, Standing s, int need, Cards *ranks) {
  const Position *before = t->start;
  need -= declares(s.winner);
  *ranks = won_by_rank(s);
  if (need <= 0 || need >= before->left) return need <= 0;
  if (before->left == 2) return last_trick(before, s, ranks);
  Cards rest = before->live ^ s.cards, declaring = held_by(before, true) & rest, later;
  if (has_trump_tricks(before, declaring, rest ^ declaring, need, &later))
    return *ranks |= later, true;
  if (has_trump_tricks(before, rest ^ declaring, declaring, before->left - need, &later))
    return *ranks |= later, false;
  Position p;
  squeeze(&p, before, s.cards);
  p.shape[0] = before->shape[0], p.shape[1] = before->shape[1];
  for (int seat = 0; seat < rules.seats; seat++)
    p.shape[seat & 1] -= shape_unit(seat, suit_of[lowest(before->hand[seat] & s.cards)]);
  p.leader = s.winner, p.left = before->left - 1;
  p.barred = rules.bars_joker ? barred_after(t, s.cards) : 0;
  p.suits_led = rules.fresh_suit && in_suit(&p, JOKERS) ? before->suits_led | 1 << t->led : 0;
  bool reached = from_lead(&p, need, &later);
  *ranks |= unsqueezed(later, s.cards);
  return reached;
}

static inline bool after_card(const Trick *t, int place, Standing s, int card, int need,
                              Cards *ranks) {
  s = with_card(s, t->turn[place].seat, card, t->led);
  return place + 1 == rules.seats ? after_trick(t, s, need, ranks)
                            : from_turn(t, place + 1, s, need, ranks);
}

// After a card has failed: the cards of its suit that are sure to fail in the same way.
static inline Cards failing_alike(Cards hand, int card, Cards *ranks) {
  Cards suit = suit_bits[suit_of[card]], own = hand & suit;
  // This card stood for those that touch it, so if their ranks mattered then so did its own.
  if (*ranks & own & ~(own + bit(card))) *ranks |= bit(card);
  // If its rank did not matter, every card that small fails in the same way.
  Cards mattered = *ranks & suit, small = suit & ((mattered & -mattered) - 1);
  return small & bit(card) & ~suit_bits[JOKERS] ? small : 0;
}

static bool from_turn(const Trick *t, int place, Standing s, int need, Cards *ranks) {
  Move moves[MAX_MOVES];
  int total = list_follows(t, place, s, moves), seat = t->turn[place].seat;
  bool wanted = declares(seat) != rules.misere;
  Cards all = 0, alike = 0;
  for (int at = 0; at < total; at++) {
    int card = card_of(moves[at]);
    if (alike & bit(card)) continue;
    if (after_card(t, place, s, card, need, ranks) == wanted) return wanted;
    alike |= failing_alike(t->start->hand[seat], card, ranks);
    all |= *ranks;
  }
  *ranks = all;
  return !wanted;
}

// The lead that gets what the leader wants, or -1.
static int working_lead(const Position *p, int hint, int need, Cards *ranks) {
  Move moves[MAX_MOVES];
  Trick tricks[JOKERS];
  int total = list_leads(p, tricks, hint, moves);
  bool wanted = declares(p->leader) != rules.misere;
  Cards all = 0, alike = 0;
  for (int at = 0; at < total; at++) {
    int card = card_of(moves[at]), led = led_by(moves[at]);
    if (alike & bit(card)) continue;
    if (after_card(&tricks[led], 0, (Standing){0, -1, 0}, card, need, ranks) == wanted) return card;
    alike |= failing_alike(p->hand[p->leader], card, ranks);
    all |= *ranks;
  }
  *ranks = all;
  return -1;
}

static bool from_lead(const Position *p, int need, Cards *ranks) {
  int to_stop = p->left - need + 1;
  Cards declaring = held_by(p, true), defending = p->live & ~declaring;
  Shape *shape = shape_of(p);
  const Finding *known = shape ? recall(shape, p, need) : 0;
  if (known) return *ranks = known->ranks, known->least >= need;
  bool ours = declares(p->leader);
  if (rules.misere) {
    if (can_duck_all(p, defending, ranks)) return false;
  } else if (has_quick_tricks(p, ours ? declaring : defending, ours ? need : to_stop, ranks)) {
    return ours;
  } else if (rules.ruff_any_time && rules.trump != JOKERS) {
    if (can_keep_control(p, declaring, need, ranks)) return true;
    if (can_keep_control(p, defending, to_stop, ranks)) return false;
  }
  int lead = working_lead(p, shape ? shape->lead : -1, need, ranks);
  bool reached = (lead >= 0) == (ours != rules.misere);
  remember(p, need, reached, *ranks, lead);
  return reached;
}

// The declarers' tricks after a card, found by stepping up or down from a guess.
static int value(const Trick *t, Standing s, int card, int guess) {
  int most = min(t->start->left, rules.most), least = min(job.least, most);
  Cards ranks;
  while (least < most) {
    int need = min(max(guess, least + 1), most);
    if (after_card(t, job.played, s, card, need, &ranks))
      least = need;
    else
      most = need - 1;
  }
  return least;
}

// One of the job's cards, as it lies once those out of play are squeezed out.
static int squeezed(int card, Cards gone) {
  return card - count(gone & suit_bits[suit_of[card]] & (bit(card) - 1));
}

static int solve_layout(const Cards *hands, int8_t *tricks, int guess) {
  Position dealt = {0}, p = {.left = count(hands[0]), .suits_led = job.suits_led};
  for (int suit = 0; suit < SUITS; suit++) dealt.live |= suit_bits[suit];
  Cards gone = dealt.live;
  for (int seat = 0; seat < rules.seats; seat++) {
    gone &= ~hands[seat];
    for (int n = 0; n < 3; n++) dealt.owner[n] |= seat >> n & 1 ? hands[seat] : 0;
    if (hands[seat] & suit_bits[JOKERS]) p.barred |= job.barred & 15 << 4 * seat;
    for (int suit = 0; suit < SUITS; suit++)
      p.shape[seat & 1] += count(hands[seat] & suit_bits[suit]) * shape_unit(seat, suit);
  }
  squeeze(&p, &dealt, gone);
  Standing s = {0, -1, 0};
  for (int seat = 0; seat < job.played; seat++)
    s = with_card(s, seat, squeezed(job.trick[seat], gone), job.led);
  for (int at = 0; at < job.moves; at++) {
    Trick t;
    look_ahead(&t, &p, job.named[at]);
    int card = squeezed(job.card[at], gone);
    Cards own = p.hand[job.played] & suit_bits[suit_of[card]];
    while (own & bit(card) >> 1) card--;
    guess = tricks[at] = value(&t, s, card, guess);
  }
  return guess;
}

__attribute__((export_name("job"))) Job *the_job(void) { return &job; }

// Findings hold for any layout, so the layouts of one job share them.
__attribute__((export_name("solve"))) void solve(void) {
  rules = job.rules;
  trump_bits = job.suit[rules.trump], lowest_bits = 0;
  for (int suit = 0; suit < SUITS; suit++) {
    Cards cards = suit_bits[suit] = job.suit[suit];
    lowest_bits |= cards & -cards;
    for (; cards; cards &= cards - 1)
      suit_of[lowest(cards)] = suit, and_above[lowest(cards)] = cards;
  }
  forget();
  int guess = (count(job.hands[0][0]) + 1) / 2;
  for (int at = 0; at < job.layouts; at++)
    guess = solve_layout(job.hands[at], job.tricks[at], guess);
}
