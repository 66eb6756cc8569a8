package org.apache.commons.cli;

public class AlreadySelectedException extends ParseException {

    private OptionGroup group;
    private Option option;

    public AlreadySelectedException(String message) {
        super(message);
    }

    public AlreadySelectedException(OptionGroup group, Option option) {
        this(
            "The option '" +
                option.getKey() +
                "' was specified but an option from this group has already been selected: '" +
                group.getSelected() +
                "'"
        );
        this.group = group;
        this.option = option;
    }

    public Option getOption() {
        return option;
    }

    public OptionGroup getOptionGroup() {
        return group;
    }
}
