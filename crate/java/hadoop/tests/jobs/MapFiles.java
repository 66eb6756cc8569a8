import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.io.SequenceFile.CompressionType;
import org.apache.hadoop.io.compress.*;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.MapFileOutputFormat;
import org.apache.hadoop.mapreduce.lib.partition.HashPartitioner;

/** MapFile and its relatives, their output formats, and the pool of codecs. */
public class MapFiles extends Kit {
    static final Configuration CONF = new Configuration();

    public static void main(String[] args) throws Exception {
        MapFile.Writer.setIndexInterval(CONF, 4);
        CONF.setInt("io.seqfile.compress.blocksize", 60);
        CONF.setInt("io.mapfile.bloom.size", 8);
        for (CompressionType type : new CompressionType[] {CompressionType.NONE, CompressionType.BLOCK}) {
            try (MapFile.Writer writer = new MapFile.Writer(CONF, new Path(type.name()),
                    MapFile.Writer.keyClass(IntWritable.class), MapFile.Writer.valueClass(Text.class),
                    MapFile.Writer.compression(type))) {
                for (int i = 0; i < 30; i++) writer.append(new IntWritable(i < 10 || i > 20 ? 2 * i : 20), new Text("v" + i));
                attempt(() -> writer.append(new IntWritable(3), new Text()));
            }
            search(type.name());
            fs().delete(new Path(type + "/index"), false);
            System.out.println(MapFile.fix(fs(), new Path(type.name()), IntWritable.class, Text.class, false, CONF));
            search(type.name());
        }
        print(new Path("NONE/index"));
        attempt(() -> MapFile.fix(fs(), new Path("absent"), Text.class, Text.class, true, CONF));
        new MapFile.Merger(CONF).merge(new Path[] {new Path("NONE"), new Path("BLOCK")}, true, new Path("merged"));
        search("merged");
        System.out.println(fs().exists(new Path("NONE")));
        relatives();
        jobs();
        pool();
    }

    static void search(String folder) throws IOException {
        try (MapFile.Reader reader = new MapFile.Reader(new Path(folder), CONF)) {
            Text value = new Text();
            IntWritable key = new IntWritable();
            for (int wanted : new int[] {-1, 0, 7, 8, 18, 20, 21, 20, 58, 59}) {
                key.set(wanted);
                System.out.print(reader.get(key, value) + "/" + reader.getClosest(key, value) + "/"
                        + (folder.equals("BLOCK") ? "" : reader.getClosest(key, value, true)) + " ");
            }
            reader.finalKey(key);
            System.out.print(key + " " + reader.midKey());
            reader.reset();
            System.out.println(" " + reader.next(key, value) + " " + key);
        }
    }

    static void relatives() throws IOException {
        try (SetFile.Writer set = new SetFile.Writer(CONF, fs(), "set", Text.class, CompressionType.NONE)) {
            for (String word : "ash elm oak".split(" ")) set.append(new Text(word));
        }
        try (SetFile.Reader set = new SetFile.Reader(fs(), "set", CONF)) {
            System.out.println(set.seek(new Text("fir")) + " " + set.get(new Text("ash")) + " " + set.get(new Text("b")));
        }
        try (ArrayFile.Writer array = new ArrayFile.Writer(CONF, fs(), "array", Text.class)) {
            for (int i = 0; i < 9; i++) array.append(new Text("item" + i));
        }
        try (ArrayFile.Reader array = new ArrayFile.Reader(fs(), "array", CONF)) {
            System.out.println(array.get(6, new Text()) + " " + array.next(new Text()) + " " + array.key());
        }
        try (MapFile.Writer bloom = new BloomMapFile.Writer(CONF, fs(), "bloom", IntWritable.class, Text.class)) {
            for (int i = 0; i < 20; i += 2) bloom.append(new IntWritable(i), new Text("b" + i));
        }
        try (BloomMapFile.Reader bloom = new BloomMapFile.Reader(new Path("bloom"), CONF)) {
            System.out.println(bloom.probablyHasKey(new IntWritable(3)) + " " + bloom.get(new IntWritable(18), new Text())
                    + " " + Arrays.hashCode(fs().open(new Path("bloom/bloom")).readAllBytes()));
        }
    }

    static void jobs() throws Exception {
        put("in/a", "pear fig pear\nplum kiwi lime\n");
        Job job = job("maps", "in", Words.class, Text.class, IntWritable.class);
        job.setReducerClass(Sum.class);
        job.setNumReduceTasks(2);
        job.setOutputFormatClass(MapFileOutputFormat.class);
        run(job);
        MapFile.Reader[] readers = MapFileOutputFormat.getReaders(new Path("maps"), CONF);
        for (String word : "pear lime date".split(" ")) {
            System.out.println(MapFileOutputFormat.getEntry(readers, new HashPartitioner<>(), new Text(word), new IntWritable()));
        }
        job = job("again", "maps", Mapper.class, Text.class, IntWritable.class);
        job.setInputFormatClass(SequenceFileInputFormat.class);
        run(job);

        JobConf old = new JobConf();
        old.setInt("mapreduce.task.io.sort.mb", 1);
        old.setInputFormat(org.apache.hadoop.mapred.SequenceFileInputFormat.class);
        old.setOutputFormat(org.apache.hadoop.mapred.MapFileOutputFormat.class);
        old.setOutputKeyClass(Text.class);
        old.setOutputValueClass(IntWritable.class);
        org.apache.hadoop.mapred.FileInputFormat.setInputPaths(old, "maps");
        org.apache.hadoop.mapred.FileOutputFormat.setOutputPath(old, new Path("old"));
        org.apache.hadoop.mapred.FileOutputFormat.setCompressOutput(old, true);
        JobClient.runJob(old);
        show("old");
    }

    static void pool() throws IOException {
        for (String name : new String[] {"deflate", "gzip"}) {
            CompressionCodec codec = new CompressionCodecFactory(CONF).getCodecByName(name);
            Compressor compressor = CodecPool.getCompressor(codec);
            ByteArrayOutputStream packed = new ByteArrayOutputStream();
            try (OutputStream out = codec.createOutputStream(packed, compressor)) {
                out.write("pooled".getBytes());
            }
            System.out.print(CodecPool.getLeasedCompressorsCount(codec) + " ");
            CodecPool.returnCompressor(compressor);
            InputStream in = new ByteArrayInputStream(packed.toByteArray());
            System.out.println(CodecPool.getLeasedCompressorsCount(codec) + " "
                    + new String(codec.createInputStream(in, CodecPool.getDecompressor(codec)).readAllBytes()));
        }
    }
}
