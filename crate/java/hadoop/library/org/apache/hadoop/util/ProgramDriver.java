package org.apache.hadoop.util;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** Runs one of several programs, chosen by the first argument. */
public class ProgramDriver {

    private final Map<String, Class<?>> programs = new HashMap<>();
    private final Map<String, String> descriptions = new TreeMap<>();

    public ProgramDriver() {}

    public void addClass(String name, Class<?> program, String description) throws Throwable {
        if (!hasMain(program)) throw new NoSuchMethodException(
            program.getName() + ".main([Ljava.lang.String;)"
        );
        programs.put(name, program);
        descriptions.put(name, description);
    }

    public int run(String[] args) throws Throwable {
        if (args.length > 0 && programs.containsKey(args[0])) {
            callMain(programs.get(args[0]), Arrays.copyOfRange(args, 1, args.length));
            return 0;
        }
        System.out.println(
            args.length == 0
                ? "An example program must be given as the first argument."
                : "Unknown program '" + args[0] + "' chosen."
        );
        System.out.println("Valid program names are:");
        descriptions.forEach((name, description) ->
            System.out.println("  " + name + ": " + description)
        );
        return -1;
    }

    public void driver(String[] args) throws Throwable {
        if (run(args) == -1) System.exit(-1);
    }
}
