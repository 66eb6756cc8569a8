package org.apache.commons.cli;

import java.io.PrintWriter;
import java.util.*;

public class HelpFormatter {

    public static final int DEFAULT_WIDTH = 74;
    public static final int DEFAULT_LEFT_PAD = 1;
    public static final int DEFAULT_DESC_PAD = 3;
    public static final String DEFAULT_SYNTAX_PREFIX = "usage: ";
    public static final String DEFAULT_OPT_PREFIX = "-";
    public static final String DEFAULT_LONG_OPT_PREFIX = "--";
    public static final String DEFAULT_LONG_OPT_SEPARATOR = " ";
    public static final String DEFAULT_ARG_NAME = "arg";

    public int defaultWidth = DEFAULT_WIDTH;
    public int defaultLeftPad = DEFAULT_LEFT_PAD;
    public int defaultDescPad = DEFAULT_DESC_PAD;
    public String defaultSyntaxPrefix = DEFAULT_SYNTAX_PREFIX;
    public String defaultNewLine = "\n";
    public String defaultOptPrefix = DEFAULT_OPT_PREFIX;
    public String defaultLongOptPrefix = DEFAULT_LONG_OPT_PREFIX;
    public String defaultArgName = DEFAULT_ARG_NAME;
    /** Null keeps the order in which they were added. */
    protected Comparator<Option> optionComparator = (a, b) ->
        a.getKey().compareToIgnoreCase(b.getKey());
    private String longOptSeparator = DEFAULT_LONG_OPT_SEPARATOR;
    private final PrintWriter console = new PrintWriter(System.out);

    public HelpFormatter() {}

    public static String getDescription(Option option) {
        return Objects.toString(option.getDescription(), "");
    }

    public int getWidth() {
        return defaultWidth;
    }

    public void setWidth(int value) {
        defaultWidth = value;
    }

    public int getLeftPadding() {
        return defaultLeftPad;
    }

    public void setLeftPadding(int value) {
        defaultLeftPad = value;
    }

    public int getDescPadding() {
        return defaultDescPad;
    }

    public void setDescPadding(int value) {
        defaultDescPad = value;
    }

    public String getSyntaxPrefix() {
        return defaultSyntaxPrefix;
    }

    public void setSyntaxPrefix(String value) {
        defaultSyntaxPrefix = value;
    }

    public String getNewLine() {
        return defaultNewLine;
    }

    public void setNewLine(String value) {
        defaultNewLine = value;
    }

    public String getOptPrefix() {
        return defaultOptPrefix;
    }

    public void setOptPrefix(String value) {
        defaultOptPrefix = value;
    }

    public String getLongOptPrefix() {
        return defaultLongOptPrefix;
    }

    public void setLongOptPrefix(String value) {
        defaultLongOptPrefix = value;
    }

    public String getLongOptSeparator() {
        return longOptSeparator;
    }

    public void setLongOptSeparator(String value) {
        longOptSeparator = value;
    }

    public String getArgName() {
        return defaultArgName;
    }

    public void setArgName(String value) {
        defaultArgName = value;
    }

    public Comparator<Option> getOptionComparator() {
        return optionComparator;
    }

    public void setOptionComparator(Comparator<Option> value) {
        optionComparator = value;
    }

    public void printHelp(String syntax, Options options) {
        printHelp(syntax, options, false);
    }

    public void printHelp(String syntax, Options options, boolean listsOptions) {
        printHelp(syntax, null, options, null, listsOptions);
    }

    public void printHelp(String syntax, String header, Options options, String footer) {
        printHelp(syntax, header, options, footer, false);
    }

    public void printHelp(
        String syntax,
        String header,
        Options options,
        String footer,
        boolean listsOptions
    ) {
        printHelp(getWidth(), syntax, header, options, footer, listsOptions);
    }

    public void printHelp(int width, String syntax, String header, Options options, String footer) {
        printHelp(width, syntax, header, options, footer, false);
    }

    public void printHelp(
        int width,
        String syntax,
        String header,
        Options options,
        String footer,
        boolean listsOptions
    ) {
        printHelp(
            console,
            width,
            syntax,
            header,
            options,
            getLeftPadding(),
            getDescPadding(),
            footer,
            listsOptions
        );
        console.flush();
    }

    public void printHelp(
        PrintWriter out,
        int width,
        String syntax,
        String header,
        Options options,
        int leftPad,
        int descPad,
        String footer
    ) {
        printHelp(out, width, syntax, header, options, leftPad, descPad, footer, false);
    }

    public void printHelp(
        PrintWriter out,
        int width,
        String syntax,
        String header,
        Options options,
        int leftPad,
        int descPad,
        String footer,
        boolean listsOptions
    ) {
        if (isAbsent(syntax)) throw new IllegalArgumentException("cmdLineSyntax not provided");
        if (listsOptions) printUsage(out, width, syntax, options);
        else printUsage(out, width, syntax);
        if (!isAbsent(header)) printWrapped(out, width, header);
        printOptions(out, width, options, leftPad, descPad);
        if (!isAbsent(footer)) printWrapped(out, width, footer);
    }

    public void printUsage(PrintWriter out, int width, String syntax) {
        printWrapped(
            out,
            width,
            getSyntaxPrefix().length() + syntax.indexOf(' ') + 1,
            getSyntaxPrefix() + syntax
        );
    }

    /** A group stands where its first option would. Each of its others leaves a space behind. */
    public void printUsage(PrintWriter out, int width, String program, Options options) {
        StringJoiner usage = new StringJoiner(" ", getSyntaxPrefix() + program + " ", "");
        List<OptionGroup> listed = new ArrayList<>();
        for (Option option : sorted(options.getOptions())) {
            OptionGroup group = options.getOptionGroup(option);
            if (group == null) usage.add(choice(List.of(option), option.isRequired()));
            else usage.add(
                listed.contains(group) ? "" : choice(group.getOptions(), group.isRequired())
            );
            listed.add(group);
        }
        printWrapped(out, width, usage.toString().indexOf(' ') + 1, usage.toString());
    }

    public void printOptions(
        PrintWriter out,
        int width,
        Options options,
        int leftPad,
        int descPad
    ) {
        out.println(table(width, options, leftPad, descPad));
    }

    public void printWrapped(PrintWriter out, int width, String text) {
        printWrapped(out, width, 0, text);
    }

    public void printWrapped(PrintWriter out, int width, int indent, String text) {
        StringJoiner lines = new StringJoiner(getNewLine());
        text.lines().forEach(line -> lines.add(wrapped(line, width, indent)));
        out.println(lines);
    }

    protected StringBuffer renderOptions(
        StringBuffer text,
        int width,
        Options options,
        int leftPad,
        int descPad
    ) {
        return text.append(table(width, options, leftPad, descPad));
    }

    protected StringBuffer renderWrappedText(
        StringBuffer text,
        int width,
        int indent,
        String added
    ) {
        return text.append(wrapped(added, width, indent));
    }

    protected String createPadding(int length) {
        return " ".repeat(length);
    }

    protected String rtrim(String text) {
        return text == null ? null : text.stripTrailing();
    }

    /** After a line end or a tab, or else at the last space that fits, or else at the width. -1 if all of it fits. */
    protected int findWrapPos(String text, int width, int start) {
        for (char forced : new char[] { '\n', '\t' }) {
            int at = text.indexOf(forced, start);
            if (at >= 0 && at <= width) return at + 1;
        }
        int limit = start + width;
        if (limit >= text.length()) return -1;
        for (int at = limit; at > start; at--) {
            if (" \n\r".indexOf(text.charAt(at)) >= 0) return at;
        }
        return limit;
    }

    private String choice(Collection<Option> alternatives, boolean isRequired) {
        StringJoiner text = isRequired
            ? new StringJoiner(" | ")
            : new StringJoiner(" | ", "[", "]");
        for (Option option : sorted(alternatives))
            text.add(option.spelling() + placeholder(option, option.getOpt() == null, ""));
        return text.toString();
    }

    private String placeholder(Option option, boolean followsLongName, String ifNameless) {
        if (!option.hasArg()) return "";
        if ("".equals(option.getArgName())) return ifNameless;
        return (
            (followsLongName ? longOptSeparator : " ") +
            "<" +
            Objects.toString(option.getArgName(), getArgName()) +
            ">"
        );
    }

    private String table(int width, Options options, int leftPad, int descPad) {
        List<Option> rows = sorted(options.getOptions());
        int column = 0;
        for (Option option : rows)
            column = Math.max(column, leftPad + label(option).length() + descPad);
        StringJoiner table = new StringJoiner(getNewLine());
        for (Option option : rows) {
            String label = createPadding(leftPad) + label(option);
            table.add(
                wrapped(
                    label + createPadding(column - label.length()) + getDescription(option),
                    width,
                    column
                )
            );
        }
        return table.toString();
    }

    private String label(Option option) {
        String shortName =
            option.getOpt() == null
                ? "   "
                : getOptPrefix() + option.getOpt() + (option.hasLongOpt() ? "," : "");
        String longName = option.hasLongOpt() ? getLongOptPrefix() + option.getLongOpt() : "";
        return shortName + longName + placeholder(option, option.hasLongOpt(), " ");
    }

    private String wrapped(String text, int width, int indent) {
        int end = findWrapPos(text, width, 0);
        if (end < 0) return rtrim(text);
        String margin = createPadding(indent >= width ? 1 : indent);
        StringBuilder lines = new StringBuilder();
        while (end >= 0) {
            lines.append(rtrim(text.substring(0, end))).append(getNewLine());
            text = margin + text.substring(end).trim();
            end = findWrapPos(text, width, 0);
            // A word that is too long for a line is cut, and not moved on for ever.
            if (end >= 0 && end == margin.length() - 1 && text.length() > width) end = width;
        }
        return lines.append(text).toString();
    }

    private List<Option> sorted(Collection<Option> options) {
        List<Option> list = new ArrayList<>(options);
        if (getOptionComparator() != null) list.sort(getOptionComparator());
        return list;
    }

    private static boolean isAbsent(String text) {
        return text == null || text.isEmpty();
    }
}
