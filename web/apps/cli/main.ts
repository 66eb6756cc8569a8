import { version } from "../../../package.json";
import { explainTrap } from "../../engine/crash.ts";
import { exportJob } from "./export.ts";
import { run } from "./run.ts";
import { serve } from "./serve.ts";
import { streaming } from "./streaming/run.ts";
import { UsageError } from "./terminal/options.ts";
import { t } from "./terminal/report.ts";

const USAGE = `Hadoop MapReduce, with the lid off.

  shufflescope run JOB.json [--output DIR] [-D name=value]... [--trace DIR] [--timeout SECONDS]
                            [--cluster[=JSON]] [--allow-commands]
      Runs a job file. Its own paths are relative to the file.
      --output   writes there, and not to the job's output folder
      -D         sets a Hadoop property, over the job's own setting
      --trace    keeps the splits, spills, indexes and counters in DIR/job_0001
      --timeout  stops the job after so many seconds, with the exit status 124
      --cluster  runs it on a model of HDFS and YARN, and prints the log of hadoop jar.
                 JSON has fields of the job file's "cluster": --cluster='{"nodes": 6, "seed": 2}'
                 --cluster=false runs a job that has that field on the local runner
      --allow-commands  lets the file of a streaming job run its commands on this computer,
                 and use paths outside its folder

  shufflescope run SRC... [--main CLASS] [--encoding NAME] [-D name=value]... [--trace DIR]
                          [--timeout SECONDS] [--cluster[=JSON]] [-- ARGS]
      Runs a Hadoop program from its .java files, or from folders of them.
      --main     names the driver, where there are several
      --encoding names that of the sources, such as GBK, if it is not UTF-8
      -D         sets a default, as mapred-site.xml would
      --trace    keeps the same for each job, in DIR/job_0001 and so on
      --timeout  stops the program after so many seconds, and names the line that it had reached
      --cluster  runs each job on the model cluster

  shufflescope streaming [--trace DIR] [--timeout SECONDS] [--cluster[=JSON]] OPTIONS
      Runs a Hadoop Streaming job, and starts its commands as real processes.
      OPTIONS    are those of mapred streaming, with -D and -files first:
                 -files mapper.py,reducer.py -input in -output out
                 -mapper "python3 mapper.py" -reducer "python3 reducer.py"

  shufflescope check EXERCISE SUBMISSION... [--class] [--feedback DIR] [--encoding NAME]
      Marks answers to an exercise, and prints a CSV. The exit status is 0 if all of them pass.
      EXERCISE   is a folder, a zip, or the name of a built-in one, such as count-words
      SUBMISSION is one student's file, folder or zip
      --class    takes each SUBMISSION as a folder or a zip that holds a whole class's
      --feedback writes a text for each student into this new folder
      --encoding names that of the sources that are not UTF-8, such as GBK

  shufflescope export JOB.json DIR [--encoding NAME]
      Writes the job or program as a Maven project for real Hadoop, with a copy of its input.

  shufflescope serve [--port N]
      Serves the playground on this computer.`;

const HELP_OPTIONS = ["--help", "-h", "-help", "-info"];

async function main([command, ...words]: string[]): Promise<number> {
  // What follows -- is a Java program's.
  const own = [command, ...(words.includes("--") ? words.slice(0, words.indexOf("--")) : words)];
  if (command === "help" || own.some((word) => HELP_OPTIONS.includes(word ?? ""))) {
    console.log(USAGE);
    return 0;
  }
  switch (command) {
    case "--version":
      console.log(version);
      return 0;
    case "run":
      return run(words);
    case "streaming":
      return streaming(words);
    case "check":
      return (await import("./check/check.ts")).check(words);
    case "export":
      return exportJob(words);
    case "serve":
      return serve(words);
    default:
      throw new UsageError(
        `${command ? `there is no command ${JSON.stringify(command)}. Use` : "name a command:"} run, streaming, check, export or serve`,
      );
  }
}

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  const isUsage = error instanceof UsageError;
  console.error(`shufflescope: ${explainTrap(t, error) ?? (error instanceof Error ? error.message : error)}`);
  if (isUsage) console.error(`\n${USAGE}`);
  process.exitCode = isUsage ? 2 : 1;
}
