// The code that students start from, until the teacher changes it. It runs, and solves nothing.

import { type Folder, JOB_FILE, type Tab } from "../formats/workspace.ts";
import type { Translate } from "../text/translate.ts";
import type { Exercise } from "./exercise.ts";
import { pathsOf } from "./paths.ts";

export function blankStarter(
  t: Translate,
  tab: Tab,
  exercise: Pick<Exercise, "rules" | "example">,
  isMrjob = false,
): Folder {
  const texts = {
    java: { "src/Answer.java": java(t, exercise) },
    python: isMrjob
      ? { "answer.py": mrjob(t) }
      : {
          "mapper.py": script(t("Print a key, a tab and a value.", "输出键、一个制表符和值。")),
          "reducer.py": script(t("The lines arrive sorted by key.", "各行按键排好序后送来。")),
        },
    picks: {
      [JOB_FILE]: JSON.stringify({
        version: 1,
        ...pathsOf(exercise.rules, exercise.example.input),
        mapper: { kind: "words" },
      }),
    },
  }[tab];
  return new Map(Object.entries(texts).map(([path, text]) => [path, new TextEncoder().encode(text)]));
}

function script(hint: string): string {
  return `#!/usr/bin/env python3
import sys

for line in sys.stdin:
    # ${hint}
    pass
`;
}

/** mrjob writes its keys and values as JSON, so an answer to such a solution needs mrjob too. */
function mrjob(t: Translate): string {
  return `from mrjob.job import MRJob


class Answer(MRJob):
    def mapper(self, _, line):
        # ${t("Yield a key and a value.", "用 yield 输出键和值。")}
        yield from ()

    def reducer(self, key, values):
        # ${t("This is called once for each key.", "每个键会调用一次。")}
        yield from ()


if __name__ == "__main__":
    Answer.run()
`;
}

function java(t: Translate, exercise: Pick<Exercise, "rules" | "example">): string {
  const { inputs, output } = pathsOf(exercise.rules, exercise.example.input);
  const words = exercise.rules.arguments;
  const places = inputs.map((path) => words.indexOf(path)).filter((at) => at >= 0);
  const reads = (places.length > 0 ? places : [0]).map(
    (at) => `FileInputFormat.addInputPath(job, new Path(args[${at}]));`,
  );
  return `import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class Answer {
    public static class AnswerMapper extends Mapper<LongWritable, Text, Text, Text> {
        @Override
        protected void map(LongWritable offset, Text line, Context context)
                throws IOException, InterruptedException {
            // ${t("Write pairs with context.write(key, value).", "用 context.write(key, value) 输出键值对。")}
        }
    }

    public static class AnswerReducer extends Reducer<Text, Text, Text, Text> {
        @Override
        protected void reduce(Text key, Iterable<Text> values, Context context)
                throws IOException, InterruptedException {
            // ${t("This is called once for each key.", "每个键会调用一次。")}
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance(new Configuration());
        job.setJarByClass(Answer.class);
        job.setMapperClass(AnswerMapper.class);
        job.setReducerClass(AnswerReducer.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(Text.class);
        ${reads.join("\n        ")}
        FileOutputFormat.setOutputPath(job, new Path(args[${words.indexOf(output)}]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
`;
}
