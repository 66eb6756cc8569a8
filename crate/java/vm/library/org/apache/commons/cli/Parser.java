package org.apache.commons.cli;

import java.util.*;

/** The old parsers. A subclass first rewrites the words so that each is one option or one value. */
public abstract class Parser implements CommandLineParser {

    protected CommandLine cmd;
    private Options options;
    private List missing;

    protected abstract String[] flatten(
        Options options,
        String[] arguments,
        boolean stopAtNonOption
    ) throws ParseException;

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
        for (Option option : options.getOptions()) option.getValuesList().clear();
        setOptions(options);
        missing = options.beginParsing();
        cmd = new CommandLine();
        ListIterator<String> tokens = Arrays.asList(
            flatten(options, arguments == null ? new String[0] : arguments, stopAtNonOption)
        ).listIterator();
        boolean hasStopped = false;
        while (tokens.hasNext()) {
            String token = tokens.next();
            if (token == null) continue;
            if (token.equals("--") || (token.equals("-") && stopAtNonOption && !hasStopped)) {
                hasStopped = true;
            } else if (
                !hasStopped &&
                Tokens.looksLikeOption(token) &&
                (!stopAtNonOption || options.hasOption(token))
            ) {
                processOption(token, tokens);
            } else {
                cmd.addArg(token);
                hasStopped |= stopAtNonOption;
            }
        }
        processProperties(defaults);
        checkRequiredOptions();
        return cmd;
    }

    protected void processOption(String token, ListIterator<String> rest) throws ParseException {
        if (!options.hasOption(token)) throw Tokens.unrecognized(token);
        Option given = (Option) options.getOption(token).clone();
        options.tickOff(given, missing);
        if (given.hasArg()) processArgs(given, rest);
        cmd.addOption(given);
    }

    public void processArgs(Option given, ListIterator<String> rest) throws ParseException {
        while (rest.hasNext() && given.hasRoom()) {
            String token = rest.next();
            if (options.hasOption(token) && token.startsWith("-")) {
                rest.previous();
                break;
            }
            given.accept(Tokens.withoutQuotes(token));
        }
        if (
            given.getValues() == null && !given.hasOptionalArg()
        ) throw new MissingArgumentException(given);
    }

    protected void processProperties(Properties defaults) throws ParseException {
        if (defaults == null) return;
        for (Object name : Collections.list(defaults.propertyNames())) {
            String value = defaults.getProperty((String) name);
            Option option = options.defaulted((String) name, value, cmd);
            if (option == null) continue;
            if (option.hasArg() && option.getValues() == null) option.accept(value);
            cmd.addOption(option);
            options.tickOff(option, missing);
        }
    }

    protected void checkRequiredOptions() throws MissingOptionException {
        if (!missing.isEmpty()) throw new MissingOptionException(missing);
    }

    protected Options getOptions() {
        return options;
    }

    protected void setOptions(Options options) {
        this.options = options;
        missing = new ArrayList<Object>(options.getRequiredOptions());
    }

    protected List getRequiredOptions() {
        return missing;
    }
}
