package java.time.format;

final class Literal implements Part {

    private final String text;

    Literal(String text) {
        this.text = text;
    }

    public boolean print(Printing out) {
        out.text.append(text);
        return true;
    }

    public int parse(Parsing in, int at) {
        return in.has(at, text) ? at + text.length() : ~at;
    }
}
