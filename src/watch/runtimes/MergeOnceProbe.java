/** Stands after a probed program, in the same file. It reports each step with the boards in hand there. */
final class MergeOnceProbe {
    static int size = java.lang.Integer.parseInt(java.lang.System.getenv("MERGE_ONCE_SIZE"));
    static int stepsLeft = java.lang.Integer.parseInt(java.lang.System.getenv("MERGE_ONCE_STEPS"));
    static final java.lang.StringBuilder pending = new java.lang.StringBuilder();
    static final java.util.Map<java.lang.Integer, long[]> held = new java.util.HashMap<>();

    static {
        java.lang.Runtime.getRuntime().addShutdownHook(new java.lang.Thread(() -> flush("\n")));
    }

    static void flush(java.lang.String end) {
        java.lang.System.err.print(pending.append(end));
        pending.setLength(0);
    }

    /** It is always true, so that it can stand in a condition. */
    static boolean step(int line, int probe) {
        if (stepsLeft-- == 0) {
            flush("\n@@cut\n");
            java.lang.Runtime.getRuntime().halt(0);
        }
        if (pending.length() > 65536) flush("");
        pending.append("\n@@").append(line).append('.').append(probe);
        return true;
    }

    static int length(java.lang.Object list) {
        if (list instanceof java.util.List) return ((java.util.List<?>) list).size();
        return list != null && list.getClass().isArray() ? java.lang.reflect.Array.getLength(list) : 0;
    }

    static java.lang.Object item(java.lang.Object list, int index) {
        if (list instanceof java.util.List) return ((java.util.List<?>) list).get(index);
        return java.lang.reflect.Array.get(list, index);
    }

    /** The square at the top left of a grid, or null if it is no board. A cell may be a tile and its mark. */
    static long[] cells(java.lang.Object grid) {
        boolean isFlat = grid instanceof int[] && length(grid) == size * size;
        if (length(grid) < size) return null;
        int width = !isFlat && length(grid) > size && length(item(grid, size)) > size ? size + 1 : size;
        long[] cells = new long[width * width];
        for (int at = 0; at < cells.length; at++) {
            java.lang.Object row = isFlat ? grid : item(grid, at / width);
            int column = isFlat ? at : at % width;
            if (row instanceof int[] && column < ((int[]) row).length) cells[at] = ((int[]) row)[column];
            else if (column < length(row) && item(row, column) instanceof java.lang.Number)
                cells[at] = ((java.lang.Number) item(row, column)).longValue();
            else if (column < length(row) && item(row, column) instanceof int[] && length(item(row, column)) == 2)
                cells[at] = ((int[]) item(row, column))[0];
            else return null;
        }
        return cells;
    }

    /** The board in a field of one of the program's own objects. */
    static long[] cellsInFields(java.lang.Object owner) {
        if (owner == null || owner.getClass().getClassLoader() != MergeOnceProbe.class.getClassLoader()) return null;
        for (java.lang.reflect.Field field : owner.getClass().getDeclaredFields()) {
            try {
                field.setAccessible(true);
                long[] cells = cells(field.get(owner));
                if (cells != null) return cells;
            } catch (java.lang.IllegalAccessException hidden) {
                return null;
            }
        }
        return null;
    }

    static void see(int variable, java.lang.String name, java.lang.Object value) {
        long[] cells = length(value) > 0 ? cells(value) : cellsInFields(value);
        if (cells == null) return;
        pending.append(' ').append(variable);
        if (java.util.Arrays.equals(held.put(variable, cells), cells)) return;
        pending.append('=').append(name);
        for (int at = 0; at < cells.length; at++) pending.append(at == 0 ? '=' : ',').append(cells[at]);
    }
}
