import java.text.Normalizer;
import java.util.Random;

public class Normalizing {
    public static void main(String[] args) {
        // Among them are marks out of order, Hangul, a lone surrogate, and characters that are newer than Unicode 13.
        String[] texts = {"", "crème brûlée", "ﬁ①Ａ，㎏½", "a\u0301\u0323 \u212B \u0958", "한글\u1112\u1161\u11AB",
            "e\uD800\u0301", "\uA7F2 a\u1DFA\u0323 \uD801\uDF81", "\uD87E\uDC00 \uD835\uDC00"};
        for (String text : texts) {
            for (Normalizer.Form form : Normalizer.Form.values()) {
                String normal = Normalizer.normalize(new StringBuilder(text), form);
                System.out.print(form + " " + Normalizer.isNormalized(text, form));
                normal.chars().forEach(c -> System.out.printf(" %x", c));
                System.out.println();
            }
        }
        String decomposed = Normalizer.normalize("piña süß phở", Normalizer.Form.NFD);
        System.out.println(decomposed.replaceAll("\\p{InCombiningDiacriticalMarks}+", ""));
        System.out.println(decomposed.replaceAll("\\p{M}", ""));

        StringBuilder all = new StringBuilder();
        Random random = new Random(5);
        for (int code = 0; code < 0x30000; code += 1 + random.nextInt(8)) {
            all.appendCodePoint(code).append((char) (0x300 + random.nextInt(0x30)));
        }
        for (Normalizer.Form form : Normalizer.Form.values()) {
            System.out.println(Normalizer.normalize(all, form).hashCode());
        }
    }
}
