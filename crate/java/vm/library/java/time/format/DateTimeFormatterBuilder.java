package java.time.format;

import java.time.chrono.ChronoLocalDate;
import java.time.temporal.TemporalField;
import java.util.*;
import java.util.function.Consumer;

public final class DateTimeFormatterBuilder {

    /** The outermost sequence, or an optional one that is still open. */
    private static final class Section {

        final Section parent;
        final List<Part> parts = new ArrayList<>();
        /** The index of the number that begins the latest run of numbers, if the run is still going. */
        int firstNumber = -1;
        int padWidth;
        char padding;

        Section(Section parent) {
            this.parent = parent;
        }
    }

    private Section section = new Section(null);

    public DateTimeFormatterBuilder() {}

    public DateTimeFormatterBuilder parseCaseSensitive() {
        return set(in -> in.ignoresCase = false);
    }

    public DateTimeFormatterBuilder parseCaseInsensitive() {
        return set(in -> in.ignoresCase = true);
    }

    public DateTimeFormatterBuilder parseStrict() {
        return set(in -> in.isStrict = true);
    }

    public DateTimeFormatterBuilder parseLenient() {
        return set(in -> in.isStrict = false);
    }

    public DateTimeFormatterBuilder parseDefaulting(TemporalField field, long value) {
        return set(in -> {
            if (!in.parsed.has(field)) in.parsed.put(field, value);
        });
    }

    public DateTimeFormatterBuilder appendValue(TemporalField field) {
        return appendValue(field, 1, 19, SignStyle.NORMAL);
    }

    public DateTimeFormatterBuilder appendValue(TemporalField field, int width) {
        checkWidth("The width", width, 1, 19);
        return appendValue(field, width, width, SignStyle.NOT_NEGATIVE);
    }

    public DateTimeFormatterBuilder appendValue(
        TemporalField field,
        int minWidth,
        int maxWidth,
        SignStyle signStyle
    ) {
        checkWidths("The minimum width", minWidth, 1, "The maximum width", maxWidth, 19);
        return appendNumber(new NumberPart(locale -> field, minWidth, maxWidth, signStyle));
    }

    public DateTimeFormatterBuilder appendValueReduced(
        TemporalField field,
        int width,
        int maxWidth,
        int base
    ) {
        checkWidths("The minWidth", width, 1, "The maxWidth", maxWidth, 10);
        if (!field.range().isValidValue(base)) throw new IllegalArgumentException(
            "The base value must be within the range of the field"
        );
        return appendNumber(new ReducedPart(locale -> field, width, maxWidth, base));
    }

    public DateTimeFormatterBuilder appendValueReduced(
        TemporalField field,
        int width,
        int maxWidth,
        ChronoLocalDate base
    ) {
        return appendValueReduced(field, width, maxWidth, base.get(field));
    }

    public DateTimeFormatterBuilder appendFraction(
        TemporalField field,
        int minWidth,
        int maxWidth,
        boolean hasPoint
    ) {
        if (!field.range().isFixed()) throw new IllegalArgumentException(
            "Field must have a fixed set of values: " + field
        );
        checkWidths("Minimum width", minWidth, 0, "Maximum width", maxWidth, 9);
        FractionPart part = new FractionPart(field, minWidth, maxWidth, hasPoint);
        return minWidth == maxWidth && !hasPoint ? appendNumber(part) : add(part);
    }

    public DateTimeFormatterBuilder appendText(TemporalField field) {
        return appendText(field, TextStyle.FULL);
    }

    public DateTimeFormatterBuilder appendText(TemporalField field, TextStyle style) {
        return add(new NamePart(field, style, null));
    }

    public DateTimeFormatterBuilder appendText(TemporalField field, Map<Long, String> names) {
        return add(new NamePart(field, TextStyle.FULL, new LinkedHashMap<>(names)));
    }

    public DateTimeFormatterBuilder appendInstant() {
        return add(new InstantPart(InstantPart.NEEDED_IN_THREES));
    }

    public DateTimeFormatterBuilder appendInstant(int digits) {
        if (digits < -1 || digits > 9) throw new IllegalArgumentException(
            "The fractional digits must be from -1 to 9 inclusive but was " + digits
        );
        return add(new InstantPart(digits));
    }

    public DateTimeFormatterBuilder appendOffsetId() {
        return add(OffsetPart.ID);
    }

    public DateTimeFormatterBuilder appendOffset(String pattern, String zeroText) {
        return add(new OffsetPart(pattern, zeroText));
    }

    public DateTimeFormatterBuilder appendLocalizedOffset(TextStyle style) {
        if (style != TextStyle.FULL && style != TextStyle.SHORT) throw new IllegalArgumentException(
            "Style must be either full or short"
        );
        return add(new GmtOffsetPart(style == TextStyle.FULL));
    }

    public DateTimeFormatterBuilder appendZoneId() {
        return add(new ZonePart(ZonePart.Kind.ID));
    }

    public DateTimeFormatterBuilder appendZoneRegionId() {
        return add(new ZonePart(ZonePart.Kind.REGION_ID));
    }

    public DateTimeFormatterBuilder appendZoneOrOffsetId() {
        return add(new ZonePart(ZonePart.Kind.ID_OR_OFFSET));
    }

    public DateTimeFormatterBuilder appendZoneText(TextStyle style) {
        return add(
            new ZonePart(
                style.asNormal() == TextStyle.SHORT
                    ? ZonePart.Kind.ABBREVIATION
                    : ZonePart.Kind.FULL_NAME
            )
        );
    }

    public DateTimeFormatterBuilder appendLocalized(FormatStyle date, FormatStyle time) {
        return add(new LocalizedPart(date, time));
    }

    public DateTimeFormatterBuilder appendLiteral(char literal) {
        return appendLiteral(String.valueOf(literal));
    }

    public DateTimeFormatterBuilder appendLiteral(String literal) {
        return literal.isEmpty() ? this : add(new Literal(literal));
    }

    public DateTimeFormatterBuilder append(DateTimeFormatter formatter) {
        return add(formatter.part);
    }

    public DateTimeFormatterBuilder appendOptional(DateTimeFormatter formatter) {
        return optionalStart().addAll(formatter.part).optionalEnd();
    }

    public DateTimeFormatterBuilder appendPattern(String pattern) {
        new PatternReader(this, pattern).read();
        return this;
    }

    public DateTimeFormatterBuilder padNext(int width) {
        return padNext(width, ' ');
    }

    public DateTimeFormatterBuilder padNext(int width, char padding) {
        if (width < 1) throw new IllegalArgumentException(
            "The pad width must be at least one but was " + width
        );
        section.padWidth = width;
        section.padding = padding;
        section.firstNumber = -1;
        return this;
    }

    public DateTimeFormatterBuilder optionalStart() {
        section.firstNumber = -1;
        section = new Section(section);
        return this;
    }

    public DateTimeFormatterBuilder optionalEnd() {
        if (!isInOptional()) throw new IllegalStateException(
            "Cannot call optionalEnd() as there was no previous call to optionalStart()"
        );
        List<Part> parts = section.parts;
        section = section.parent;
        return parts.isEmpty() ? this : add(new Sequence(parts, true));
    }

    public DateTimeFormatter toFormatter() {
        return toFormatter(Locale.getDefault());
    }

    public DateTimeFormatter toFormatter(Locale locale) {
        while (isInOptional()) optionalEnd();
        return new DateTimeFormatter(
            new Sequence(section.parts, false),
            Objects.requireNonNull(locale, "locale"),
            ResolverStyle.SMART,
            null
        );
    }

    boolean isInOptional() {
        return section.parent != null;
    }

    /** In a run of numbers only the first may vary in width, and it leaves the others their digits. */
    DateTimeFormatterBuilder appendNumber(NumberPart number) {
        int first = section.firstNumber;
        boolean joins = first >= 0 && number.hasFixedWidth();
        if (first >= 0) {
            NumberPart leader = (NumberPart) section.parts.get(first);
            section.parts.set(first, joins ? leader.reserving(number.maxWidth) : leader.pinned());
        }
        boolean isPadded = section.padWidth > 0;
        add(joins ? number.pinned() : number);
        if (!isPadded) section.firstNumber = joins ? first : section.parts.size() - 1;
        return this;
    }

    private DateTimeFormatterBuilder add(Part part) {
        section.parts.add(
            section.padWidth > 0 ? new Padded(part, section.padWidth, section.padding) : part
        );
        section.padWidth = 0;
        section.firstNumber = -1;
        return this;
    }

    /** Takes a sequence's own parts, so that a missing field leaves out the section that they are added to. */
    private DateTimeFormatterBuilder addAll(Sequence sequence) {
        for (Part part : sequence.parts) add(part);
        return this;
    }

    private DateTimeFormatterBuilder set(Consumer<Parsing> setting) {
        return add((in, at) -> {
            setting.accept(in);
            return at;
        });
    }

    private static void checkWidth(String name, int width, int least, int most) {
        if (width < least || width > most) throw new IllegalArgumentException(
            name + " must be from " + least + " to " + most + " inclusive but was " + width
        );
    }

    private static void checkWidths(
        String minName,
        int minWidth,
        int least,
        String maxName,
        int maxWidth,
        int most
    ) {
        checkWidth(minName, minWidth, least, most);
        checkWidth(maxName, maxWidth, 1, most);
        if (maxWidth < minWidth) throw new IllegalArgumentException(
            maxName + " must exceed or equal the minimum width but " + maxWidth + " < " + minWidth
        );
    }
}
