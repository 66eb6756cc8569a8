package org.apache.commons.cli;

import java.io.Serializable;
import java.util.*;
import java.util.function.Supplier;

public class CommandLine implements Serializable {

    private final List<String> arguments = new ArrayList<>();
    /** One for each time that an option was given, with the values of that time. */
    private final List<Option> given = new ArrayList<>();

    protected CommandLine() {}

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder {

        private final CommandLine line = new CommandLine();

        public Builder addArg(String argument) {
            line.addArg(argument);
            return this;
        }

        public Builder addOption(Option option) {
            line.addOption(option);
            return this;
        }

        public CommandLine build() {
            return line;
        }
    }

    protected void addArg(String argument) {
        if (argument != null) arguments.add(argument);
    }

    protected void addOption(Option option) {
        if (option != null) given.add(option);
    }

    public List<String> getArgList() {
        return arguments;
    }

    public String[] getArgs() {
        return arguments.toArray(new String[0]);
    }

    public Option[] getOptions() {
        return given.toArray(new Option[0]);
    }

    public Iterator<Option> iterator() {
        return given.iterator();
    }

    public boolean hasOption(Option option) {
        return given.contains(option);
    }

    public String[] getOptionValues(Option option) {
        List<String> values = new ArrayList<>();
        for (Option each : given) {
            if (each.equals(option)) values.addAll(each.getValuesList());
        }
        return values.isEmpty() ? null : values.toArray(new String[0]);
    }

    public String getOptionValue(Option option) {
        String[] values = getOptionValues(option);
        return values == null ? null : values[0];
    }

    public String getOptionValue(Option option, String fallback) {
        String value = getOptionValue(option);
        return value != null ? value : fallback;
    }

    public String getOptionValue(Option option, Supplier<String> fallback) {
        String value = getOptionValue(option);
        return value != null || fallback == null ? value : fallback.get();
    }

    public <T> T getParsedOptionValue(Option option) throws ParseException {
        return parsed(option, null);
    }

    public <T> T getParsedOptionValue(Option option, T fallback) throws ParseException {
        return parsed(option, () -> fallback);
    }

    public <T> T getParsedOptionValue(Option option, Supplier<T> fallback) throws ParseException {
        return parsed(option, fallback);
    }

    /** Values go in pairs, and a key without its value is "true". */
    public Properties getOptionProperties(Option option) {
        Properties properties = new Properties();
        for (Option each : given) {
            if (!each.equals(option)) continue;
            for (
                Iterator<String> values = each.getValuesList().iterator();
                values.hasNext();

            ) properties.put(values.next(), values.hasNext() ? values.next() : "true");
        }
        return properties;
    }

    // The same, by a name or a group

    public boolean hasOption(char name) {
        return hasOption(find(String.valueOf(name)));
    }

    public String[] getOptionValues(char name) {
        return getOptionValues(find(String.valueOf(name)));
    }

    public String getOptionValue(char name) {
        return getOptionValue(find(String.valueOf(name)));
    }

    public String getOptionValue(char name, String fallback) {
        return getOptionValue(find(String.valueOf(name)), fallback);
    }

    public String getOptionValue(char name, Supplier<String> fallback) {
        return getOptionValue(find(String.valueOf(name)), fallback);
    }

    public <T> T getParsedOptionValue(char name) throws ParseException {
        return parsed(find(String.valueOf(name)), null);
    }

    public <T> T getParsedOptionValue(char name, T fallback) throws ParseException {
        return parsed(find(String.valueOf(name)), () -> fallback);
    }

    public <T> T getParsedOptionValue(char name, Supplier<T> fallback) throws ParseException {
        return parsed(find(String.valueOf(name)), fallback);
    }

    public boolean hasOption(String name) {
        return hasOption(find(name));
    }

    public String[] getOptionValues(String name) {
        return getOptionValues(find(name));
    }

    public String getOptionValue(String name) {
        return getOptionValue(find(name));
    }

    public String getOptionValue(String name, String fallback) {
        return getOptionValue(find(name), fallback);
    }

    public String getOptionValue(String name, Supplier<String> fallback) {
        return getOptionValue(find(name), fallback);
    }

    public <T> T getParsedOptionValue(String name) throws ParseException {
        return parsed(find(name), null);
    }

    public <T> T getParsedOptionValue(String name, T fallback) throws ParseException {
        return parsed(find(name), () -> fallback);
    }

    public <T> T getParsedOptionValue(String name, Supplier<T> fallback) throws ParseException {
        return parsed(find(name), fallback);
    }

    public boolean hasOption(OptionGroup group) {
        return hasOption(chosen(group));
    }

    public String[] getOptionValues(OptionGroup group) {
        return getOptionValues(chosen(group));
    }

    public String getOptionValue(OptionGroup group) {
        return getOptionValue(chosen(group));
    }

    public String getOptionValue(OptionGroup group, String fallback) {
        return getOptionValue(chosen(group), fallback);
    }

    public String getOptionValue(OptionGroup group, Supplier<String> fallback) {
        return getOptionValue(chosen(group), fallback);
    }

    public <T> T getParsedOptionValue(OptionGroup group) throws ParseException {
        return parsed(chosen(group), null);
    }

    public <T> T getParsedOptionValue(OptionGroup group, T fallback) throws ParseException {
        return parsed(chosen(group), () -> fallback);
    }

    public <T> T getParsedOptionValue(OptionGroup group, Supplier<T> fallback)
        throws ParseException {
        return parsed(chosen(group), fallback);
    }

    public Properties getOptionProperties(String name) {
        return getOptionProperties(name.startsWith("-") ? null : find(name));
    }

    public Object getOptionObject(char name) {
        return getOptionObject(String.valueOf(name));
    }

    public Object getOptionObject(String name) {
        try {
            return parsed(find(name), null);
        } catch (ParseException e) {
            System.err.println(
                "Exception found converting " + name + " to desired type: " + e.getMessage()
            );
            return null;
        }
    }

    private <T> T parsed(Option option, Supplier<T> fallback) throws ParseException {
        String value = getOptionValue(option);
        if (value == null) return fallback == null ? null : fallback.get();
        return (T) TypeHandler.convert(value, option.getConverter());
    }

    private Option chosen(OptionGroup group) {
        return group == null ? null : find(group.getSelected());
    }

    private Option find(String token) {
        String name = Tokens.withoutHyphens(token);
        for (Option option : given) {
            if (
                name != null && (name.equals(option.getOpt()) || name.equals(option.getLongOpt()))
            ) return option;
        }
        return null;
    }
}
