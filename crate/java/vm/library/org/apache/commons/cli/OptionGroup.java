package org.apache.commons.cli;

import java.io.Serializable;
import java.util.*;

/** Options that exclude each other. */
public class OptionGroup implements Serializable {

    private final Map<String, Option> byKey = new LinkedHashMap<>();
    private String selected;
    private boolean isRequired;

    public OptionGroup addOption(Option option) {
        byKey.put(option.getKey(), option);
        return this;
    }

    public Collection<String> getNames() {
        return byKey.keySet();
    }

    public Collection<Option> getOptions() {
        return byKey.values();
    }

    public boolean isRequired() {
        return isRequired;
    }

    public void setRequired(boolean isRequired) {
        this.isRequired = isRequired;
    }

    public String getSelected() {
        return selected;
    }

    public boolean isSelected() {
        return selected != null;
    }

    public void setSelected(Option option) throws AlreadySelectedException {
        if (
            option != null && isSelected() && !selected.equals(option.getKey())
        ) throw new AlreadySelectedException(this, option);
        selected = option == null ? null : option.getKey();
    }

    public String toString() {
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (Option option : getOptions())
            text.add(
                option.spelling() +
                    (option.getDescription() == null ? "" : " " + option.getDescription())
            );
        return text.toString();
    }
}
