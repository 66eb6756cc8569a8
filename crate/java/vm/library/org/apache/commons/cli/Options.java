package org.apache.commons.cli;

import java.io.Serializable;
import java.util.*;

public class Options implements Serializable {

    /** By the short name, or else the long one. */
    private final Map<String, Option> byKey = new LinkedHashMap<>();
    private final Map<String, Option> byLongName = new LinkedHashMap<>();
    private final Map<String, OptionGroup> groups = new LinkedHashMap<>();
    /** Keys and groups. */
    private final List<Object> required = new ArrayList<>();

    public Options addOption(String name, String description) {
        return addOption(name, null, false, description);
    }

    public Options addOption(String name, boolean hasArg, String description) {
        return addOption(name, null, hasArg, description);
    }

    public Options addOption(String name, String longName, boolean hasArg, String description) {
        return addOption(new Option(name, longName, hasArg, description));
    }

    public Options addRequiredOption(
        String name,
        String longName,
        boolean hasArg,
        String description
    ) {
        Option option = new Option(name, longName, hasArg, description);
        option.setRequired(true);
        return addOption(option);
    }

    public Options addOption(Option option) {
        byKey.put(option.getKey(), option);
        if (option.hasLongOpt()) byLongName.put(option.getLongOpt(), option);
        if (option.isRequired()) {
            required.remove(option.getKey());
            required.add(option.getKey());
        }
        return this;
    }

    public Options addOptionGroup(OptionGroup group) {
        if (group.isRequired()) required.add(group);
        for (Option member : group.getOptions()) {
            member.setRequired(false);
            addOption(member).groups.put(member.getKey(), group);
        }
        return this;
    }

    public Options addOptions(Options other) {
        for (Option option : other.getOptions()) {
            if (hasOption(option.getKey())) throw new IllegalArgumentException(
                "Duplicate key: " + option.getKey()
            );
            addOption(option);
        }
        for (OptionGroup group : new LinkedHashSet<>(other.groups.values())) addOptionGroup(group);
        return this;
    }

    public Collection<Option> getOptions() {
        return Collections.unmodifiableCollection(new ArrayList<>(byKey.values()));
    }

    public List<?> getRequiredOptions() {
        return Collections.unmodifiableList(required);
    }

    public OptionGroup getOptionGroup(Option option) {
        return groups.get(option.getKey());
    }

    public Option getOption(String name) {
        return (hasShortOption(name) ? byKey : byLongName).get(Tokens.withoutHyphens(name));
    }

    public boolean hasOption(String name) {
        return getOption(name) != null;
    }

    public boolean hasShortOption(String name) {
        return byKey.containsKey(Tokens.withoutHyphens(name));
    }

    public boolean hasLongOption(String name) {
        return byLongName.containsKey(Tokens.withoutHyphens(name));
    }

    /** The long name that it is, or else those that it begins. */
    public List<String> getMatchingOptions(String token) {
        String start = Tokens.withoutHyphens(token);
        if (hasLongOption(token)) return Collections.singletonList(start);
        List<String> matches = new ArrayList<>();
        for (String name : byLongName.keySet()) {
            if (name.startsWith(start)) matches.add(name);
        }
        return matches;
    }

    public String toString() {
        return "[ Options: [ short " + byKey + " ] [ long " + byLongName + " ]";
    }

    // What both kinds of parser need

    /** Forgets what an earlier command line chose, and returns the keys and groups that the next must have. */
    List<Object> beginParsing() throws ParseException {
        for (OptionGroup group : groups.values()) group.setSelected(null);
        return new ArrayList<>(required);
    }

    void tickOff(Option given, List<?> missing) throws ParseException {
        if (given.isRequired()) missing.remove(given.getKey());
        OptionGroup group = getOptionGroup(given);
        if (group == null) return;
        if (group.isRequired()) missing.remove(group);
        group.setSelected(given);
    }

    /** The option that a default property turns on, or null if the command line has settled it or the property says no. */
    Option defaulted(String name, String value, CommandLine line) throws ParseException {
        Option option = getOption(name);
        if (option == null) throw new UnrecognizedOptionException(
            "Default option wasn't defined",
            name
        );
        OptionGroup group = getOptionGroup(option);
        if (line.hasOption(name) || (group != null && group.isSelected())) return null;
        return option.hasArg() || (value != null && value.matches("(?i)yes|true|1"))
            ? option
            : null;
    }
}
