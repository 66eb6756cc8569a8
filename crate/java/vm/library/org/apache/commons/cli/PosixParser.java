package org.apache.commons.cli;

import java.util.ArrayList;
import java.util.List;

public class PosixParser extends Parser {

    private final List<String> tokens = new ArrayList<>();
    private Options known;
    private Option latest;
    private boolean isVerbatim;

    /** Completes long names, and splits `--name=value` and `-abc`. */
    protected String[] flatten(Options options, String[] arguments, boolean stopAtNonOption)
        throws ParseException {
        known = options;
        tokens.clear();
        isVerbatim = false;
        for (String word : arguments) {
            if (word == null) continue;
            if (isVerbatim || word.equals("-") || word.equals("--")) tokens.add(word);
            else if (word.startsWith("--")) addLong(word, stopAtNonOption);
            else if (word.startsWith("-")) addShort(word, stopAtNonOption);
            else addPlain(word, stopAtNonOption);
        }
        return tokens.toArray(new String[0]);
    }

    protected void burstToken(String word, boolean stopAtNonOption) {
        for (int at = 1; at < word.length(); at++) {
            String letter = word.substring(at, at + 1);
            if (!known.hasOption(letter)) {
                addPlain(stopAtNonOption ? word.substring(at) : word, stopAtNonOption);
                return;
            }
            addOption("-" + letter);
            if (latest.hasArg() && at + 1 < word.length()) {
                tokens.add(word.substring(at + 1));
                return;
            }
        }
    }

    private void addLong(String word, boolean stopAtNonOption) throws ParseException {
        String name = completed(Tokens.name(word));
        if (name == null) {
            addPlain(word, stopAtNonOption);
            return;
        }
        addOption("--" + name);
        if (word.contains("=")) tokens.add(Tokens.value(word));
    }

    private void addShort(String word, boolean stopAtNonOption) throws ParseException {
        if (known.hasOption(word)) {
            addOption(word);
        } else if (word.length() == 2) {
            tokens.add(word);
            isVerbatim = stopAtNonOption;
        } else if (completed(word) != null) {
            addOption("-" + completed(word));
        } else {
            burstToken(word, stopAtNonOption);
        }
    }

    private void addOption(String token) {
        latest = known.getOption(token);
        tokens.add(token);
    }

    private void addPlain(String word, boolean stopAtNonOption) {
        isVerbatim = stopAtNonOption && (latest == null || !latest.hasArg());
        if (isVerbatim) tokens.add("--");
        tokens.add(word);
    }

    /** The long name that it begins, or null. */
    private String completed(String start) throws ParseException {
        List<String> matches = known.getMatchingOptions(start);
        if (matches.size() > 1) throw new AmbiguousOptionException(start, matches);
        return matches.isEmpty() ? null : matches.get(0);
    }
}
