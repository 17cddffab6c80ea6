// The moves at a turn, likeliest first. The order changes the speed and never the result.

// The strongest card that a seat could add to a trick.
static inline int reach(const Position *p, int seat, int led) {
  Cards choice = playable(p, seat, led), trumps = choice & p->suit[rules.trump];
  return trumps ? TRUMPED + highest(trumps) : choice & p->suit[led] ? highest(choice) : -1;
}

// What the seats after the one on turn could still play to this trick.
typedef struct {
  int ours, theirs;    // each side's strongest card
  int replies;         // roughly, how many cards the opponents have to choose from
  bool we_play_after;  // whether someone plays after the opponents' strongest card
} Outlook;

static inline Outlook outlook(const Trick *t, int led) {
  Outlook o = {-1, -1, 0, false};
  for (int place = t->played + 1, seat = next(t->seat); place < rules.seats; place++) {
    int best = reach(t->start, seat, led), held = length(t->start, seat, led);
    if (allied(seat, t->seat)) {
      o.ours = max(o.ours, best);
    } else {
      if (best > o.theirs) o.theirs = best, o.we_play_after = place < rules.seats - 1;
      o.replies += held ? held : 10;
    }
    seat = next(seat);
  }
  return o;
}

// The weights from here on were tuned for the fewest positions searched.

// Where the opponents may ruff although able to follow, little but the trumps matters.
static inline int exposed_lead_promise(const Trick *t, Move m, Outlook o) {
  const Position *p = t->start;
  Cards theirs = 0;
  int rank = m.card - lowest(p->suit[m.suit]), edge = 0;
  for (int seat = 0; seat < rules.seats; seat++) {
    if (!allied(seat, t->seat)) theirs |= p->hand[seat] & p->suit[m.suit];
    edge += (allied(seat, t->seat) ? 1 : -1) * length(p, seat, rules.trump);
  }
  if (m.suit != rules.trump) return 10 * !(theirs >> m.card) - 4 * o.replies - rank;
  return 70 + 10 * edge + 30 * !(theirs >> m.card) + 10 * (o.ours > o.theirs) - rank;
}

static inline int lead_promise(const Trick *t, Move m, Outlook o) {
  Cards hand = t->start->hand[t->seat], suit = t->start->suit[m.suit];
  int power = strength(m.card, m.suit, m.led), rank = m.card - lowest(suit);
  if (rules.misere) return 30 * (o.theirs > power) - 4 * rank;
  if (rules.ruff_any_time && o.theirs >= TRUMPED) return exposed_lead_promise(t, m, o);
  bool plain = m.suit != rules.trump;
  int promise = -6 * o.replies - rank - (plain ? 0 : o.theirs < 0 ? 40 : 10);
  if (power > o.theirs) return promise + 50;
  if (o.ours > o.theirs) return promise + 50 + 15 * (plain && o.ours >= TRUMPED);
  if (plain && o.theirs >= TRUMPED) return promise - rank;
  if (o.we_play_after) promise += o.ours + 1 == o.theirs ? 40 : 10;
  bool high_sequence = hand & suit & bit(m.card + 1) && !((suit & ~hand) >> m.card >> 4);
  return promise + 15 * high_sequence;
}

// Among equals the lower card is tried first, since it is listed first.
static inline int follow_promise(const Trick *t, Move m, Outlook o) {
  const Position *p = t->start;
  Cards hand = p->hand[t->seat], suit = p->suit[m.suit];
  int power = strength(m.card, m.suit, m.led), rank = m.card - lowest(suit);
  bool winning = allied(t->winner, t->seat), ruff = m.suit == rules.trump && m.suit != m.led;
  if (rules.misere) {
    if (declares(t->seat)) return power < t->best ? 50 + rank : -rank;
    return power < 0 || (winning && o.theirs < t->best) ? rank : -rank;
  }
  int low = ruff ? -30 : power < 0 ? 3 * count(hand & suit) - 10 * (m.card == highest(suit)) : 0;
  if (power < t->best) return low - 100 * (ruff && rules.ruff_any_time);
  if (rules.ruff_any_time && m.led != rules.trump && hand & p->suit[m.led]) {
    if (ruff) return low - rank + 60 * (!winning && (power > o.theirs || o.ours < 0));
    return (winning ? -10 : 70) + 20 * !((suit & ~hand) >> m.card);
  }
  if ((winning && t->best > o.theirs) || o.ours > max(o.theirs, t->best)) return low;
  if (power > o.theirs) return 100 - rank;
  return low + (winning ? 0 : o.ours < 0 && t->played > 1 ? 40 : 5);
}

static inline int insert(Move *moves, int total, Move move) {
  int at = total;
  for (; at && moves[at - 1].promise < move.promise; at--) moves[at] = moves[at - 1];
  moves[at] = move;
  return total + 1;
}

// Of touching cards only the lowest is listed.
static int list_moves(const Trick *t, Move *moves) {
  const Position *p = t->start;
  Cards choice = t->played ? playable(p, t->seat, t->led) : p->hand[t->seat];
  int total = 0;
  // A follower who cannot take the trick just tries the suit from the bottom.
  if (t->played && !(choice & ~p->suit[t->led]) && !rules.misere &&
      (!(choice & (choice - 1)) || strength(highest(choice), t->led, t->led) < t->best)) {
    for (Cards rest = choice & ~(choice << 1); rest; rest &= rest - 1)
      moves[total++] = (Move){lowest(rest), t->led, t->led, 0};
    return total;
  }
  Outlook o = t->played ? outlook(t, t->led) : (Outlook){0};
  for (int suit = 0; suit < SUITS; suit++) {
    Cards cards = choice & p->suit[suit];
    if (!cards) continue;
    int leds = t->played ? 1 << t->led : suit == JOKERS ? nameable(p) : 1 << suit;
    for (; leds; leds &= leds - 1) {
      if (!t->played) o = outlook(t, lowest(leds));
      for (Cards rest = cards & ~(cards << 1); rest; rest &= rest - 1) {
        Move move = {lowest(rest), suit, lowest(leds), 0};
        move.promise = t->played ? follow_promise(t, move, o) : lead_promise(t, move, o);
        if (!t->played && t->hint >= 0 && bit(t->hint) & p->suit[suit])
          move.promise += t->hint == move.card ? 80 : 40;
        total = insert(moves, total, move);
      }
    }
  }
  return total;
}
