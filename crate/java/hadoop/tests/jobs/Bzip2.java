import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.io.compress.*;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/** Which split of a bzip2 file reads which line, with which key, wherever the cut falls, in both APIs. */
public class Bzip2 extends Kit {
    static final int NO_LIMIT = Integer.MAX_VALUE;
    static final Configuration CONF = new Configuration();
    static final Path FILE = new Path("a.bz2");
    /** Each stream is padded to this length, so that no offset depends on how well a library compresses. */
    static final int STREAM_BYTES = 100;

    public static void main(String[] args) throws Exception {
        cutEverywhere("ab\ncd|e\nf\n|g\nh\r|\ni\r|j\nk|l|m\nn", null, NO_LIMIT, 4096);
        cutEverywhere("\ufeffa\n||b\nc\n|", null, NO_LIMIT, 4096);
        // Hadoop reads a line twice here, if a cut falls before the first block.
        cutEverywhere("|a\nb\n|c\nd\n", null, NO_LIMIT, 4096);
        cutEverywhere("", null, NO_LIMIT, 4096);
        cutEverywhere("a<>b<|>c<>d<|e<>|f<>g<", "<>", NO_LIMIT, 4096);
        cutEverywhere("aE|N|DbEN|ENDcEND|d", "END", NO_LIMIT, 4096);
        cutEverywhere("a\n0123|456789\nb\n|0123456789\nc", null, 4, 4096);

        Random random = new Random(1);
        String[] delimiters = {null, null, null, "a", "ab", "aa", "aab", "aba", "abab", "\r\n"};
        for (int round = 0; round < 40; round++) {
            StringBuilder text = new StringBuilder(), read = new StringBuilder();
            for (int i = 0; i < 30; i++) text.append("aaabbx\r\n|".charAt(random.nextInt(9)));
            int length = write(text.toString());
            for (int trial = 0; trial < 15; trial++) {
                String delimiter = delimiters[random.nextInt(delimiters.length)];
                CONF.setInt(LineRecordReader.MAX_LINE_LENGTH, random.nextInt(3) > 0 ? NO_LIMIT : random.nextInt(8));
                CONF.setInt("io.file.buffer.size", 1 + random.nextInt(12));
                int start = random.nextInt(4) == 0 ? 0 : random.nextInt(length);
                int size = 1 + random.nextInt(length - start);
                read.append(readNew(start, size, delimiter)).append(readOld(start, size, delimiter));
            }
            System.out.println("random " + round + ": " + read.length() + " chars, hash " + read.toString().hashCode());
        }

        int length = write("one\ntw|o\nthree\n|four\n");
        for (int start : new int[] {0, 3, 104, 105, 205}) System.out.println(pieces(start, length));
        attempt(() -> codec().createInputStream(new ByteArrayInputStream(new byte[0]), null, 0, 0,
                SplittableCompressionCodec.READ_MODE.BYBLOCK));
        jobs();
    }

    static SplittableCompressionCodec codec() {
        return (SplittableCompressionCodec) new CompressionCodecFactory(CONF).getCodec(FILE);
    }

    /** A bar ends a stream, and so a block. Returns the file's length. */
    static int write(String text) throws IOException {
        String[] streams = text.split("\\|", -1);
        try (OutputStream file = fs().create(FILE)) {
            for (String stream : streams) {
                ByteArrayOutputStream stored = new ByteArrayOutputStream();
                try (OutputStream out = codec().createOutputStream(stored)) {
                    out.write(stream.getBytes("UTF-8"));
                }
                file.write(Arrays.copyOf(stored.toByteArray(), STREAM_BYTES));
            }
        }
        return streams.length * STREAM_BYTES;
    }

    static void cutEverywhere(String text, String delimiter, int maxLength, int buffer) throws Exception {
        int length = write(text);
        CONF.setInt(LineRecordReader.MAX_LINE_LENGTH, maxLength);
        CONF.setInt("io.file.buffer.size", buffer);
        System.out.println(visible("== " + text + " by " + delimiter + " below " + maxLength));
        // Each block starts 4 bytes into its stream.
        for (int cut = 1; cut < length; cut++) {
            if (cut % STREAM_BYTES < 4 && cut > 1 || cut % STREAM_BYTES > 5) continue;
            String read = readNew(0, cut, delimiter) + "/ " + readNew(cut, length - cut, delimiter);
            System.out.println(visible(cut + ": " + read + "// " + readOld(cut, Math.min(100, length - cut), delimiter)));
        }
    }

    /** With the capacity of the Text, which shows the pieces in which each line was read. */
    static String readNew(long start, long length, String delimiter) throws Exception {
        StringBuilder read = new StringBuilder();
        try (LineRecordReader reader = new LineRecordReader(delimiter == null ? null : delimiter.getBytes("UTF-8"))) {
            reader.initialize(new FileSplit(FILE, start, length, null), new TaskAttemptContextImpl(CONF, new TaskAttemptID()));
            while (reader.nextKeyValue()) {
                Text line = reader.getCurrentValue();
                read.append(reader.getCurrentKey() + "=" + line);
                // A skipped line grows the Text only on Hadoop.
                boolean maySkip = CONF.getInt(LineRecordReader.MAX_LINE_LENGTH, NO_LIMIT) < NO_LIMIT;
                read.append(maySkip ? " " : "(" + line.getBytes().length + ") ");
            }
        }
        return read.toString();
    }

    static String readOld(long start, long length, String delimiter) throws Exception {
        org.apache.hadoop.mapred.LineRecordReader reader = new org.apache.hadoop.mapred.LineRecordReader(CONF,
                new org.apache.hadoop.mapred.FileSplit(FILE, start, length, (String[]) null),
                delimiter == null ? null : delimiter.getBytes("UTF-8"));
        StringBuilder read = new StringBuilder();
        LongWritable key = new LongWritable();
        for (Text line = new Text(); reader.next(key, line); ) read.append(key + "=" + line + " ");
        reader.close();
        return read.toString();
    }

    /** What a program's own record reader gets from the codec, and the stream's position after each read. */
    static String pieces(long start, long end) throws IOException {
        try (SplitCompressionInputStream in = codec().createInputStream(fs().open(FILE), CodecPool.getDecompressor(codec()),
                start, end, SplittableCompressionCodec.READ_MODE.BYBLOCK)) {
            Seekable position = in;
            String read = in.getAdjustedStart() + "-" + in.getAdjustedEnd() + " @" + position.getPos();
            byte[] buffer = new byte[4];
            for (int count; (count = in.read(buffer)) > 0; ) read += " " + new String(buffer, 0, count) + "@" + in.getPos();
            return visible(read + " end@" + in.getPos());
        }
    }

    static void jobs() throws Exception {
        write("a b\tc\nb |c\ta\nc c\n|a\td\nd d\n");
        List<Class<? extends InputFormat>> formats = new ArrayList<>();
        formats.add(TextInputFormat.class);
        formats.add(KeyValueTextInputFormat.class);
        formats.add(CombineTextInputFormat.class);
        for (Class<? extends InputFormat> format : formats) {
            Job job = job(format.getSimpleName(), "a.bz2", Mapper.class, Text.class, Text.class);
            job.setInputFormatClass(format);
            FileInputFormat.setMaxInputSplitSize(job, 70);
            job.setNumReduceTasks(0);
            run(job);
        }
        for (SequenceFile.CompressionType type : SequenceFile.CompressionType.values()) {
            Job job = job("packed-" + type, "a.bz2", Words.class, Text.class, IntWritable.class);
            job.setReducerClass(Sum.class);
            job.getConfiguration().setBoolean("mapreduce.map.output.compress", true);
            job.getConfiguration().setClass("mapreduce.map.output.compress.codec", BZip2Codec.class, CompressionCodec.class);
            FileOutputFormat.setCompressOutput(job, true);
            FileOutputFormat.setOutputCompressorClass(job, BZip2Codec.class);
            if (type != SequenceFile.CompressionType.NONE) {
                job.setOutputFormatClass(SequenceFileOutputFormat.class);
                SequenceFileOutputFormat.setOutputCompressionType(job, type);
            }
            run(job);
        }

        JobConf old = new JobConf();
        org.apache.hadoop.mapred.FileInputFormat.addInputPath(old, FILE);
        org.apache.hadoop.mapred.TextInputFormat format = new org.apache.hadoop.mapred.TextInputFormat();
        format.configure(old);
        System.out.println(format.getSplits(old, 3).length + " splits in the old API");
    }

    static String visible(String text) {
        return text.replace("\r", "\\r").replace("\n", "\\n").replace("\ufeff", "<BOM>");
    }
}
