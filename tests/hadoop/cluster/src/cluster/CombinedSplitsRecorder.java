package cluster;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.CombineTextInputFormat;
import org.apache.hadoop.net.NetworkTopology;

/**
 * Asks {@code CombineFileInputFormat} for the splits of files whose replicas are given. It reads a
 * {@link Request} as JSON, and prints a {@link Reply}. No cluster is started, and no file is read.
 */
public final class CombinedSplitsRecorder {
  record Request(Map<String, String> rackOfHost, List<Case> cases) {}

  record Case(
      int seed, long blockSize, long maxSize, long minPerNode, long minPerRack, List<File> files) {}

  /** {@code replicas} has the hosts of each block. */
  record File(String name, long length, boolean splittable, List<List<String>> replicas) {}

  record Reply(List<String> hostOrder, List<String> rackOrder, List<List<Split>> splits) {}

  record Split(List<Chunk> chunks, List<String> hosts) {}

  record Chunk(String file, long start, long length) {}

  private CombinedSplitsRecorder() {}

  public static void main(String[] args) throws IOException {
    // Hadoop's test jars log to standard output.
    PrintStream reply = System.out;
    System.setOut(System.err);

    ObjectMapper json = new ObjectMapper();
    Request request = json.readValue(System.in, Request.class);
    List<List<Split>> splits = new ArrayList<>();
    for (Case given : request.cases()) {
      splits.add(new GivenReplicas(given, request.rackOfHost()).splits());
    }
    List<String> racks = new ArrayList<>(request.rackOfHost().values());
    racks.add(NetworkTopology.DEFAULT_RACK);
    json.writeValue(reply, new Reply(hashOrder(request.rackOfHost().keySet()), hashOrder(racks), splits));
  }

  /** Hadoop keeps hosts and racks in maps like this one, and visits them in its order. */
  private static List<String> hashOrder(Collection<String> names) {
    Map<String, Boolean> map = new HashMap<>();
    for (String name : names) map.put(name, true);
    return List.copyOf(map.keySet());
  }

  /** Hadoop takes the replicas from a located status, and never calls getFileBlockLocations. */
  private static final class GivenReplicas extends CombineTextInputFormat {
    private final Case given;
    private final Map<String, String> rackOfHost;

    GivenReplicas(Case given, Map<String, String> rackOfHost) {
      this.given = given;
      this.rackOfHost = rackOfHost;
      setMaxSplitSize(given.maxSize());
      setMinSplitSizeNode(given.minPerNode());
      setMinSplitSizeRack(given.minPerRack());
    }

    List<Split> splits() throws IOException {
      List<Split> splits = new ArrayList<>();
      for (InputSplit made : getSplits(Job.getInstance())) {
        CombineFileSplit split = (CombineFileSplit) made;
        List<Chunk> chunks = new ArrayList<>();
        for (int i = 0; i < split.getNumPaths(); i++) {
          chunks.add(new Chunk(split.getPath(i).getName(), split.getOffset(i), split.getLength(i)));
        }
        splits.add(new Split(chunks, Arrays.stream(split.getLocations()).sorted().toList()));
      }
      return splits;
    }

    @Override
    protected boolean isSplitable(JobContext job, Path path) {
      return given.files().stream()
          .anyMatch(file -> file.name().equals(path.getName()) && file.splittable());
    }

    @Override
    protected List<FileStatus> listStatus(JobContext job) {
      return given.files().stream().map(this::locate).toList();
    }

    private FileStatus locate(File file) {
      BlockLocation[] blocks = new BlockLocation[file.replicas().size()];
      for (int i = 0; i < blocks.length; i++) {
        String[] hosts = file.replicas().get(i).toArray(String[]::new);
        String[] topology =
            Arrays.stream(hosts)
                .map(host -> rackOfHost.get(host) + "/" + host)
                .toArray(String[]::new);
        long start = i * given.blockSize();
        long length = Math.min(given.blockSize(), file.length() - start);
        blocks[i] = new BlockLocation(hosts, hosts, topology, start, length);
      }
      Path path = new Path("/in", file.name());
      return new LocatedFileStatus(
          new FileStatus(file.length(), false, 1, given.blockSize(), 0, path), blocks);
    }
  }
}
