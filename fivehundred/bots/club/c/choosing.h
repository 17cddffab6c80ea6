// Choosing a card: the first rule of thumb that applies is used, and the last of a list always does.
// Each order is the best that was found by playing the rules against each other.
typedef struct {
  Rule apply;
  const char *name;
} NamedRule;

typedef struct {
  Card card;
  const char *rule;
} Choice;

enum { CONTRACTOR, PARTNER, DEFENDER, ROLES };
enum { WITH_TRUMPS, WITHOUT_TRUMPS };
enum { MOST_RULES = 13 };

#define RULE(rule) {rule, #rule}

// clang-format off
static const NamedRule LEADS[2][ROLES][MOST_RULES] = {
  [WITH_TRUMPS] = {
    [CONTRACTOR] = {
      RULE(force_out_the_top_trump), RULE(draw_trumps), RULE(small_trump), RULE(run_every_trump),
      RULE(cash_a_bare_winner), RULE(run_spare_trumps), RULE(answer_a_signal),
      RULE(top_of_a_sequence), RULE(low_from_nothing), RULE(low_from_the_longest)},
    [PARTNER] = {
      RULE(draw_trumps), RULE(cash_a_winner), RULE(trump_for_partner), RULE(answer_a_signal),
      RULE(top_of_a_sequence), RULE(force_a_ruff), RULE(low_from_nothing),
      RULE(low_from_the_longest)},
    [DEFENDER] = {
      RULE(draw_the_last_trumps), RULE(wait_for_their_trumps), RULE(cash_from_two_winners),
      RULE(give_a_ruff), RULE(lead_a_singleton), RULE(cash_a_winner), RULE(answer_a_signal),
      RULE(return_partners_lead), RULE(top_of_a_lower_sequence), RULE(force_a_ruff),
      RULE(low_from_the_longest)}},
  [WITHOUT_TRUMPS] = {
    [CONTRACTOR] = {
      RULE(run_a_suit), RULE(cash_the_contract), RULE(answer_a_signal), RULE(return_partners_lead),
      RULE(set_up_a_long_suit), RULE(top_of_a_lower_sequence), RULE(cash_a_bare_winner),
      RULE(low_from_the_longest)},
    [PARTNER] = {
      RULE(cash_a_winner), RULE(answer_a_signal), RULE(return_partners_lead),
      RULE(set_up_a_long_suit), RULE(top_of_a_lower_sequence), RULE(low_from_nothing),
      RULE(low_from_the_longest)},
    [DEFENDER] = {
      RULE(cash_a_bare_winner), RULE(joker_before_it_is_stranded), RULE(cash_the_contract),
      RULE(answer_a_signal), RULE(return_partners_lead), RULE(top_of_a_sequence),
      RULE(low_from_the_longest)}},
};

static const NamedRule DECLARING[MOST_RULES] = {
  RULE(unblock), RULE(keep_the_top_trump), RULE(win_with_one_to_spare), RULE(leave_it_to_partner),
  RULE(win_cheaply), RULE(third_hand_high), RULE(ruff_safely), RULE(ruff_an_opponent),
  RULE(throw_the_least),
};

#define IN_ANY_DEFENCE                                                                       \
  RULE(take_the_game), RULE(unblock), RULE(keep_the_top_trump), RULE(win_with_one_to_spare), \
  RULE(leave_it_to_partner), RULE(take_the_deciding_trick), RULE(second_hand_low),           \
  RULE(cover_cheaply)

static const NamedRule DEFENDING[2][MOST_RULES] = {
  [WITH_TRUMPS] = {
    IN_ANY_DEFENCE, RULE(let_partners_high_card_run), RULE(throw_a_loser_instead),
    RULE(ruff_cheaply), RULE(ruff_an_opponent), RULE(throw_the_least)},
  [WITHOUT_TRUMPS] = {
    IN_ANY_DEFENCE, RULE(third_hand_high), RULE(throw_a_loser_instead), RULE(ruff_safely),
    RULE(throw_the_least)},
};

static const NamedRule SAFEST_LEAD = RULE(safest_lead), STAY_OUT = RULE(stay_out),
  LEAD_UNDER_THEM = RULE(lead_under_them), KEEP_THEM_IN = RULE(keep_them_in),
  AGAINST_AN_OPEN_HAND = RULE(against_an_open_hand);

// The rules that Python may ask for by name, to see what one would do alone.
static const NamedRule ON_REQUEST[] = {
  RULE(cash_a_winner), RULE(encourage), RULE(force_out_the_top_trump), RULE(lead_the_joker),
  RULE(leave_it_to_partner), RULE(low_from_the_longest), RULE(return_partners_lead),
  RULE(top_of_a_sequence), {0},
};
// clang-format on

static const NamedRule *rules_of_thumb(void) {
  bool is_a_lead = !deal.at;
  if (is_misere()) {
    if (known.declaring) return is_a_lead ? &SAFEST_LEAD : &STAY_OUT;
    if (deal.tricks >= rules.shown_from) return &AGAINST_AN_OPEN_HAND;
    return is_a_lead ? &LEAD_UNDER_THEM : &KEEP_THEM_IN;
  }
  int trumps = has_trumps() ? WITH_TRUMPS : WITHOUT_TRUMPS;
  if (!is_a_lead) return known.declaring ? DECLARING : DEFENDING[trumps];
  if (known.seat == rules.contractor && !rules.no_contract) return LEADS[trumps][CONTRACTOR];
  return LEADS[trumps][known.declaring ? PARTNER : DEFENDER];
}

// Once the seat to move has its hand, and knows its legal cards.
static Choice choose(void) {
  if (count(known.legal) == 1) return (Choice){known.legal, "only_card"};
  look_round_the_table();
  for (const NamedRule *rule = rules_of_thumb();; rule++) {
    Card card = rule->apply();
    if (card) return (Choice){card, rule->name};
  }
}

static Card club_card(void) {
  pick_up_the_hand();
  if (deal.at)
    find_legal_follows();
  else
    find_legal_leads();
  return choose().card;
}

static bool is_named(const NamedRule *rule, const char *name) {
  int at = 0;
  while (name[at] && name[at] == rule->name[at]) at++;
  return name[at] == rule->name[at];
}

// Its `rule` is empty if there is none of that name.
static Choice choose_by(const char *name) {
  look_round_the_table();
  for (const NamedRule *rule = ON_REQUEST; rule->apply; rule++)
    if (is_named(rule, name)) return (Choice){rule->apply(), rule->name};
  return (Choice){0, ""};
}

static bool needs_a_suit(Card card) { return !deal.at && card & deal.suit[JOKERS]; }
