/* Linked with a probed program in C or C++. It reports each step with the boards in hand there. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "probe.h"

enum { MOST_VARIABLES = 512, MOST_CELLS = 33 * 33, DEEPEST = 500 };

/* The line of the latest step. */
int merge_once_line;
static int size, steps_left, depth;
static char pending[1 << 17];
static size_t pending_length;
static long long *held[MOST_VARIABLES];

#define REPORT(...) (pending_length += snprintf(pending + pending_length, sizeof pending - pending_length, __VA_ARGS__))

static void flush(void) {
    fwrite(pending, 1, pending_length, stderr);
    pending_length = 0;
}

/* WebAssembly has no signals, so there the runner calls this after a crash. */
void merge_once_finish(void) {
    REPORT("\n");
    flush();
}

/* The last step before a crash is the one that matters. */
static void finish_at_signal(int number) {
    merge_once_finish();
    signal(number, SIG_DFL);
    raise(number);
}

static void end_with(const char *reason) {
    REPORT("\n@@%s", reason);
    merge_once_finish();
    _Exit(0);
}

int merge_once_size(void) {
    if (size) return size;
    size = atoi(getenv("MERGE_ONCE_SIZE"));
    steps_left = atoi(getenv("MERGE_ONCE_STEPS"));
    atexit(merge_once_finish);
    const int signals[] = {SIGSEGV, SIGABRT, SIGFPE, SIGILL};
    for (int index = 0; index < 4; index++) signal(signals[index], finish_at_signal);
    return size;
}

void merge_once_step(int line, int probe) {
    merge_once_size();
    merge_once_line = line;
    if (steps_left-- == 0) end_with("cut");
    REPORT("\n@@%d.%d", line, probe);
    if (pending_length > sizeof pending / 2) flush();
}

int merge_once_enter(void) {
    if (++depth > DEEPEST) end_with("deep");
    return depth;
}

void merge_once_leave(int *call) { depth = *call - 1; }

void merge_once_board(int variable, const char *name, const long long *cells, int width) {
    size_t bytes = sizeof *cells * width * width;
    if (variable >= MOST_VARIABLES) return;
    if (pending_length > sizeof pending / 2) flush();
    REPORT(" %d", variable);
    if (held[variable] && memcmp(held[variable], cells, bytes) == 0) return;
    if (!held[variable]) held[variable] = (long long *)calloc(MOST_CELLS, sizeof *cells);
    memcpy(held[variable], cells, bytes);
    REPORT("=%s", name);
    for (int at = 0; at < width * width; at++) REPORT(at ? ",%lld" : "=%lld", cells[at]);
}

void merge_once_array(int variable, const char *name, const void *rows, long row_bytes, int cell_bytes) {
    if (!rows || (row_bytes && row_bytes < (long)size * cell_bytes)) return;
    int width = size + (row_bytes > (long)size * cell_bytes);
    long long cells[MOST_CELLS];
    for (int at = 0; at < width * width; at++) {
        const char *row = row_bytes ? (const char *)rows + at / width * row_bytes : ((char *const *)rows)[at / width];
        if (!row) return;
        const void *cell = row + at % width * cell_bytes;
        cells[at] = cell_bytes == 8 ? *(const long long *)cell : cell_bytes == 2 ? *(const short *)cell : *(const int *)cell;
    }
    merge_once_board(variable, name, cells, width);
}
