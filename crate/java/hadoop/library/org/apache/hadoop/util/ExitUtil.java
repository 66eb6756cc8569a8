package org.apache.hadoop.util;

public final class ExitUtil {

    private ExitUtil() {}

    public static void terminate(int status) {
        terminate(status, "ExitException");
    }

    public static void terminate(int status, String message) {
        if (status != 0) shufflescope.Log.print(
            "INFO",
            ExitUtil.class.getName(),
            "Exiting with status " + status + ": " + message,
            null
        );
        System.exit(status);
    }

    public static void terminate(int status, Throwable cause) {
        terminate(status, cause.toString());
    }
}
