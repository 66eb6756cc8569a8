import example.TextLongBean;
import java.io.File;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.io.SequenceFile.CompressionType;
import org.apache.hadoop.io.SequenceFile.Writer;
import org.apache.hadoop.io.compress.*;
import org.apache.hadoop.mapred.IFile;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;

/**
 * Hadoop's half of the tests in the folder above. "record DIR" writes the files that they read, and what Hadoop
 * makes of them. "check DIR" reads the files that they keep.
 */
public class Formats {
  static final int SMALL = 24;
  static final int LARGE = 30_000;
  static final Map<String, Class<? extends CompressionCodec>> CODECS = new TreeMap<>(
      Map.of("DefaultCodec", DefaultCodec.class, "GzipCodec", GzipCodec.class, "SnappyCodec", SnappyCodec.class));
  static final Configuration conf = new Configuration();

  public static void main(String[] args) throws Exception {
    // Without checksum files beside the others.
    conf.set("fs.file.impl", "org.apache.hadoop.fs.RawLocalFileSystem");
    if (args[0].equals("record")) record(new File(args[1]));
    else check(new File(args[1]));
  }

  static String word(int i) {
    return "词" + i * i % 97 + "-".repeat(i % 7);
  }

  static String lines(int count) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < count; i++) text.append(word(i)).append('\t').append(i).append('\n');
    return text.toString();
  }

  static CompressionCodec codec(String name) {
    return ReflectionUtils.newInstance(CODECS.get(name), conf);
  }

  static Path path(File file) {
    return new Path(file.getAbsolutePath());
  }

  static void record(File dir) throws Exception {
    conf.setInt("io.seqfile.compress.blocksize", 100);
    List<String> facts = new ArrayList<>();
    List<File> small = new ArrayList<>(List.of(words(new File(dir, "NONE.seq"), SMALL, CompressionType.NONE, null)));
    for (String name : CODECS.keySet()) {
      for (CompressionType type : List.of(CompressionType.RECORD, CompressionType.BLOCK)) {
        small.add(words(new File(dir, type + "-" + name + ".seq"), SMALL, type, codec(name)));
      }
      // So small a buffer makes Snappy write blocks of one chunk and of several.
      conf.setInt("io.compression.codec.snappy.buffersize", 128);
      File text = new File(dir, "lines" + codec(name).getDefaultExtension());
      try (OutputStream out = codec(name).createOutputStream(new FileOutputStream(text), codec(name).createCompressor())) {
        byte[] bytes = lines(SMALL).getBytes(StandardCharsets.UTF_8);
        out.write(bytes, 0, 20);
        out.write(bytes, 20, bytes.length - 20);
      }
      conf.unset("io.compression.codec.snappy.buffersize");
    }
    for (File file : small) facts.add("cuts " + file.getName() + cuts(file));

    try (Writer writer = SequenceFile.createWriter(conf, Writer.file(path(new File(dir, "beans.seq"))),
        Writer.keyClass(TextLongBean.class), Writer.valueClass(NullWritable.class),
        Writer.compression(CompressionType.RECORD, codec("SnappyCodec")))) {
      TextLongBean bean = new TextLongBean();
      for (String text : List.of("", "a\0b", "词😀")) {
        bean.text = text;
        bean.number = -text.length();
        writer.append(bean, NullWritable.get());
      }
    }
    try (Writer writer = SequenceFile.createWriter(conf, Writer.file(path(new File(dir, "floats.seq"))),
        Writer.keyClass(FloatWritable.class), Writer.valueClass(DoubleWritable.class))) {
      writer.append(new FloatWritable(1), new DoubleWritable(1e-5));
    }

    File large = words(File.createTempFile("large", ".gz"), LARGE, CompressionType.NONE, null);
    facts.add("large crc " + crcWithoutMarker(large));
    Job job = Job.getInstance(conf);
    FileInputFormat.addInputPath(job, path(large));
    FileInputFormat.setMaxInputSplitSize(job, 1);
    StringBuilder splits = new StringBuilder("large splits");
    for (InputSplit split : new SequenceFileInputFormat<>().getSplits(job)) {
      long start = ((FileSplit) split).getStart();
      splits.append(" " + start + "+" + split.getLength() + ":" + count(large, start, split.getLength()));
    }
    facts.add(splits.toString());
    large.delete();
    Files.write(new File(dir, "facts.txt").toPath(), facts);
  }

  /** A small file has metadata, many sync marks, and one after its last record. */
  static File words(File file, int count, CompressionType type, CompressionCodec codec) throws Exception {
    SequenceFile.Metadata metadata = new SequenceFile.Metadata();
    if (count == SMALL) metadata.set(new Text("made by"), new Text("Formats.java"));
    try (Writer writer = SequenceFile.createWriter(conf, Writer.file(path(file)), Writer.keyClass(Text.class),
        Writer.valueClass(IntWritable.class), Writer.compression(type, codec), Writer.metadata(metadata),
        Writer.syncInterval(count == SMALL ? 150 : -1))) {
      for (int i = 0; i < count; i++) writer.append(new Text(word(i)), new IntWritable(i));
      if (count == SMALL) writer.sync();
    }
    return file;
  }

  /** The records before and after a cut, at each offset where they change. */
  static String cuts(File file) throws Exception {
    String all = "";
    String last = "";
    for (long cut = 1; cut < file.length(); cut++) {
      String counts = count(file, 0, cut) + "/" + count(file, cut, file.length() - cut);
      if (!counts.equals(last)) all += " " + cut + ":" + counts;
      last = counts;
    }
    return all;
  }

  static int count(File file, long start, long length) throws Exception {
    try (var reader = new SequenceFileRecordReader<>()) {
      reader.initialize(new FileSplit(path(file), start, length, null), new TaskAttemptContextImpl(conf, new TaskAttemptID()));
      int count = 0;
      while (reader.nextKeyValue()) count++;
      return count;
    }
  }

  static long crcWithoutMarker(File file) throws Exception {
    String bytes = Files.readString(file.toPath(), StandardCharsets.ISO_8859_1);
    int end;
    try (var reader = new SequenceFile.Reader(conf, SequenceFile.Reader.file(path(file)))) {
      end = (int) reader.getPosition();
    }
    CRC32 crc = new CRC32();
    crc.update(bytes.replace(bytes.substring(end - 16, end), "\0".repeat(16)).getBytes(StandardCharsets.ISO_8859_1));
    return crc.getValue();
  }

  /** Each file's name starts with its number of records, and a map output's goes on with its codec. */
  static void check(File dir) throws Exception {
    for (File file : dir.listFiles()) {
      String[] name = file.getName().split("[-.]");
      StringBuilder text = new StringBuilder();
      Text key = new Text();
      IntWritable value = new IntWritable();
      if (file.getName().endsWith(".seq")) {
        try (var reader = new SequenceFile.Reader(conf, SequenceFile.Reader.file(path(file)))) {
          while (reader.next(key, value)) text.append(key + "\t" + value + "\n");
        }
      } else if (file.getName().endsWith(".out")) {
        var reader = new IFile.Reader<>(conf, FileSystem.get(conf), path(file), codec(name[1]), null);
        TreeMap<Integer, String> byValue = new TreeMap<>();
        for (DataInputBuffer bytes = new DataInputBuffer(); reader.nextRawKey(bytes); ) {
          key.readFields(bytes);
          reader.nextRawValue(bytes);
          value.readFields(bytes);
          byValue.put(value.get(), key + "\t" + value + "\n");
        }
        reader.close();
        byValue.values().forEach(text::append);
      } else {
        CompressionCodec codec = new CompressionCodecFactory(conf).getCodec(path(file));
        try (InputStream in = codec.createInputStream(Files.newInputStream(file.toPath()))) {
          text.append(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        }
      }
      if (!text.toString().equals(lines(Integer.parseInt(name[0])))) throw new AssertionError(file);
    }
    System.out.println("Hadoop read " + dir.list().length + " files");
  }
}
