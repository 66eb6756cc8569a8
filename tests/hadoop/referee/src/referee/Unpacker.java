package referee;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.mapred.IndexRecord;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.SpillRecord;

/**
 * Has Hadoop read the compressed files and SequenceFiles of a result, whoever wrote them, and puts
 * what they hold under {@code content}. {@code unpack.mjs} defines that folder.
 */
final class Unpacker {
  private static final int CRC_BYTES = 4;
  private static final byte[] SEQUENCE_FILE = "SEQ\6".getBytes(StandardCharsets.US_ASCII);

  private final JobConf conf = new JobConf();
  private final CompressionCodecFactory codecs = new CompressionCodecFactory(conf);
  private final Path result;

  Unpacker(Path result, ClassLoader beans) {
    conf.setClassLoader(beans);
    this.result = result;
  }

  /** {@code mapOutputCodec} is null where map output is not compressed. */
  void unpack(String mapOutputCodec) throws IOException {
    for (Path file : files("out")) {
      byte[] bytes = Files.readAllBytes(file);
      CompressionCodec codec = codecs.getCodec(hadoopPath(file));
      if (Arrays.equals(Arrays.copyOf(bytes, SEQUENCE_FILE.length), SEQUENCE_FILE)) {
        save(file, records(file).getBytes(StandardCharsets.UTF_8));
      } else if (codec != null) {
        save(file, decompress(codec, bytes));
      }
    }
    for (Path file : mapOutputCodec == null ? List.<Path>of() : files("trace")) {
      if (file.toString().endsWith(".out")) {
        var content = new ByteArrayOutputStream();
        for (byte[] segment : segments(file)) {
          content.write(decompress(codecs.getCodecByClassName(mapOutputCodec), segment));
        }
        save(file, content.toByteArray());
      } else if (file.toString().endsWith(".index")) {
        save(file, rawLengths(file).getBytes(StandardCharsets.UTF_8));
      }
    }
  }

  private static byte[] decompress(CompressionCodec codec, byte[] bytes) throws IOException {
    try (InputStream in = codec.createInputStream(new ByteArrayInputStream(bytes))) {
      return in.readAllBytes();
    }
  }

  /** A spill's index is not traced, so each segment is known by the CRC that follows it. */
  private static List<byte[]> segments(Path file) throws IOException {
    ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file));
    List<byte[]> segments = new ArrayList<>();
    CRC32 crc = new CRC32();
    int start = 0;
    while (bytes.remaining() > CRC_BYTES) {
      crc.update(bytes.get());
      if (bytes.getInt(bytes.position()) == (int) crc.getValue()) {
        segments.add(Arrays.copyOfRange(bytes.array(), start, bytes.position()));
        start = bytes.position(bytes.position() + CRC_BYTES).position();
        crc.reset();
      }
    }
    if (start != bytes.limit()) {
      throw new IOException(file + " does not end with a segment's CRC");
    }
    return segments;
  }

  private String rawLengths(Path indexFile) throws IOException {
    Path merged = indexFile.resolveSibling("file.out");
    List<byte[]> segments = segments(Files.exists(merged) ? merged : merged.resolveSibling("spill0.out"));
    SpillRecord index = new SpillRecord(hadoopPath(indexFile), conf);
    StringBuilder lengths = new StringBuilder();
    long offset = 0;
    for (int partition = 0; partition < index.size(); partition++) {
      IndexRecord entry = index.getIndex(partition);
      if (entry.startOffset != offset || entry.partLength != segments.get(partition).length + CRC_BYTES) {
        throw new IOException(indexFile + " misplaces partition " + partition);
      }
      offset += entry.partLength;
      lengths.append(entry.rawLength).append('\n');
    }
    return lengths.toString();
  }

  private String records(Path file) throws IOException {
    try (var reader = new SequenceFile.Reader(conf, SequenceFile.Reader.file(hadoopPath(file)))) {
      String codec = reader.isCompressed() ? " " + reader.getCompressionCodec().getClass().getName() : "";
      StringBuilder text = new StringBuilder();
      text.append(reader.getKeyClassName()).append(' ').append(reader.getValueClassName());
      text.append(' ').append(reader.getCompressionType()).append(codec).append('\n');
      DataOutputBuffer key = new DataOutputBuffer();
      DataOutputBuffer value = new DataOutputBuffer();
      SequenceFile.ValueBytes stored = reader.createValueBytes();
      while (reader.nextRaw(key.reset(), stored) >= 0) {
        stored.writeUncompressedBytes(value.reset());
        text.append(hex(key)).append(' ').append(hex(value)).append('\n');
      }
      return text.toString();
    }
  }

  private static String hex(DataOutputBuffer bytes) {
    return HexFormat.of().formatHex(bytes.getData(), 0, bytes.getLength());
  }

  private List<Path> files(String folder) throws IOException {
    try (Stream<Path> all = Files.walk(result.resolve(folder))) {
      return all.filter(Files::isRegularFile).toList();
    }
  }

  private void save(Path file, byte[] content) throws IOException {
    Path copy = result.resolve("content").resolve(result.relativize(file));
    Files.createDirectories(copy.getParent());
    Files.write(copy, content);
  }

  private static org.apache.hadoop.fs.Path hadoopPath(Path file) {
    return new org.apache.hadoop.fs.Path(file.toUri());
  }
}
