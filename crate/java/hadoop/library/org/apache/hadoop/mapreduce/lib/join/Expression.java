package org.apache.hadoop.mapreduce.lib.join;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.util.ReflectionUtils;
import shufflescope.Unsupported;

/**
 * A join as it is written in a job's properties, in either API.
 *
 * <pre>
 * expression = tbl(FORMAT,"PATH")  |  OPERATOR(expression,…)
 * </pre>
 */
final class Expression {

    enum Operator {
        INNER,
        OUTER,
        OVERRIDE,
    }

    /** What a join needs from the API that its job uses. */
    interface Api {
        List<?> splits(Object format, String path);
        Object combine(List<Object> splits);
        Object part(Object split, int i);
        Table open(Object format, String path, Object split);
        TupleWritable tuple(Writable[] values);

        /** Checks the values among which an override chooses. */
        default void checkAlike(TupleWritable values) {}
    }

    /** Null for a table. */
    private Operator operator;
    private final List<Expression> operands = new ArrayList<>();
    private Object format;
    private String path;

    static String table(Class<?> format, Object path) {
        return "tbl(" + format.getName() + ",\"" + path + "\")";
    }

    static String join(String operator, Class<?> format, Object[] paths) {
        StringJoiner text = new StringJoiner(",", operator + "(", ")");
        for (Object path : paths) text.add(table(format, path));
        return text.toString();
    }

    static Expression of(Configuration conf) throws IOException {
        String text = conf.get(CompositeInputFormat.JOIN_EXPR, conf.get("mapred.join.expr"));
        if (text == null) throw new IOException("Expression is null");
        if (
            !conf.getValByRegex("^mapred(uce)?\\.join\\.define\\.").isEmpty()
        ) throw Unsupported.stop("a join operator of your own");
        if (text.contains("\\")) throw Unsupported.stop("a backslash in a join expression");
        Deque<String> tokens = new ArrayDeque<>();
        for (
            Matcher token = Pattern.compile("\"[^\"]*\"|[^\\s(),\"]+|\\S").matcher(text);
            token.find();

        ) tokens.add(token.group());
        Expression whole = new Expression(tokens, conf);
        if (!tokens.isEmpty()) throw new IOException(
            tokens.peek().equals(")") ? "Unmatched ')'" : "Missing ')'"
        );
        if (whole.operator == null) throw Unsupported.stop(
            "a join expression that is only a table"
        );
        return whole;
    }

    private Expression(Deque<String> tokens, Configuration conf) throws IOException {
        String name = tokens.poll();
        expect(tokens, "(", "Missing ')'");
        if (name.equals("tbl")) {
            try {
                format = ReflectionUtils.newInstance(
                    conf.getClassByName(String.valueOf(tokens.poll())),
                    conf
                );
            } catch (ClassNotFoundException cause) {
                throw new IOException(cause);
            }
            expect(tokens, ",", "Parse error");
            String quoted = String.valueOf(tokens.poll());
            if (quoted.length() < 2 || !quoted.startsWith("\"")) throw new IOException(
                "Expected quoted string"
            );
            path = quoted.substring(1, quoted.length() - 1);
        } else {
            if (!name.matches("inner|outer|override")) throw new IOException(
                "No nodetype for " + name
            );
            operator = Operator.valueOf(name.toUpperCase());
            do operands.add(new Expression(tokens, conf)); while (
                ",".equals(tokens.peek()) && tokens.poll() != null
            );
        }
        expect(tokens, ")", tokens.isEmpty() ? "Missing ')'" : "Expected ','");
    }

    private static void expect(Deque<String> tokens, String token, String complaint)
        throws IOException {
        if (!token.equals(tokens.poll())) throw new IOException(complaint);
    }

    /** No file is cut, and the nth files of all the tables go to one map. */
    List<?> splits(Configuration conf, Api api) throws IOException {
        conf.setLong(FileInputFormat.SPLIT_MINSIZE, Long.MAX_VALUE);
        if (operator == null) return api.splits(format, path);
        List<List<?>> columns = new ArrayList<>();
        for (Expression operand : operands) {
            List<?> column = operand.splits(conf, api);
            if (!columns.isEmpty() && column.size() != columns.get(0).size()) {
                throw new IOException(
                    "Inconsistent split cardinality from child " +
                        columns.size() +
                        " (" +
                        columns.get(0).size() +
                        "/" +
                        column.size() +
                        ")"
                );
            }
            columns.add(column);
        }
        List<Object> splits = new ArrayList<>();
        for (int i = 0; i < columns.get(0).size(); i++) {
            List<Object> parts = new ArrayList<>();
            for (List<?> column : columns) parts.add(column.get(i));
            splits.add(api.combine(parts));
        }
        return splits;
    }

    Source open(Object split, Configuration conf, Api api) throws IOException {
        if (operator == null) return api.open(format, path, split);
        Source[] sources = new Source[operands.size()];
        for (int i = 0; i < sources.length; i++) sources[i] = operands
            .get(i)
            .open(api.part(split, i), conf, api);
        return new Join(operator, sources, conf, api);
    }
}
