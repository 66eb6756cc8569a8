package org.apache.hadoop.util;

import java.io.IOException;
import java.io.PrintStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.*;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.GnuParser;
import org.apache.commons.cli.HelpFormatter;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import shufflescope.Unsupported;

/** Takes Hadoop's own options from the front of a command line. */
public class GenericOptionsParser {

    private final Configuration conf;
    /** Null if the parsing failed. */
    private CommandLine line;

    public GenericOptionsParser(String[] args) throws IOException {
        this(new Configuration(), args);
    }

    public GenericOptionsParser(Options options, String[] args) throws IOException {
        this(new Configuration(), options, args);
    }

    public GenericOptionsParser(Configuration conf, String[] args) throws IOException {
        this(conf, new Options(), args);
    }

    public GenericOptionsParser(Configuration conf, Options options, String[] args)
        throws IOException {
        this.conf = conf;
        options = buildGeneralOptions(options);
        try {
            line = new GnuParser().parse(options, args, true);
            apply();
        } catch (ParseException e) {
            org.slf4j.LoggerFactory.getLogger(GenericOptionsParser.class).warn(
                "options parsing failed: " + e.getMessage()
            );
            new HelpFormatter().printHelp("general options are: ", options);
        }
    }

    public Configuration getConfiguration() {
        return conf;
    }

    public CommandLine getCommandLine() {
        return line;
    }

    public String[] getRemainingArgs() {
        return line == null ? new String[0] : line.getArgs();
    }

    public boolean isParseSuccessful() {
        return line != null;
    }

    protected Options buildGeneralOptions(Options options) {
        add(
            options,
            "fs",
            "file:///|hdfs://namenode:port",
            "specify default filesystem URL to use, " +
                "overrides 'fs.defaultFS' property from configurations."
        );
        add(options, "jt", "local|resourcemanager:port", "specify a ResourceManager");
        add(options, "conf", "configuration file", "specify an application configuration file");
        add(options, "D", "property=value", "use value for given property");
        add(options, "libjars", "paths", "comma separated jar files to include in the classpath.");
        add(
            options,
            "files",
            "paths",
            "comma separated files to be copied to the map reduce cluster"
        );
        add(
            options,
            "archives",
            "paths",
            "comma separated archives to be unarchived on the compute machines."
        );
        add(options, "tokenCacheFile", "tokensFile", "name of the file with the tokens");
        return options;
    }

    private static void add(Options options, String name, String argument, String description) {
        options.addOption(
            Option.builder(name).hasArg().argName(argument).desc(description).build()
        );
    }

    private String first(String name) {
        return line.getOptionValue(name);
    }

    private String[] all(String name) {
        return line.hasOption(name) ? line.getOptionValues(name) : new String[0];
    }

    private void apply() throws IOException {
        if (first("tokenCacheFile") != null) throw Unsupported.stop("the option -tokenCacheFile");
        if (first("fs") != null) FileSystem.setDefaultUri(conf, first("fs"));
        if (first("jt") != null) {
            if (first("jt").equalsIgnoreCase("local")) conf.set(
                "mapreduce.framework.name",
                first("jt")
            );
            conf.set("yarn.resourcemanager.address", first("jt"));
        }
        for (String file : all("conf")) conf.addResource(new Path(file));
        for (String property : all("D")) {
            int equals = property.indexOf('=');
            if (equals >= 0) conf.set(
                property.substring(0, equals),
                property.substring(equals + 1)
            );
        }
        if (first("libjars") != null) conf.set("tmpjars", qualify(first("libjars")));
        if (first("files") != null) conf.set("tmpfiles", qualify(first("files")));
        if (first("archives") != null) conf.set("tmparchives", qualify(first("archives")));
        conf.setBoolean("mapreduce.client.genericoptionsparser.used", true);
    }

    /** Makes each of a list of files absolute. They must exist. */
    private String qualify(String files) throws IOException {
        List<String> qualified = new ArrayList<>();
        for (String file : files.split(",")) {
            if (file.isEmpty()) throw new IllegalArgumentException(
                "File name can't be empty string"
            );
            URI uri;
            try {
                uri = new URI(file);
            } catch (URISyntaxException e) {
                throw new IllegalArgumentException(e);
            }
            Path path = new Path(uri);
            FileSystem fs =
                uri.getScheme() == null ? FileSystem.getLocal(conf) : path.getFileSystem(conf);
            fs.getFileStatus(path);
            qualified.add(path.makeQualified(fs.getUri(), fs.getWorkingDirectory()).toString());
        }
        if (qualified.isEmpty()) throw new IllegalArgumentException(
            "File name can't be empty string"
        );
        return String.join(",", qualified);
    }

    public static void printGenericCommandUsage(PrintStream out) {
        out.print(USAGE);
    }

    private static final String USAGE =
        "Generic options supported are:\n" +
        "-conf <configuration file>        specify an application configuration file\n" +
        "-D <property=value>               define a value for a given property\n" +
        "-fs <file:///|hdfs://namenode:port> specify default filesystem URL to use, overrides " +
        "'fs.defaultFS' property from configurations.\n" +
        "-jt <local|resourcemanager:port>  specify a ResourceManager\n" +
        "-files <file1,...>                specify a comma-separated list of files to be copied to the " +
        "map reduce cluster\n" +
        "-libjars <jar1,...>               specify a comma-separated list of jar files to be included in " +
        "the classpath\n" +
        "-archives <archive1,...>          specify a comma-separated list of archives to be unarchived on " +
        "the compute machines\n\n" +
        "The general command line syntax is:\ncommand [genericOptions] [commandOptions]\n\n";
}
