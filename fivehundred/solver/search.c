// Exact play with open hands. Every search asks one yes-or-no question: do the declarers take at
// least `need` more tricks? Build it with `python3 run.py build`.
#include "position.h"

#include "bounds.h"
#include "memory.h"
#include "ordering.h"

enum { MAX_LAYOUTS = 64 };

// Filled in by values.py. The hands still hold the cards of the trick under way.
typedef struct {
  Cards suit[SUITS];
  Rules rules;
  int32_t suits_led, layouts, led, played, moves, barred;
  int32_t spare;
  int8_t trick[8], card[MAX_MOVES], named[MAX_MOVES];
  Cards hands[MAX_LAYOUTS][MAX_SEATS];
  int8_t tricks[MAX_LAYOUTS][MAX_MOVES];
} Job;

static Job job;
static int last_to_work;

static bool from_lead(const Position *p, int need, Cards *ranks);
static bool from_turn(const Trick *t, int need, Cards *ranks);

static inline Trick opening(const Position *p) {
  return (Trick){p, 0, {p->shape[0], p->shape[1]}, 0, p->leader, 0, -1, p->leader, -1};
}

static inline Trick with_card(Trick t, Move m) {
  int power = strength(m.card, m.suit, m.led);
  if (power > t.best) t.best = power, t.winner = t.seat;
  t.cards |= bit(m.card);
  t.shape[t.seat & 1] -= shape_unit(t.seat, m.suit);
  t.led = m.led, t.played++, t.seat = next(t.seat);
  return t;
}

// A winner's rank mattered only if it beat a card of its own suit.
static inline Cards won_by_rank(const Trick *t) {
  Cards rivals = t->cards & t->start->suit[t->best >= TRUMPED ? rules.trump : t->led];
  return rivals & (rivals - 1) ? bit(t->best % TRUMPED) : 0;
}

// Each hand has one card left, so there is nothing to choose.
static bool last_trick(const Trick *before, Cards *ranks) {
  const Position *p = before->start;
  Trick t = opening(p);
  t.seat = before->winner;
  while (t.played < rules.seats) {
    Move m = {lowest(p->hand[t.seat] & ~before->cards), 0, t.led, 0};
    while (!(p->suit[m.suit] & bit(m.card))) m.suit++;
    if (!t.played) m.led = m.suit;
    t = with_card(t, m);
  }
  *ranks |= won_by_rank(&t);
  return declares(t.winner);
}

// What is barred to the seats that still hold a joker, once this trick is over.
static int barred_after(const Trick *t) {
  const Position *p = t->start;
  int barred = 0;
  for (int seat = 0; seat < rules.seats; seat++) {
    if (!(p->hand[seat] & p->suit[JOKERS] & ~t->cards)) continue;
    barred |= p->barred & 15 << 4 * seat;
    if (seat != p->leader && !(p->hand[seat] & t->cards & p->suit[t->led]))
      barred |= 1 << (4 * seat + t->led);
  }
  return barred;
}

static bool after_trick(const Trick *t, int need, Cards *ranks) {
  need -= declares(t->winner);
  *ranks = won_by_rank(t);
  if (need <= 0 || need >= t->start->left) return need <= 0;
  Position p = *t->start;
  if (p.left == 2) return last_trick(t, ranks);
  if (rules.bars_joker) p.barred = barred_after(t);
  squeeze(&p, t->cards);
  p.shape[0] = t->shape[0], p.shape[1] = t->shape[1];
  p.leader = t->winner, p.left--;
  p.suits_led = rules.fresh_suit && p.suit[JOKERS] ? p.suits_led | 1 << t->led : 0;
  Cards later;
  bool reached = from_lead(&p, need, &later);
  *ranks |= unsqueezed(later, t->cards);
  return reached;
}

static inline bool after_move(const Trick *t, Move m, int need, Cards *ranks) {
  Trick after = with_card(*t, m);
  return after.played == rules.seats ? after_trick(&after, need, ranks)
                                     : from_turn(&after, need, ranks);
}

static bool from_turn(const Trick *t, int need, Cards *ranks) {
  Move moves[MAX_MOVES];
  int total = list_moves(t, moves);
  bool wanted = declares(t->seat) != rules.misere;
  Cards hand = t->start->hand[t->seat], all = 0, alike = 0;
  for (Move *m = moves; m < moves + total; m++) {
    if (alike & bit(m->card)) continue;
    if (after_move(t, *m, need, ranks) == wanted) return last_to_work = m->card, wanted;
    Cards suit = t->start->suit[m->suit], own = hand & suit, card = bit(m->card);
    // This card stood for those that touch it, so if their ranks mattered then so did its own.
    if (*ranks & own & ~(own + card)) *ranks |= card;
    // If its rank did not matter, every card that small fails in the same way.
    Cards mattered = *ranks & suit, small = suit & ((mattered & -mattered) - 1);
    if (small & card && m->suit != JOKERS) alike |= small;
    all |= *ranks;
  }
  *ranks = all;
  return !wanted;
}

static bool from_lead(const Position *p, int need, Cards *ranks) {
  int to_stop = p->left - need + 1;
  if (has_trump_tricks(p, true, need, ranks)) return true;
  if (has_trump_tricks(p, false, to_stop, ranks)) return false;
  bool ours = declares(p->leader);
  if (!rules.misere && has_quick_tricks(p, ours ? need : to_stop, ranks)) return ours;
  if (rules.misere && can_duck_all(p, ranks)) return false;
  Shape *shape = shape_of(p);
  const Finding *known = recall(shape, p, need);
  if (known) return *ranks = known->ranks, known->least >= need;
  Trick trick = opening(p);
  trick.hint = shape->lead;
  bool reached = from_turn(&trick, need, ranks);
  remember(p, need, reached, *ranks, reached == (ours != rules.misere) ? last_to_work : -1);
  return reached;
}

// The declarers' tricks after a move, found by stepping up or down from a guess.
static int value(const Trick *t, Move m, int guess) {
  int least = 0, most = min(t->start->left, rules.most);
  Cards ranks;
  while (least < most) {
    int need = min(max(guess, least + 1), most);
    if (after_move(t, m, need, &ranks))
      least = need;
    else
      most = need - 1;
  }
  return least;
}

// One of the job's cards, as it lies once those out of play are squeezed out.
static Move job_move(Cards in_play, int card, int named) {
  int suit = 0;
  while (!(job.suit[suit] & bit(card))) suit++;
  return (Move){count(in_play & (bit(card) - 1)), suit, named, 0};
}

static int solve_layout(const Cards *hands, int8_t *tricks, int guess) {
  Position p = {.left = count(hands[0]), .suits_led = job.suits_led};
  Cards in_play = 0, pack = 0;
  for (int suit = 0; suit < SUITS; suit++) pack |= p.suit[suit] = job.suit[suit];
  for (int seat = 0; seat < rules.seats; seat++) {
    in_play |= p.hand[seat] = hands[seat];
    if (hands[seat] & job.suit[JOKERS]) p.barred |= job.barred & 15 << 4 * seat;
    for (int suit = 0; suit < SUITS; suit++)
      p.shape[seat & 1] += count(hands[seat] & job.suit[suit]) * shape_unit(seat, suit);
  }
  squeeze(&p, pack & ~in_play);
  Trick t = opening(&p);
  for (int at = 0; at < job.played; at++)
    t = with_card(t, job_move(in_play, job.trick[at], job.led));
  for (int at = 0; at < job.moves; at++) {
    Move m = job_move(in_play, job.card[at], job.named[at]);
    Cards own = p.hand[t.seat] & p.suit[m.suit];
    while (own & bit(m.card) >> 1) m.card--;
    guess = tricks[at] = value(&t, m, guess);
  }
  return guess;
}

__attribute__((export_name("job"))) Job *the_job(void) { return &job; }

// Findings hold for any layout, so the layouts of one job share them.
__attribute__((export_name("solve"))) void solve(void) {
  rules = job.rules;
  forget();
  int guess = (count(job.hands[0][0]) + 1) / 2;
  for (int at = 0; at < job.layouts; at++)
    guess = solve_layout(job.hands[at], job.tricks[at], guess);
}
