/* Included before a probed program in C or C++. It includes nothing, so that none of the program's names clash. */
#pragma once
#ifdef __cplusplus
extern "C" {
#endif
typedef int merge_once_int;
typedef long long merge_once_long;
typedef short merge_once_short;

int merge_once_size(void);
void merge_once_step(int line, int probe);
void merge_once_finish(void);
int merge_once_enter(void);
void merge_once_leave(int *call);
/* `cells` are a square of this width. */
void merge_once_board(int variable, const char *name, const long long *cells, int width);
/* Rows of `row_bytes` each, or pointers to rows if that is 0. A cell has `cell_bytes`, or 0 if it is no number. */
void merge_once_array(int variable, const char *name, const void *rows, long row_bytes, int cell_bytes);
#ifdef __cplusplus
}
#endif

#define MERGE_ONCE_ENTER merge_once_int merge_once_call __attribute__((cleanup(merge_once_leave))) = merge_once_enter()

static inline long merge_once_flat_row(int stride) { return stride < 0 ? -1 : 4L * (stride ? stride : merge_once_size()); }

#ifndef __cplusplus

/* A pointer to an array of no stated length matches arrays of every length. */
#define MERGE_ONCE_ROWS(x, otherwise) \
    _Generic((x), merge_once_int(*)[]: (x), merge_once_long(*)[]: (x), merge_once_short(*)[]: (x), default: otherwise)
#define MERGE_ONCE_SEE(variable, name, x, is_parameter, stride) \
    merge_once_array(variable, name, \
        !(is_parameter) && sizeof(x) == sizeof(void *) ? 0 : \
        _Generic((x), merge_once_int **: (x), merge_once_int *: (x), const merge_once_int *: (x), default: MERGE_ONCE_ROWS(x, (void *)0)), \
        _Generic((x), merge_once_int **: 0, merge_once_int *: merge_once_flat_row(stride), \
            const merge_once_int *: merge_once_flat_row(stride), \
            default: sizeof(*MERGE_ONCE_ROWS(x, (char *)0))), \
        _Generic((x), merge_once_long(*)[]: 8, merge_once_short(*)[]: 2, default: 4))

#else

namespace merge_once {
/* Each overload that fits is better than those with a higher rank. */
template <int N> struct rank : rank<N + 1> {};
template <> struct rank<3> {};

/* A grid of single bytes holds marks, and no tiles. */
template <class T> auto tile(long long &cell, const T &value, rank<1>) -> decltype(bool(cell = value % 2)) { return cell = value, sizeof value > 1; }
template <class T> auto tile(long long &cell, const T &value, rank<2>) -> decltype(bool(cell = value.first % 2)) { return cell = value.first, true; }
template <class T> bool tile(long long &, const T &, rank<3>) { return false; }

template <class T, unsigned long N> long length(const T (&)[N], bool, rank<0>) { return N; }
template <class T> auto length(const T &list, bool, rank<1>) -> decltype(long(list.size())) { return list.size(); }
template <class T> long length(T *const &list, bool is_parameter, rank<2>) { return is_parameter && list ? merge_once_size() : 0; }
/* A parameter loses the number of its rows, which is surely that of its columns. */
template <class T, unsigned long N> long length(T (*const &list)[N], bool is_parameter, rank<1>) { return is_parameter && list ? N : 0; }

template <class T> auto see(int variable, const char *name, const T &grid, bool is_parameter, int, rank<0> first)
    -> decltype(void(length(grid, true, first)), void(length(grid[0], true, first)), void(grid[0][0])) {
    long size = merge_once_size(), rows = length(grid, is_parameter, first);
    if (rows < size) return;
    long width = size + (rows > size && length(grid[size], is_parameter, first) > size);
    long long cells[33 * 33];
    for (long row = 0; row < width; row++) {
        if (length(grid[row], is_parameter, first) < width) return;
        for (long column = 0; column < width; column++)
            if (!tile(cells[row * width + column], grid[row][column], first)) return;
    }
    merge_once_board(variable, name, cells, width);
}

template <class T> auto see(int variable, const char *name, const T &flat, bool is_parameter, int stride, rank<1>)
    -> decltype(void(length(flat, true, rank<0>())), void(flat[0] % 2)) {
    long size = merge_once_size(), step = stride > 0 ? stride : size, count = length(flat, is_parameter, rank<0>());
    bool is_pointer = is_parameter && count == size && sizeof(flat) == sizeof(void *);
    if (stride < 0 || (count < (size - 1) * step + size && !is_pointer)) return;
    long long cells[32 * 32];
    for (long at = 0; at < size * size; at++) cells[at] = flat[at / size * step + at % size];
    merge_once_board(variable, name, cells, size);
}

template <class T> void see(int, const char *, const T &, bool, int, rank<3>) {}

template <class T> void look(int variable, const char *name, const T &value, bool is_parameter, int stride, long) {
    see(variable, name, value, is_parameter, stride, rank<0>());
}

/* No template takes an array whose length is a variable. Its size in bytes shows whether it is a square of ints. */
inline void look(int variable, const char *name, const void *rows, bool, int, long bytes) {
    for (long width = merge_once_size(); width <= merge_once_size() + 2; width++)
        if (bytes == 4 * width * width) merge_once_array(variable, name, rows, 4 * width, 4);
}
} // namespace merge_once

#define MERGE_ONCE_SEE(variable, name, x, is_parameter, stride) merge_once::look(variable, name, x, is_parameter, stride, sizeof(x))

#endif
