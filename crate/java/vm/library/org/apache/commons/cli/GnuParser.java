package org.apache.commons.cli;

import java.util.*;

public class GnuParser extends Parser {

    /** Splits `--name=value` and `-Dvalue` in two, even after the first plain argument. */
    protected String[] flatten(Options options, String[] arguments, boolean stopAtNonOption) {
        List<String> tokens = new ArrayList<>();
        boolean isVerbatim = false;
        for (String word : arguments) {
            if (word == null) continue;
            isVerbatim |= word.equals("--");
            if (
                isVerbatim ||
                !Tokens.looksLikeOption(word) ||
                options.hasOption(Tokens.withoutHyphens(word))
            ) {
                tokens.add(word);
            } else if (
                word.contains("=") && options.hasOption(Tokens.withoutHyphens(Tokens.name(word)))
            ) {
                Collections.addAll(tokens, Tokens.name(word), Tokens.value(word));
            } else if (options.hasOption(word.substring(0, 2))) {
                Collections.addAll(tokens, word.substring(0, 2), word.substring(2));
            } else {
                tokens.add(word);
                isVerbatim = stopAtNonOption;
            }
        }
        return tokens.toArray(new String[0]);
    }
}
