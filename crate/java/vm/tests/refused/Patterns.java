public class Patterns {
    static void scopes(Object value, String text) {
        if (value instanceof String a || a.isEmpty()) {}
        if (value instanceof String b) {} else b.length();
        if (!(value instanceof String c)) {}
        c.length();
        while (!(value instanceof String d)) break;
        d.length();
        int size = value instanceof String e ? 0 : e.length();
        if (value instanceof String text) {}
        if (value instanceof String f && value instanceof Integer f) {}
        if (value instanceof final String g) g = "";
        if (text instanceof Integer h) h.intValue();
        if (text instanceof String i) {}
        if (value instanceof int j) {}
        if (!(value instanceof String k)) return;
        int k;
        if (!(value instanceof String m)) throw missing;
        m.length();
    }

    public static void main(String[] args) {}
}
