// The club player after the auction. It chooses one move, plays deals out, or imagines layouts.
// clang-format off
#include "deal.h"
#include "knowledge.h"
#include "leads.h"
#include "follows.h"
#include "miseres.h"
#include "open_miseres.h"
#include "choosing.h"
#include "kitty.h"
#include "layouts.h"
// clang-format on

enum { MAX_LAYOUTS = 1000, MAX_LINES = 32 };
enum { CHOOSE, DISCARD, NOMINATE, PLAY_OUT, RECORD, IMAGINE };
enum { BEFORE_THE_KITTY, BEFORE_THE_DISCARD, IN_PLAY };

// structs.py has the same fields as the next four.
typedef struct {
  Card card;
  int32_t suit_named;
  char rule[36];  // if this comes filled in, only that rule is tried
} Answer;

// What the seat to move can see, besides the cards played.
typedef struct {
  Cards hand, legal, open_hand;
  Cards passed;  // to partner, in a double misère
  Suits nameable;
  uint8_t hand_sizes[MAX_SEATS], won[MAX_SEATS];
} View;

typedef struct {
  Answer answer;
  View view;
  Cards suit[SUITS], nominated;
  Cards discards;  // those made by the seat to move
  Rules rules;
  int32_t task, stage, layouts, plays, discard_size;
  uint8_t to_win_the_game[4];
  uint8_t rank[64];
  uint8_t place[64];  // `hands` has bits of its own, and this maps them to the contract's
  uint8_t card[MAX_PLAYS], led[16];
} Header;

// How one layout was played.
typedef struct {
  uint8_t tricks, seats;
  uint8_t seat[MAX_PLAYS], card[MAX_PLAYS];
  uint8_t led[HAND], winner[HAND];
} Line;

static struct {
  Header header;
  Cards hands[MAX_LAYOUTS][MAX_SEATS];
  int8_t tricks[MAX_LAYOUTS];
  Line lines[MAX_LINES];
} job;

static void clear_the_table(void) {
  deal = (Deal){.trumps = job.header.suit[rules.trump], .nominated = job.header.nominated};
  for (int suit = 0; suit < SUITS; suit++) deal.suit[suit] = job.header.suit[suit];
}

static Card card_played(int at) { return 1ull << job.header.card[at]; }

static void replay(int at) { play(card_played(at), job.header.led[deal.tricks]); }

static void set_out(const Cards *hands) {
  clear_the_table();
  for (int suit = 0; suit < SUITS; suit++) deal.discards |= deal.suit[suit];
  for (int seat = 0; seat < rules.players; seat++) {
    for (Cards rest = hands[seat]; rest; rest = without_bottom(rest))
      deal.hand[seat] |= 1ull << job.header.place[place_in_pack(rest)];
    deal.discards &= ~deal.hand[seat];
  }
  if (!rules.takes_kitty) deal.discards = 0;
  lead_from(rules.leader);
  if (job.header.stage == IN_PLAY) return;

  Cards *hand = &deal.hand[rules.contractor];
  if (rules.takes_kitty) {
    *hand |= deal.discards;
    deal.discards = job.header.stage == BEFORE_THE_KITTY ? best_discard(*hand) : job.header.discards;
    *hand ^= deal.discards;
  }
  nominate(*hand);
}

static void play_and_record(Line *line, int at, Card card, int named) {
  int trick = deal.tricks;
  line->seat[at] = deal.seat[deal.at];
  line->card[at] = place_in_pack(card);
  play(card, named);
  line->led[trick] = deal.led;
  line->winner[trick] = deal.winner;
  line->tricks = deal.tricks;
  line->seats = deal.seats;
}

// `line` may be null.
static void play_out(int layout, Line *line) {
  set_out(job.hands[layout]);
  for (int at = 0; deal.tricks < HAND && !(rules.sudden_end && deal.taken); at++) {
    bool is_given = at < job.header.plays;
    Card card = is_given ? card_played(at) : club_card();
    int named = is_given ? job.header.led[deal.tricks] : needs_a_suit(card) ? suit_to_name() : 0;
    if (line)
      play_and_record(line, at, card, named);
    else
      play(card, named);
  }
  job.tricks[layout] = deal.won[job.header.rules.contractor % rules.sides];
}

// The first layout fits the play, and the evidence lies in the place of the next ones.
static void imagine(void) {
  __builtin_memcpy(&evidence, job.hands[1], sizeof evidence);
  for (int seat = 0; seat < MAX_SEATS; seat++) moments_of[seat] = 0;
  set_out(job.hands[0]);
  for (int at = 0; at < job.header.plays; at++) {
    note_the_moment(card_played(at));
    replay(at);
  }
  start_from(job.hands[0]);
  for (int layout = 0; layout < job.header.layouts; layout++) {
    swap_cards(layout ? evidence.swaps_between : evidence.swaps_to_settle);
    __builtin_memcpy(job.hands[layout], held, sizeof job.hands[layout]);
  }
}

// The deal as one seat sees it, which may be an ending that was set out.
static void set_out_the_view(const View *view) {
  clear_the_table();
  lead_from(rules.leader);
  for (int at = 0; at < job.header.plays; at++) replay(at);
  deal.played |= job.header.discards;

  int own = deal.seat[deal.at];
  deal.taken = deal.lost = deal.won[0] = deal.won[1] = deal.won[2] = 0;
  for (int seat = 0; seat < rules.players; seat++) {
    count_tricks(seat % rules.sides, view->won[seat]);
    // Only the size of a hidden hand is ever looked at, so any cards will do.
    deal.hand[seat] = (1ull << view->hand_sizes[seat]) - 1;
    if (!are_partners(seat, own)) deal.shown_out[seat] |= view->passed;
  }
  rules.shown_from = view->open_hand ? 0 : HAND;
  if (view->open_hand) deal.hand[rules.contractor] = view->open_hand;
  deal.hand[own] = view->hand;
}

static void choose_a_card(const View *view, Answer *answer) {
  set_out_the_view(view);
  pick_up_the_hand();
  known.legal = view->legal;
  known.nameable = view->nameable;
  Choice choice = answer->rule[0] ? choose_by(answer->rule) : choose();

  *answer = (Answer){.card = choice.card};
  if (known.nameable && needs_a_suit(choice.card)) answer->suit_named = suit_to_name();
  for (int at = 0; choice.rule[at]; at++) answer->rule[at] = choice.rule[at];
}

// The answer is as many discards as `layouts` asks for, with an empty one after the last.
static void list_discards(const View *view) {
  clear_the_table();
  rank_discards(view->hand, job.header.discard_size, job.header.layouts);
  ranked.thrown[ranked.count] = 0;
  __builtin_memcpy(job.hands, ranked.thrown, sizeof ranked.thrown);
}

// The answer is the suit that holds the joker afterwards.
static void choose_a_nomination(const View *view, Answer *answer) {
  clear_the_table();
  Card joker = deal.suit[JOKERS];
  nominate(view->hand);
  for (int suit = 0; suit < SUITS; suit++)
    if (deal.suit[suit] & joker) answer->suit_named = suit;
}

__attribute__((export_name("job"))) void *the_job(void) { return &job; }

__attribute__((export_name("run"))) void run(void) {
  rules = job.header.rules;
  __builtin_memcpy(ranks, job.header.rank, sizeof ranks);
  __builtin_memcpy(to_win_the_game, job.header.to_win_the_game, sizeof to_win_the_game);
  if (job.header.task == CHOOSE) choose_a_card(&job.header.view, &job.header.answer);
  if (job.header.task == DISCARD) list_discards(&job.header.view);
  if (job.header.task == NOMINATE) choose_a_nomination(&job.header.view, &job.header.answer);
  if (job.header.task == IMAGINE) imagine();
  if (job.header.task == PLAY_OUT)
    for (int layout = 0; layout < job.header.layouts; layout++) play_out(layout, 0);
  if (job.header.task == RECORD)
    for (int layout = 0; layout < job.header.layouts; layout++) play_out(layout, &job.lines[layout]);
}
