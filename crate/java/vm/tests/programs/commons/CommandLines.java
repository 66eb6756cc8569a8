import java.io.*;
import java.util.*;
import org.apache.commons.cli.*;

public class CommandLines {
    static final int TURNS = 240;
    /** Set it to 1 to see each result. */
    static final int TURNS_PER_LINE = 20;
    static final String[] WORDS = ("-v -v -q -i -i in --input --input=a -input -in -ia -i=b --in --inc -n -5 -n7 -vn3 -vx -D -Dk=v -Dk k=v "
            + "--list -l a,b -la,b,c --opt --opt=o -Xmx -Xmx1g -reducers -reducers=2 --verbose=1 --zzz -z - -- \"q\" -i\"q\" x y -= --=").split(" ");

    public static void main(String[] args) throws Exception {
        Options options = options(true);
        HelpFormatter help = new HelpFormatter();
        help.printHelp("Driver [options] in out", options);
        help.printHelp("Driver", "A header\n\nof two paragraphs\twith a tab", options, "x".repeat(90), true);
        help.setOptionComparator(null);
        help.setLongOptSeparator("=");
        PrintWriter out = new PrintWriter(System.out, true);
        help.printHelp(out, 40, "Driver", null, options, 3, 1, null, true);
        help.printHelp(out, 20, "a b", "", options, 0, 0, "");
        System.out.println(options + " " + options.getRequiredOptions());

        CommandLine line = new DefaultParser().parse(options, "-i a -n 12 -Dk=v -Dflag -q -reducers x rest".split(" "));
        Number count = line.getParsedOptionValue("n");
        System.out.println(count.getClass() + " " + line.getOptionValue('i') + line.getOptionValue("opt", "none")
                + line.getOptionProperties("D") + line.hasOption("--quiet") + line.getParsedOptionValue('l', 7) + line.getArgList());
        show(() -> line.getParsedOptionValue("reducers"), () -> new Option("a b", ""), () -> new Option("!", ""),
                () -> Option.builder().build(), () -> OptionBuilder.hasArg().create(), () -> OptionBuilder.create('c'),
                () -> new GnuParser().parse(options, null), () -> new DefaultParser().parse(options, "-ia -v -q".split(" ")),
                () -> new PosixParser().parse(options, new String[] {"--in"}));

        Random random = new Random(2);
        String results = "";
        for (int turn = 1; turn <= TURNS; turn++) {
            CommandLineParser parser = List.of(new DefaultParser(), new DefaultParser(false), new GnuParser(), new PosixParser(),
                    new BasicParser(), DefaultParser.builder().setStripLeadingAndTrailingQuotes(true).build()).get(turn % 6);
            String[] words = new String[random.nextInt(5)];
            Arrays.setAll(words, i -> WORDS[random.nextInt(WORDS.length)]);
            Options known = options(random.nextInt(8) == 0);
            boolean stops = random.nextBoolean();
            Properties defaults = new Properties();
            if (random.nextInt(4) == 0) defaults.putAll(Map.of("input", "default", "v", "Yes", "q", "no"));
            results += turn % 6 + " " + stops + " " + Arrays.toString(words) + " " + result(() -> describe(parser instanceof Parser
                    ? ((Parser) parser).parse(known, words, defaults, stops) : ((DefaultParser) parser).parse(known, words, defaults, stops)));
            if (turn % TURNS_PER_LINE > 0) continue;
            System.out.println(TURNS_PER_LINE == 1 ? results : results.hashCode());
            results = "";
        }
    }

    static Options options(boolean areRequired) {
        OptionGroup noise = new OptionGroup().addOption(new Option("v", "verbose", false, "say more"))
                .addOption(new Option("q", "quiet", false, null));
        noise.setRequired(areRequired);
        return new Options().addOptionGroup(noise)
                .addOption(Option.builder("i").longOpt("input").hasArg().argName("path").required(areRequired)
                        .desc("the folder to read, in which every file that does not begin with a dot is used").build())
                .addOption(null, "include", true, "first line\nsecond line")
                .addOption(OptionBuilder.withType(Number.class).hasArg().withArgName("").create('n'))
                .addOption(OptionBuilder.withArgName("key=value").hasArgs(2).withValueSeparator().create("D"))
                .addOption(Option.builder("l").longOpt("list").hasArgs().valueSeparator(',').build())
                .addOption(OptionBuilder.withLongOpt("opt").hasOptionalArg().withDescription("may stand alone").create())
                .addOption(Option.builder().longOpt("Xmx").hasArg().build())
                .addOption(Option.builder("reducers").hasArg().type(Integer.class).build());
    }

    static String describe(CommandLine line) {
        String text = "";
        for (Option option : line.getOptions()) text += option.getKey() + option.getValuesList();
        return text + " " + line.getArgList();
    }

    interface Case {
        Object run() throws Exception;
    }

    static Object result(Case each) {
        try {
            return each.run();
        } catch (Exception e) {
            return e;
        }
    }

    static void show(Case... cases) {
        for (Case each : cases) System.out.println(result(each));
    }
}
