package org.apache.commons.cli;

import java.util.Collection;

public class AmbiguousOptionException extends UnrecognizedOptionException {

    private final Collection<String> matches;

    public AmbiguousOptionException(String option, Collection<String> matches) {
        super(
            "Ambiguous option: '" +
                option +
                "'  (could be: '" +
                String.join("', '", matches) +
                "')",
            option
        );
        this.matches = matches;
    }

    public Collection<String> getMatchingOptions() {
        return matches;
    }
}
