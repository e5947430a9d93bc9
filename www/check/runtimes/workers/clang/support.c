/* Linked with every program. It ends a run where the judge's would crash. An index out of bounds need not, so the first
   is reported as a sanitizer would, and the run goes on. */
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "runner.h"

/* Only a probed program has this. */
__attribute__((weak)) void merge_once_finish(void) {}

static int has_reported;

static void report(const char *format, ...) {
    if (has_reported++) return;
    merge_once_finish();
    va_list values;
    va_start(values, format);
    vfprintf(stderr, format, values);
    va_end(values);
}

/* As Clang lays them out. */
struct type {
    uint16_t kind, width_and_sign;
    char name[];
};
struct indexing {
    const char *file;
    unsigned line, column;
    const struct type *array, *index;
};

void __ubsan_handle_out_of_bounds(const struct indexing *at, intptr_t index) {
    int is_by_address = 1 << (at->index->width_and_sign >> 1) > 32;
    long long value = is_by_address ? *(const long long *)index : index;
    report("%s:%u: runtime error: index %lld out of bounds for type %s\n", at->file, at->line, value, at->array->name);
    /* Within a row of either end lies the program's own data, here as on the judge. unset.ts knows these words. */
    static int has_strayed;
    const char *bracket = strchr(at->array->name, '[');
    long long length = bracket ? atoll(bracket + 1) : 0;
    if (length > 0 && (value < -length || value >= 2 * length) && !has_strayed++) fputs("note: far outside the array\n", stderr);
}

/* The judge's `deque` has a block from the start, so the front of an empty one is memory. The page's has none. */
static int has_misused_deque;

EXPORT(null) void merge_once_null(void) {
    if (!has_misused_deque) merge_once_end("segmentation fault");
}

void merge_once_misuse(const char *message) {
    if (strstr(message, "deque") && !strstr(message, "deque::back")) has_misused_deque = 1;
    const char *cause = strstr(message, " failed: ");
    report("runtime error: %s", cause ? cause + strlen(" failed: ") : message);
}

struct place {
    const char *file;
    unsigned line;
};

static void crash_at(const struct place *at, const char *cause) {
    fprintf(stderr, "\n%s:%u: %s\n", at->file, at->line, cause);
    merge_once_end(cause);
}

void __ubsan_handle_missing_return(const struct place *at) { crash_at(at, "the function ends without `return`"); }

void __ubsan_handle_divrem_overflow(const struct place *at, intptr_t left, intptr_t right) { crash_at(at, "division by zero"); }

/* A program with a `catch` has these from exceptions.c. */
__attribute__((weak)) int merge_once_catches;
__attribute__((weak)) void *__cxa_allocate_exception(size_t size) { return __builtin_malloc(size); }
__attribute__((weak)) void __cxa_throw(void *object, void *type, void *destructor) { merge_once_end(UNCAUGHT); }
__attribute__((weak)) void __cxa_rethrow(void) { merge_once_end(UNCAUGHT); }
void __cxa_free_exception(void *object) {}

/* This is `std::__libcpp_verbose_abort`. The library's compiled part, `stoi` for one, calls it in place of `throw`. */
void library_abort(const char *format, ...) __asm__("_ZNSt3__222__libcpp_verbose_abortEPKcz");
void library_abort(const char *format, ...) {
    if (merge_once_catches) merge_once_lack("catch, for the library's exceptions");
    merge_once_end(UNCAUGHT);
}

/* The numbers of glibc's generator: each is the sum of those 3 and 31 before it, and the first 310 are passed over. */
enum { SHORT_LAG = 3, LONG_LAG = 31, PASSED_OVER = 310 };
static uint32_t lagged[LONG_LAG];
static int oldest = -1;

static int next_random(void) {
    uint32_t sum = lagged[(oldest + SHORT_LAG) % LONG_LAG] += lagged[oldest];
    oldest = (oldest + 1) % LONG_LAG;
    return sum >> 1;
}

static void seed_random(unsigned seed) {
    lagged[0] = seed ? seed : 1;
    for (int at = 1; at < LONG_LAG; at++) lagged[at] = (16807LL * (int32_t)lagged[at - 1] % INT32_MAX + INT32_MAX) % INT32_MAX;
    oldest = 0;
    for (int count = 0; count < PASSED_OVER; count++) next_random();
}

static int draw_random(void) {
    if (oldest < 0) seed_random(1);
    return next_random();
}

__attribute__((weak)) int rand(void) { return draw_random(); }
__attribute__((weak)) long random(void) { return draw_random(); }
__attribute__((weak)) void srand(unsigned seed) { seed_random(seed); }
__attribute__((weak)) void srandom(unsigned seed) { seed_random(seed); }

/* There is no shell. */
int system(const char *command) { return command ? -1 : 0; }

/* C11 has dropped this, but the judge's library still has it. */
__attribute__((weak)) char *gets(char *line) {
    if (!fgets(line, INT32_MAX, stdin)) return NULL;
    line[strcspn(line, "\n")] = 0;
    return line;
}

/* The page's library skips a null pointer, as a forgotten `&` gives, where the judge's writes through it. */
static void check_targets(const char *format, va_list given) {
    va_list targets;
    va_copy(targets, given);
    for (const char *at = format; (at = strchr(at, '%')) && at[1]; at += 2)
        if (at[1] != '%' && at[1] != '*' && !va_arg(targets, void *)) merge_once_end("segmentation fault");
    va_end(targets);
}

#define SCAN(scan, ...)               \
    va_list targets;                  \
    va_start(targets, format);        \
    check_targets(format, targets);   \
    int count = scan(__VA_ARGS__, targets); \
    va_end(targets);                  \
    return count

__attribute__((weak)) int scanf(const char *format, ...) { SCAN(vscanf, format); }
__attribute__((weak)) int fscanf(FILE *file, const char *format, ...) { SCAN(vfscanf, file, format); }
__attribute__((weak)) int sscanf(const char *text, const char *format, ...) { SCAN(vsscanf, text, format); }
