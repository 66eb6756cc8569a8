package org.apache.hadoop.mapreduce.lib.aggregate;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.GenericOptionsParser;
import shufflescope.InputFiles;

/** The command line of an aggregate job, in either API. */
final class Arguments {

    final String inputs;
    final Path output;
    final int reducers;
    /** Otherwise the input is SequenceFiles. */
    final boolean isText;
    final String jobName;

    /** Adds the generic options and the file of properties to `conf`. */
    Arguments(Configuration conf, String[] all, int usageStatus) throws IOException {
        String[] args = new GenericOptionsParser(conf, all).getRemainingArgs();
        if (args.length < 2) {
            System.out.println(
                "usage: inputDirs outDir [numOfReducer [textinputformat|seq [specfile [jobName]]]]"
            );
            GenericOptionsParser.printGenericCommandUsage(System.out);
            System.exit(usageStatus);
        }
        inputs = args[0];
        output = new Path(args[1]);
        reducers = args.length > 2 ? Integer.parseInt(args[2]) : 1;
        isText = args.length > 3 && args[3].equalsIgnoreCase("textinputformat");
        if (args.length > 4) conf.addResource(new Path(args[4]));
        jobName = "ValueAggregatorJob: " + (args.length > 5 ? args[5] : "");
    }

    /** Sets what is the same in both APIs. */
    void configure(JobConf job) throws IOException {
        job.setJobName(jobName);
        InputFiles.add(job, InputFiles.parse(inputs));
        FileOutputFormat.setFolder(job, output);
        job.setMapOutputKeyClass(Text.class);
        job.setMapOutputValueClass(Text.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(Text.class);
        job.setNumReduceTasks(reducers);
    }
}
