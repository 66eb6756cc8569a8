package org.apache.commons.cli;

/** The old builder. Its methods are static, so there is one draft, which `create` ends. */
public final class OptionBuilder {

    private static final OptionBuilder CHAIN = new OptionBuilder();
    private static Option.Builder builder = Option.builder();

    private OptionBuilder() {}

    public static OptionBuilder withLongOpt(String name) {
        return chain(builder.longOpt(name));
    }

    public static OptionBuilder withDescription(String description) {
        return chain(builder.desc(description));
    }

    public static OptionBuilder withArgName(String name) {
        return chain(builder.argName(name));
    }

    public static OptionBuilder hasArg() {
        return hasArg(true);
    }

    public static OptionBuilder hasArg(boolean hasArg) {
        return chain(builder.hasArg(hasArg));
    }

    public static OptionBuilder hasArgs() {
        return chain(builder.hasArgs());
    }

    public static OptionBuilder hasArgs(int count) {
        return chain(builder.numberOfArgs(count));
    }

    public static OptionBuilder hasOptionalArg() {
        return hasOptionalArgs(1);
    }

    public static OptionBuilder hasOptionalArgs() {
        return hasOptionalArgs(Option.UNLIMITED_VALUES);
    }

    public static OptionBuilder hasOptionalArgs(int count) {
        return chain(builder.optionalArg(true).numberOfArgs(count));
    }

    public static OptionBuilder isRequired() {
        return isRequired(true);
    }

    public static OptionBuilder isRequired(boolean isRequired) {
        return chain(builder.required(isRequired));
    }

    public static OptionBuilder withType(Class<?> type) {
        return chain(builder.type(type));
    }

    public static OptionBuilder withType(Object type) {
        return withType((Class<?>) type);
    }

    public static OptionBuilder withValueSeparator() {
        return chain(builder.valueSeparator());
    }

    public static OptionBuilder withValueSeparator(char separator) {
        return chain(builder.valueSeparator(separator));
    }

    public static Option create() {
        Option option = create(null);
        if (!option.hasLongOpt()) throw new IllegalArgumentException("must specify longopt");
        return option;
    }

    public static Option create(char name) {
        return create(String.valueOf(name));
    }

    public static Option create(String name) {
        Option.Builder finished = builder;
        builder = Option.builder();
        return finished.option(name).draft;
    }

    private static OptionBuilder chain(Option.Builder changed) {
        builder = changed;
        return CHAIN;
    }
}
