// Club players finish one position on each of a batch of layouts.
// clang-format off
#include "knowledge.h"
#include "leads.h"
#include "follows.h"
#include "miseres.h"
#include "kitty.h"
// clang-format on

enum { MAX_LAYOUTS = 1000, MAX_PLAYS = 64 };
enum { BEFORE_THE_KITTY, BEFORE_THE_DISCARD, IN_PLAY };

// Filled in by playouts.py. `hands` has bits of its own, which `place` maps to the contract's.
typedef struct {
  Cards suit[SUITS], discards, nominated;
  Rules rules;
  int32_t stage, layouts, plays;
  uint8_t to_win_the_game[4];
  uint8_t rank[64], place[64], card[MAX_PLAYS], named[MAX_PLAYS];
  Cards hands[MAX_LAYOUTS][MAX_SEATS];
  int8_t tricks[MAX_LAYOUTS];
} Job;

static Job job;

static void lead_from(int leader) {
  deal.seats = deal.at = deal.trick = 0;
  for (int step = 0; step < rules.players; step++) {
    int seat = (leader + step) % rules.players;
    if (rules.bid || seat == rules.contractor || !declares(seat)) deal.seat[deal.seats++] = seat;
  }
}

static void play(Card card, int named) {
  int seat = deal.seat[deal.at];
  if (!deal.at) deal.led = card & deal.suit[JOKERS] ? named : suit_of(card);
  Cards led = deal.suit[deal.led];
  if (deal.at && !(card & led) && !(card & deal.trumps && rules.ruff_any_time)) {
    deal.shown_out[seat] |= led;
    if (!rules.bid && rules.strict_joker && !(card & deal.trumps)) deal.shown_out[seat] |= deal.trumps;
  }
  if (deal.at && !(card & led) && rules.bars_joker) deal.barred[seat] |= 1 << deal.led;
  if (!deal.at || card & beating(deal.best)) deal.best = card, deal.winner = seat;
  deal.hand[seat] ^= card, deal.played |= card, deal.trick |= card;
  if (++deal.at < deal.seats) return;
  deal.past_led[deal.tricks] = deal.led, deal.past_leader[deal.tricks++] = deal.seat[0];
  deal.won[deal.winner % rules.sides]++;
  deal.taken += declares(deal.winner);
  lead_from(deal.winner);
}

static Card club_card(void) {
  k.hand = deal.hand[k.seat = deal.seat[deal.at]];
  k.trumps = k.hand & deal.trumps;
  if (rules.no_contract) rules.contractor = k.seat;
  find_legal_plays();
  if (count(k.legal) == 1) return k.legal;
  look();
  if (!rules.bid) return misere_card();
  int role = k.seat == rules.contractor && !rules.no_contract ? 0 : k.declaring ? 1 : 2;
  for (const Rule *rule = (deal.at ? FOLLOWS : LEADS)[!has_trumps()][role];; rule++) {
    Card card = (*rule)();
    if (card) return card;
  }
}

static void set_out(const Cards *hands) {
  deal = (__typeof__(deal)){.trumps = job.suit[rules.trump], .nominated = job.nominated};
  for (int suit = 0; suit < SUITS; suit++) deal.discards |= deal.suit[suit] = job.suit[suit];
  for (int seat = 0; seat < rules.players; seat++) {
    for (Cards rest = hands[seat]; rest; rest &= rest - 1)
      deal.hand[seat] |= 1ull << job.place[__builtin_ctzll(rest)];
    deal.discards &= ~deal.hand[seat];
  }
  if (rules.no_contract) deal.discards = 0;
  if (job.stage == IN_PLAY) return;
  Cards *hand = &deal.hand[rules.contractor];
  *hand |= deal.discards;
  *hand ^= deal.discards = job.stage == BEFORE_THE_KITTY ? best_discard(*hand) : job.discards;
  nominate(*hand);
}

__attribute__((export_name("job"))) Job *the_job(void) { return &job; }

__attribute__((export_name("run"))) void run(void) {
  rules = job.rules;
  __builtin_memcpy(ranks, job.rank, sizeof ranks);
  __builtin_memcpy(to_win_the_game, job.to_win_the_game, sizeof to_win_the_game);
  for (int layout = 0; layout < job.layouts; layout++) {
    set_out(job.hands[layout]);
    lead_from(rules.leader);
    for (int at = 0; at < job.plays; at++) play(1ull << job.card[at], job.named[at]);
    while (deal.tricks < HAND && !(rules.sudden_end && deal.taken)) {
      Card card = club_card();
      play(card, !deal.at && card & deal.suit[JOKERS] ? suit_to_name() : 0);
    }
    job.tricks[layout] = deal.won[job.rules.contractor % rules.sides];
  }
}
