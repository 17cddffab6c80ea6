// Results kept from the start of a trick. Each records only the top cards whose ranks mattered, so
// it answers for every position of that shape with those cards in those hands (partition search).

enum { BUCKET_BITS = 15, MAX_FINDINGS = 1 << 19 };

typedef struct Finding {
  Cards ranks, owners[3];
  struct Finding *next;
  int8_t least, most;  // bounds on the declarers' tricks
} Finding;

typedef struct Shape {
  uint64_t key[2];
  Finding *first;
  struct Shape *next;
  int lead;  // the card that last worked for the leader, or -1
  int barred;
} Shape;

// The pools fill from the front, so an easy position touches little memory.
static Shape *buckets[1 << BUCKET_BITS], shapes[MAX_FINDINGS];
static Finding findings[MAX_FINDINGS];
static int shapes_used, findings_used;

static void forget(void) {
  __builtin_memset(buckets, 0, sizeof buckets);
  shapes_used = findings_used = 0;
}

// Bit n of the number of each card's seat.
static inline Cards owners(const Position *p, int n) {
  const Cards *h = p->hand;
  return n == 0 ? h[1] | h[3] | h[5] : n == 1 ? h[2] | h[3] : h[4] | h[5];
}

static Shape *shape_of(const Position *p) {
  if (shapes_used == MAX_FINDINGS || findings_used == MAX_FINDINGS) forget();
  uint64_t a = p->shape[0] | (uint64_t)p->leader << 60,
           b = p->shape[1] | (uint64_t)p->suits_led << 60;
  Shape **bucket =
      &buckets[((a * 0x9E3779B97F4A7C15u >> 7) + b) * 0xD6E8FEB86659FD93u >> (64 - BUCKET_BITS)];
  for (Shape *shape = *bucket; shape; shape = shape->next)
    if (shape->key[0] == a && shape->key[1] == b && shape->barred == p->barred) return shape;
  shapes[shapes_used] = (Shape){{a, b}, 0, *bucket, -1, p->barred};
  return *bucket = &shapes[shapes_used++];
}

// A finding that settles whether the declarers take `need` tricks. It moves to the front.
static const Finding *recall(Shape *shape, const Position *p, int need) {
  Cards a = owners(p, 0), b = owners(p, 1), c = owners(p, 2);
  for (Finding **link = &shape->first, *f; (f = *link); link = &f->next) {
    if (((f->owners[0] ^ a) | (f->owners[1] ^ b) | (f->owners[2] ^ c)) & f->ranks) continue;
    if (f->least < need && f->most >= need) continue;
    *link = f->next;
    f->next = shape->first;
    return shape->first = f;
  }
  return 0;
}

static void remember(const Position *p, int need, bool reached, Cards ranks, int lead) {
  for (int s = 0; s < SUITS; s++) {
    Cards mattered = ranks & p->suit[s];
    ranks |= p->suit[s] & -(mattered & -mattered);
  }
  Shape *shape = shape_of(p);
  Finding *f = &findings[findings_used++];
  *f = (Finding){ranks,
                 {owners(p, 0), owners(p, 1), owners(p, 2)},
                 shape->first,
                 reached ? need : 0,
                 reached ? p->left : need - 1};
  shape->first = f;
  if (lead >= 0) shape->lead = lead;
}
