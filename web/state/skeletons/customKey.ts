import type { Skeleton } from "./skeleton.ts";

export const customKey: Skeleton = {
  name: "custom-key",
  title: (t) => t("Sort by a custom key", "用自定义的键排序"),
  files: {
    "in/scores.txt": "Ana,math,82\nBo,math,100\nChen,math,91\nAna,art,95\nBo,art,68\nChen,art,77\n",
  },
  args: ["in", "out"],
  source: (t) => `import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class SortScores {

    public static class Score implements WritableComparable<Score> {
        private String subject;
        private int points;

        // ${t("Hadoop needs a constructor without parameters.", "Hadoop 需要一个无参构造方法。")}
        public Score() {}

        public Score(String subject, int points) {
            this.subject = subject;
            this.points = points;
        }

        @Override
        public void write(DataOutput out) throws IOException {
            out.writeUTF(subject);
            out.writeInt(points);
        }

        // ${t("Reads the fields in the same order as write.", "读字段的顺序必须和 write 一致。")}
        @Override
        public void readFields(DataInput in) throws IOException {
            subject = in.readUTF();
            points = in.readInt();
        }

        // ${t("The sort order: by subject, and then from high points to low.", "排序规则：先按科目，再按分数从高到低。")}
        @Override
        public int compareTo(Score other) {
            int bySubject = subject.compareTo(other.subject);
            return bySubject != 0 ? bySubject : Integer.compare(other.points, points);
        }

        // ${t("Chooses the reducer, so that each subject stays together.", "决定发给哪个 Reducer，这样同一科目不会被分开。")}
        @Override
        public int hashCode() {
            return subject.hashCode();
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Score && compareTo((Score) other) == 0;
        }

        // ${t("How the key looks in the output file.", "这个键在输出文件里的样子。")}
        @Override
        public String toString() {
            return subject + "\\t" + points;
        }
    }

    public static class ScoreMapper extends Mapper<LongWritable, Text, Score, Text> {
        @Override
        protected void map(LongWritable offset, Text line, Context context)
                throws IOException, InterruptedException {
            // ${t("name,subject,points", "姓名,科目,分数")}
            String[] fields = line.toString().split(",");
            Score score = new Score(fields[1], Integer.parseInt(fields[2]));
            context.write(score, new Text(fields[0]));
        }
    }

    public static class ScoreReducer extends Reducer<Score, Text, Score, Text> {
        // ${t("The keys arrive sorted. Students with the same score come in one call.", "键到这里时已经排好序。同科目同分的学生在同一次调用里。")}
        @Override
        protected void reduce(Score score, Iterable<Text> names, Context context)
                throws IOException, InterruptedException {
            for (Text name : names) {
                context.write(score, name);
            }
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance(new Configuration(), "sort scores");
        job.setJarByClass(SortScores.class);
        job.setMapperClass(ScoreMapper.class);
        job.setReducerClass(ScoreReducer.class);

        job.setMapOutputKeyClass(Score.class);
        job.setMapOutputValueClass(Text.class);
        job.setOutputKeyClass(Score.class);
        job.setOutputValueClass(Text.class);

        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
`,
};
