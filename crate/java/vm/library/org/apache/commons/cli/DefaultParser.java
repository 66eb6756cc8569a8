package org.apache.commons.cli;

import java.util.*;

public class DefaultParser implements CommandLineParser {

    protected CommandLine cmd;
    protected Options options;
    protected boolean stopAtNonOption;
    protected String currentToken;
    /** The option that the next words may be values of, or null. */
    protected Option currentOption;
    protected boolean skipParsing;
    protected List expectedOpts;

    private final boolean completesNames;
    /** If it is null, only a value that is a word of its own loses its quotes. */
    private Boolean stripsQuotes;

    public DefaultParser() {
        this(true);
    }

    public DefaultParser(boolean completesNames) {
        this.completesNames = completesNames;
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder {

        private boolean completesNames = true;
        private Boolean stripsQuotes;

        private Builder() {}

        public Builder setAllowPartialMatching(boolean completesNames) {
            this.completesNames = completesNames;
            return this;
        }

        public Builder setStripLeadingAndTrailingQuotes(Boolean stripsQuotes) {
            this.stripsQuotes = stripsQuotes;
            return this;
        }

        public DefaultParser build() {
            DefaultParser parser = new DefaultParser(completesNames);
            parser.stripsQuotes = stripsQuotes;
            return parser;
        }
    }

    public CommandLine parse(Options options, String[] arguments) throws ParseException {
        return parse(options, arguments, null, false);
    }

    public CommandLine parse(Options options, String[] arguments, boolean stopAtNonOption)
        throws ParseException {
        return parse(options, arguments, null, stopAtNonOption);
    }

    public CommandLine parse(Options options, String[] arguments, Properties defaults)
        throws ParseException {
        return parse(options, arguments, defaults, false);
    }

    public CommandLine parse(
        Options options,
        String[] arguments,
        Properties defaults,
        boolean stopAtNonOption
    ) throws ParseException {
        this.options = options;
        this.stopAtNonOption = stopAtNonOption;
        expectedOpts = options.beginParsing();
        cmd = new CommandLine();
        currentOption = null;
        skipParsing = false;
        for (String word : arguments == null ? new String[0] : arguments) {
            if (word != null) read((currentToken = word));
            if (currentOption != null && !currentOption.hasRoom()) currentOption = null;
        }
        requireValues();
        if (defaults != null) applyDefaults(defaults);
        checkRequiredOptions();
        return cmd;
    }

    protected void checkRequiredOptions() throws MissingOptionException {
        if (!expectedOpts.isEmpty()) throw new MissingOptionException(expectedOpts);
    }

    /** `-abc`, where the first letter that takes a value gets the rest. */
    protected void handleConcatenatedOptions(String word) throws ParseException {
        for (int at = 1; at < word.length(); at++) {
            Option option = options.getOption(word.substring(at, at + 1));
            if (option == null) {
                readPlain(stopAtNonOption && at > 1 ? word.substring(at) : word);
                return;
            }
            open(option);
            if (currentOption != null && at + 1 < word.length()) {
                currentOption.accept(attached(word.substring(at + 1)));
                return;
            }
        }
    }

    private void read(String word) throws ParseException {
        if (skipParsing) cmd.addArg(word);
        else if (word.equals("--")) skipParsing = true;
        else if (currentOption != null && isValue(word)) currentOption.accept(
            Boolean.FALSE.equals(stripsQuotes) ? word : Tokens.withoutQuotes(word)
        );
        else if (!Tokens.looksLikeOption(word)) readPlain(word);
        else if (word.startsWith("--")) readLong(word);
        else if (word.contains("=") && word.length() > 2) readAssignment(word);
        else readShort(word);
    }

    private void readPlain(String word) throws ParseException {
        if (Tokens.looksLikeOption(word) && !stopAtNonOption) throw Tokens.unrecognized(word);
        cmd.addArg(word);
        skipParsing = stopAtNonOption;
    }

    private void readLong(String word) throws ParseException {
        List<String> matches = longNames(Tokens.name(word));
        if (matches.size() > 1) throw new AmbiguousOptionException(Tokens.name(word), matches);
        Option option = matches.isEmpty() ? null : options.getOption(matches.get(0));
        if (option == null || (word.contains("=") && !option.hasRoom())) readPlain(word);
        else if (word.contains("=")) give(option, attached(Tokens.value(word)));
        else open(option);
    }

    /** `-n=1`, `-Dkey=value` or `-name=value`. */
    private void readAssignment(String word) throws ParseException {
        String name = Tokens.name(word).substring(1);
        if (name.length() == 1) {
            if (options.hasOption(name) && options.getOption(name).hasRoom()) give(
                options.getOption(name),
                Tokens.value(word)
            );
            else readPlain(word);
        } else if (beginsProperty(name)) {
            give(options.getOption(name.substring(0, 1)), name.substring(1), Tokens.value(word));
        } else {
            readLong(word);
        }
    }

    /** `-n`, `-name`, `-Xmx512m`, `-Dkey` or `-abc`. */
    private void readShort(String word) throws ParseException {
        String name = word.substring(1);
        String prefix = longPrefix(name);
        if (options.hasShortOption(name)) open(options.getOption(name));
        else if (name.length() == 1) readPlain(word);
        else if (!longNames(name).isEmpty()) readLong(word);
        else if (prefix != null && options.getOption(prefix).hasRoom()) give(
            options.getOption(prefix),
            attached(name.substring(prefix.length()))
        );
        else if (beginsProperty(name)) give(
            options.getOption(name.substring(0, 1)),
            attached(name.substring(1))
        );
        else handleConcatenatedOptions(word);
    }

    private void applyDefaults(Properties defaults) throws ParseException {
        for (Object name : Collections.list(defaults.propertyNames())) {
            String value = defaults.getProperty((String) name);
            Option option = options.defaulted((String) name, value, cmd);
            if (option == null) continue;
            if (option.hasArg() && option.getValues() == null) option.accept(attached(value));
            give(option);
        }
    }

    /** Adds an option whose values may follow. */
    private void open(Option option) throws ParseException {
        requireValues();
        Option given = (Option) option.clone();
        options.tickOff(given, expectedOpts);
        cmd.addOption(given);
        currentOption = given.hasArg() ? given : null;
    }

    /** Adds an option with all its values. */
    private void give(Option option, String... values) throws ParseException {
        open(option);
        for (String value : values) currentOption.accept(value);
        currentOption = null;
    }

    /** A property may be a key alone. */
    private void requireValues() throws ParseException {
        if (currentOption == null || !currentOption.lacksValues()) return;
        if (
            !beginsProperty(currentOption.getKey()) || currentOption.getValuesList().size() != 1
        ) throw new MissingArgumentException(currentOption);
    }

    private boolean isValue(String word) {
        if (!Tokens.looksLikeOption(word) || isNumber(word)) return true;
        String name = Tokens.name(word);
        if (
            !longNames(name).isEmpty() ||
            (!word.startsWith("--") && longPrefix(word.substring(1)) != null)
        ) return false;
        return (
            !options.hasShortOption(name.substring(1)) &&
            !(name.length() > 1 && options.hasShortOption(name.substring(1, 2)))
        );
    }

    private static boolean isNumber(String word) {
        try {
            Double.parseDouble(word);
            return true;
        } catch (NumberFormatException e) {
            return false;
        }
    }

    private boolean beginsProperty(String name) {
        Option option = name.isEmpty() ? null : options.getOption(name.substring(0, 1));
        return option != null && option.hasArgs();
    }

    private List<String> longNames(String start) {
        return completesNames || options.hasLongOption(start)
            ? options.getMatchingOptions(start)
            : Collections.<String>emptyList();
    }

    /** The longest long name that it begins with, if the name and the rest both have two letters or more. */
    private String longPrefix(String text) {
        for (int length = text.length() - 2; length >= 2; length--) {
            if (options.hasLongOption(text.substring(0, length))) return text.substring(0, length);
        }
        return null;
    }

    private String attached(String value) {
        return Boolean.TRUE.equals(stripsQuotes) ? Tokens.withoutQuotes(value) : value;
    }
}
