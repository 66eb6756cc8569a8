package shufflescope;

import org.apache.hadoop.fs.FileStatus;

/** The cluster, where a run has one. Its natives are in src/natives/cluster.rs. */
public final class ModelCluster {

    private static final String HOST_PREFIX = "node";

    /** The machines that store the block with this byte of a file. */
    static String[] hosts(FileStatus file, long offset) {
        if (!isUsed()) return new String[] { "localhost" };
        return names(replicas(file.getPath().getName(), file.getLen(), offset));
    }

    static String[] names(long[] nodes) {
        String[] names = new String[nodes.length];
        for (int i = 0; i < nodes.length; i++) {
            names[i] = isUsed() ? HOST_PREFIX + nodes[i] : "localhost";
        }
        return names;
    }

    /** A program's own splits may name any hosts. One that is not ours becomes 0. */
    static int[] numbers(String[] names) {
        int[] nodes = new int[names.length];
        for (int i = 0; i < names.length; i++) {
            if (names[i] == null || !names[i].matches(HOST_PREFIX + "\\d{1,4}")) continue;
            nodes[i] = Integer.parseInt(names[i].substring(HOST_PREFIX.length()));
        }
        return nodes;
    }
}
