// Results kept from the start of a trick. Each records only the top cards whose ranks mattered, so
// it answers for every position of that shape with those cards in those hands (partition search).

enum { BUCKET_BITS = 15, MAX_FINDINGS = 1 << 19 };

typedef struct Finding {
  Cards ranks, owner[3];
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

static inline Shape blank_shape(const Position *p) {
  uint64_t a = p->shape[0] | (uint64_t)p->leader << 60,
           b = p->shape[1] | (uint64_t)p->suits_led << 60;
  return (Shape){{a, b}, 0, 0, -1, p->barred};
}

static inline Shape **bucket_of(Shape shape) {
  uint64_t mixed = (shape.key[0] * 0x9E3779B97F4A7C15u >> 7) + shape.key[1];
  return &buckets[mixed * 0xD6E8FEB86659FD93u >> (64 - BUCKET_BITS)];
}

// The record of this position's shape, if there is one.
static inline Shape *shape_of(const Position *p) {
  Shape wanted = blank_shape(p);
  for (Shape *shape = *bucket_of(wanted); shape; shape = shape->next)
    if (shape->key[0] == wanted.key[0] && shape->key[1] == wanted.key[1] &&
        shape->barred == wanted.barred)
      return shape;
  return 0;
}

static Shape *new_shape(const Position *p) {
  Shape *shape = &shapes[shapes_used++];
  *shape = blank_shape(p);
  shape->next = *bucket_of(*shape);
  return *bucket_of(*shape) = shape;
}

// A finding that settles whether the declarers take `need` tricks. It moves to the front.
static inline const Finding *recall(Shape *shape, const Position *p, int need) {
  Cards a = p->owner[0], b = p->owner[1], c = p->owner[2];
  for (Finding **link = &shape->first, *f; (f = *link); link = &f->next) {
    if (((f->owner[0] ^ a) | (f->owner[1] ^ b) | (f->owner[2] ^ c)) & f->ranks) continue;
    if (f->least < need && f->most >= need) continue;
    *link = f->next;
    f->next = shape->first;
    return shape->first = f;
  }
  return 0;
}

static void remember(const Position *p, int need, bool reached, Cards ranks, int lead) {
  for (int s = 0; s < SUITS; s++) {
    Cards mattered = ranks & suit_bits[s];
    ranks |= in_suit(p, s) & -(mattered & -mattered);
  }
  if (findings_used == MAX_FINDINGS) forget();
  Shape *shape = shape_of(p);
  if (!shape) shape = new_shape(p);
  Finding *f = &findings[findings_used++];
  *f = (Finding){ranks,
                 {p->owner[0], p->owner[1], p->owner[2]},
                 shape->first,
                 reached ? need : 0,
                 reached ? p->left : need - 1};
  shape->first = f;
  if (lead >= 0) shape->lead = lead;
}
