package java.text;

public final class Normalizer {

    public enum Form {
        NFD,
        NFC,
        NFKD,
        NFKC,
    }

    private Normalizer() {}

    public static String normalize(CharSequence text, Form form) {
        String source = text.toString();
        return switch (form) {
            case NFD -> convert(source, false, false);
            case NFC -> convert(source, false, true);
            case NFKD -> convert(source, true, false);
            case NFKC -> convert(source, true, true);
        };
    }

    public static boolean isNormalized(CharSequence text, Form form) {
        return normalize(text, form).contentEquals(text);
    }
}
