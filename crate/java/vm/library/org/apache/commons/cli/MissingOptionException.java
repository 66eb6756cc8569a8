package org.apache.commons.cli;

import java.util.List;
import java.util.StringJoiner;

public class MissingOptionException extends ParseException {

    private List missing;

    public MissingOptionException(String message) {
        super(message);
    }

    public MissingOptionException(List missing) {
        this(describe(missing));
        this.missing = missing;
    }

    public List getMissingOptions() {
        return missing;
    }

    private static String describe(List<?> missing) {
        StringJoiner names = new StringJoiner(
            ", ",
            missing.size() == 1 ? "Missing required option: " : "Missing required options: ",
            ""
        );
        for (Object each : missing) names.add(String.valueOf(each));
        return names.toString();
    }
}
