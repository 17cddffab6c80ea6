// Two jobs: club players finish one position on each of a batch of layouts, or the layouts are
// imagined.
// clang-format off
#include "knowledge.h"
#include "signals.h"
#include "leads.h"
#include "follows.h"
#include "miseres.h"
#include "open_miseres.h"
#include "kitty.h"
#include "club.h"
#include "layouts.h"
// clang-format on

enum { MAX_LAYOUTS = 1000 };
enum { BEFORE_THE_KITTY, BEFORE_THE_DISCARD, IN_PLAY };

// Filled in by compiled.py. `hands` has bits of its own, which `place` maps to the contract's.
typedef struct {
  Cards suit[SUITS], discards, nominated;
  Rules rules;
  int32_t imagines, stage, layouts, plays;
  uint8_t to_win_the_game[4];
  uint8_t rank[64], place[64], card[MAX_PLAYS], named[MAX_PLAYS];
  Cards hands[MAX_LAYOUTS][MAX_SEATS];
  int8_t tricks[MAX_LAYOUTS];
} Job;

static Job job;

static void set_out(const Cards *hands) {
  deal = (Deal){.trumps = job.suit[rules.trump], .nominated = job.nominated};
  for (int suit = 0; suit < SUITS; suit++) deal.discards |= deal.suit[suit] = job.suit[suit];
  for (int seat = 0; seat < rules.players; seat++) {
    for (Cards rest = hands[seat]; rest; rest &= rest - 1)
      deal.hand[seat] |= 1ull << job.place[__builtin_ctzll(rest)];
    deal.discards &= ~deal.hand[seat];
  }
  if (!rules.takes_kitty) deal.discards = 0;
  if (job.stage == IN_PLAY) return;
  Cards *hand = &deal.hand[rules.contractor];
  if (rules.takes_kitty) {
    *hand |= deal.discards;
    deal.discards = job.stage == BEFORE_THE_KITTY ? best_discard(*hand) : job.discards;
    *hand ^= deal.discards;
  }
  nominate(*hand);
}

static void play_out(int layout) {
  set_out(job.hands[layout]);
  lead_from(rules.leader);
  for (int at = 0; at < job.plays; at++) play(1ull << job.card[at], job.named[at]);
  while (deal.tricks < HAND && !(rules.sudden_end && deal.taken)) {
    Card card = club_card();
    play(card, !deal.at && card & deal.suit[JOKERS] ? suit_to_name() : 0);
  }
  job.tricks[layout] = deal.won[job.rules.contractor % rules.sides];
}

// The first layout fits the play, and the evidence lies in the place of the next ones.
static void imagine(void) {
  __builtin_memcpy(&evidence, job.hands[1], sizeof evidence);
  for (int seat = 0; seat < MAX_SEATS; seat++) moments_of[seat] = 0;
  set_out(job.hands[0]);
  lead_from(rules.leader);
  for (int at = 0; at < job.plays; at++) {
    note_the_moment(1ull << job.card[at]);
    play(1ull << job.card[at], job.named[at]);
  }
  start_from(job.hands[0]);
  for (int layout = 0; layout < job.layouts; layout++) {
    swap_cards(layout ? evidence.swaps_between : evidence.swaps_to_settle);
    __builtin_memcpy(job.hands[layout], held, sizeof job.hands[layout]);
  }
}

__attribute__((export_name("job"))) Job *the_job(void) { return &job; }

__attribute__((export_name("run"))) void run(void) {
  rules = job.rules;
  __builtin_memcpy(ranks, job.rank, sizeof ranks);
  __builtin_memcpy(to_win_the_game, job.to_win_the_game, sizeof to_win_the_game);
  if (job.imagines)
    imagine();
  else
    for (int layout = 0; layout < job.layouts; layout++) play_out(layout);
}
