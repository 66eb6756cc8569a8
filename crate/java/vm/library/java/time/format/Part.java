package java.time.format;

/** One piece of a format. A piece that prints nothing, such as a setting, can be a lambda. */
interface Part {
    /** Returns where it ended, or else `~index` of the fault. */
    int parse(Parsing in, int at);

    /** Returns false if an optional section lacks a value for it. */
    default boolean print(Printing out) {
        return true;
    }
}
