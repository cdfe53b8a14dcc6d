// A worker for int32 minimum at rank 1, written from docs/protocol.md.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

// Just enough JSON, for text in which no string holds a bracket, a comma or a quote.
static const char *blank(const char *text) { return text + strspn(text, " :"); }

static const char *next(const char *item) {
  for (int depth = 0;; item++) {
    depth += (*item == '[' || *item == '{') - (*item == ']' || *item == '}');
    if (depth < 0) return NULL;
    if (!depth && *item == ',') return blank(item + 1);
  }
}

static const char *first(const char *list) { return *blank(list + 1) == ']' ? NULL : blank(list + 1); }

static const char *member(const char *object, const char *key) {
  size_t length = strlen(key);
  for (const char *item = first(object); item; item = next(item))
    if (!strncmp(item + 1, key, length) && item[length + 1] == '"') return blank(item + length + 2);
  return "null";
}

static long number(const char *object, const char *key) { return atol(member(object, key)); }

struct operand { long length, stride, offset, pitch; };

static int read_operand(const char *json, struct operand *operand) {
  if (strncmp(member(json, "form"), "\"tensor\"", 8) || strncmp(member(json, "dtype"), "\"int32\"", 7)) return 0;
  const char *size = first(member(json, "shape"));
  if (!size || next(size)) return 0;
  *operand = (struct operand){atol(size), atol(first(member(json, "strides"))), number(json, "offset"), number(json, "pitch")};
  return 1;
}

int main(void) {
  FILE *requests = fdopen(3, "r"), *replies = fdopen(4, "w");
  char *memory = mmap(NULL, 512 << 20, PROT_READ | PROT_WRITE, MAP_SHARED, 5, 0), *line = NULL;
  size_t room = 0;
  if (getline(&line, &room, requests) < 0) return 1;
  fputs("{\"ops\": [\"minimum\"], \"versions\": {\"worker\": \"1\"}}\n", replies);
  while (fflush(replies), getline(&line, &room, requests) > 0) {
    long end = number(line, "output");
    uint64_t started = 0;
    fputs("{\"cases\": [", replies);
    for (const char *each = first(member(line, "cases")); each; each = next(each)) {
      const char *operands = first(member(each, "operands"));
      long count = number(each, "count"), offset = end;
      struct operand x, y;
      int takes = read_operand(operands, &x) && read_operand(next(operands), &y) && x.length == y.length;
      for (long call = 0; call < count; call++) {
        *(volatile uint64_t *)memory = ++started;
        for (long i = 0; takes && i < x.length; i++, end += 4) {
          int32_t a = ((int32_t *)(memory + x.offset + call * x.pitch))[i * x.stride];
          int32_t b = ((int32_t *)(memory + y.offset + call * y.pitch))[i * y.stride];
          *(int32_t *)(memory + end) = a < b ? a : b;
        }
      }
      fprintf(replies, "{\"runs\": [{\"count\": %ld, ", count);
      if (takes) fprintf(replies, "\"dtype\": \"int32\", \"shape\": [%ld], \"offset\": %ld", x.length, offset);
      else fputs("\"error\": \"only int32 vectors of one length\"", replies);
      fputs(next(each) ? "}]}, " : "}]}", replies);
    }
    fputs("]}\n", replies);
  }
}
