package org.apache.commons.cli;

import java.io.Serializable;
import java.util.*;

public class Option implements Cloneable, Serializable {

    public static final int UNINITIALIZED = -1;
    public static final int UNLIMITED_VALUES = -2;

    private String shortName;
    private String longName;
    private String description;
    private String argName;
    private int argCount = UNINITIALIZED;
    private boolean isArgOptional;
    private boolean isRequired;
    private char separator;
    private Class<?> type = String.class;
    private Converter<?, ?> converter;
    private List<String> values = new ArrayList<>();

    public Option(String name, String description) {
        this(name, null, false, description);
    }

    public Option(String name, boolean hasArg, String description) {
        this(name, null, hasArg, description);
    }

    public Option(String name, String longName, boolean hasArg, String description) {
        shortName = checked(name);
        this.longName = longName;
        this.description = description;
        if (hasArg) argCount = 1;
    }

    public static Builder builder() {
        return builder(null);
    }

    public static Builder builder(String name) {
        return new Builder().option(name);
    }

    public static final class Builder {

        final Option draft = new Option(null, null);

        private Builder() {}

        public Builder option(String name) {
            draft.shortName = checked(name);
            return this;
        }

        public Builder longOpt(String name) {
            draft.longName = name;
            return this;
        }

        public Builder desc(String description) {
            draft.description = description;
            return this;
        }

        public Builder argName(String name) {
            draft.argName = name;
            return this;
        }

        public Builder hasArg() {
            return hasArg(true);
        }

        public Builder hasArg(boolean hasArg) {
            return numberOfArgs(hasArg ? 1 : UNINITIALIZED);
        }

        public Builder hasArgs() {
            return numberOfArgs(UNLIMITED_VALUES);
        }

        public Builder numberOfArgs(int count) {
            draft.argCount = count;
            return this;
        }

        public Builder optionalArg(boolean isOptional) {
            draft.isArgOptional = isOptional;
            return isOptional && draft.argCount == UNINITIALIZED ? hasArg() : this;
        }

        public Builder required() {
            return required(true);
        }

        public Builder required(boolean isRequired) {
            draft.isRequired = isRequired;
            return this;
        }

        public Builder type(Class<?> type) {
            draft.setType(type);
            return this;
        }

        public Builder converter(Converter<?, ?> converter) {
            draft.converter = converter;
            return this;
        }

        public Builder valueSeparator() {
            return valueSeparator('=');
        }

        public Builder valueSeparator(char separator) {
            draft.separator = separator;
            return this;
        }

        public Option build() {
            if (draft.getKey() == null) throw new IllegalArgumentException(
                "Either opt or longOpt must be specified"
            );
            return (Option) draft.clone();
        }
    }

    public String getOpt() {
        return shortName;
    }

    public String getKey() {
        return shortName != null ? shortName : longName;
    }

    public int getId() {
        return getKey().charAt(0);
    }

    public String getLongOpt() {
        return longName;
    }

    public void setLongOpt(String longName) {
        this.longName = longName;
    }

    public String getDescription() {
        return description;
    }

    public void setDescription(String description) {
        this.description = description;
    }

    public String getArgName() {
        return argName;
    }

    public void setArgName(String argName) {
        this.argName = argName;
    }

    public int getArgs() {
        return argCount;
    }

    public void setArgs(int argCount) {
        this.argCount = argCount;
    }

    public boolean hasOptionalArg() {
        return isArgOptional;
    }

    public void setOptionalArg(boolean isArgOptional) {
        this.isArgOptional = isArgOptional;
    }

    public boolean isRequired() {
        return isRequired;
    }

    public void setRequired(boolean isRequired) {
        this.isRequired = isRequired;
    }

    public char getValueSeparator() {
        return separator;
    }

    public void setValueSeparator(char separator) {
        this.separator = separator;
    }

    public Object getType() {
        return type;
    }

    public void setType(Class<?> type) {
        this.type = type != null ? type : String.class;
    }

    public void setType(Object type) {
        setType((Class<?>) type);
    }

    public Converter<?, ?> getConverter() {
        return converter != null ? converter : TypeHandler.getDefault().getConverter(type);
    }

    public void setConverter(Converter<?, ?> converter) {
        this.converter = converter;
    }

    public boolean hasLongOpt() {
        return longName != null;
    }

    public boolean hasArgName() {
        return argName != null && !argName.isEmpty();
    }

    public boolean hasArg() {
        return argCount == 1 || hasArgs();
    }

    public boolean hasArgs() {
        return argCount > 1 || argCount == UNLIMITED_VALUES;
    }

    public boolean hasValueSeparator() {
        return separator != 0;
    }

    public String getValue() {
        return getValue(0);
    }

    public String getValue(int index) {
        return values.isEmpty() ? null : values.get(index);
    }

    public String getValue(String fallback) {
        return getValue() != null ? getValue() : fallback;
    }

    public String[] getValues() {
        return values.isEmpty() ? null : values.toArray(new String[0]);
    }

    public List<String> getValuesList() {
        return values;
    }

    public Object clone() {
        try {
            Option copy = (Option) super.clone();
            copy.values = new ArrayList<>(values);
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new InternalError();
        }
    }

    public boolean equals(Object other) {
        return (
            other instanceof Option &&
            Objects.equals(shortName, ((Option) other).shortName) &&
            Objects.equals(longName, ((Option) other).longName)
        );
    }

    public int hashCode() {
        return Objects.hash(longName, shortName);
    }

    public String toString() {
        String names = longName == null ? shortName : shortName + " " + longName;
        String arguments = hasArgs() ? "[ARG...]" : hasArg() ? " [ARG]" : "";
        return "[ Option " + names + arguments + " :: " + description + " :: " + type + " ]";
    }

    /** As it is written in a usage line. */
    String spelling() {
        return shortName != null ? "-" + shortName : "--" + longName;
    }

    boolean hasRoom() {
        return (hasArg() || isArgOptional) && (argCount <= 0 || values.size() < argCount);
    }

    boolean lacksValues() {
        return !isArgOptional && (argCount == UNLIMITED_VALUES ? values.isEmpty() : hasRoom());
    }

    /** Splits it at the separator. The last value that there is room for gets the whole rest. */
    void accept(String text) {
        if (argCount == UNINITIALIZED) throw new IllegalArgumentException("NO_ARGS_ALLOWED");
        if (!hasRoom()) throw new IllegalArgumentException("Cannot add value, list full.");
        for (
            int at;
            hasValueSeparator() &&
            values.size() != argCount - 1 &&
            (at = text.indexOf(separator)) >= 0;
            text = text.substring(at + 1)
        ) values.add(text.substring(0, at));
        values.add(text);
    }

    static String checked(String name) {
        if ("".equals(name)) throw new IllegalArgumentException("Empty option name.");
        for (int i = 0; name != null && i < name.length(); i++) {
            char c = name.charAt(i);
            if (
                Character.isJavaIdentifierPart(c) || (i == 0 ? c == '?' || c == '@' : c == '-')
            ) continue;
            throw new IllegalArgumentException(
                i == 0
                    ? "Illegal option name '" + c + "'."
                    : "The option '" + name + "' contains an illegal character : '" + c + "'."
            );
        }
        return name;
    }
}
