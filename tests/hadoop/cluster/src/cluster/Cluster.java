package cluster;

import java.io.File;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.mapreduce.v2.MiniMRYarnCluster;
import org.apache.hadoop.yarn.api.records.ApplicationReport;
import org.apache.hadoop.yarn.client.api.YarnClient;

/**
 * Starts HDFS and YARN, runs a command beside them, and stops. The command finds them through the
 * site files in {@code conf}. Each application's end is then printed, as YARN saw it.
 */
public final class Cluster {
  /** What a client needs. The rest would look like a site's own settings, and override the job's. */
  private static final List<String> CLIENT_PREFIXES =
      List.of(
          "fs.defaultFS",
          "yarn.",
          "mapreduce.admin.",
          "mapreduce.framework.",
          "mapreduce.jobhistory.");

  /** As much as a node of the model cluster has. */
  private static final int NODE_MEMORY_MB = 8192;

  private static final int HEARTBEAT_MS = 200;
  private static final String QUICK_JVM = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

  private Cluster() {}

  public static void main(String[] command) {
    int status = 1;
    try {
      status = run(command);
    } catch (Exception | LinkageError failure) {
      failure.printStackTrace();
    }
    // The daemons leave threads behind.
    System.exit(status);
  }

  private static int run(String[] command) throws Exception {
    Configuration conf = new Configuration();
    conf.set("hadoop.tmp.dir", new File("tmp").getAbsolutePath());
    conf.setBoolean("yarn.nodemanager.disk-health-checker.enable", false);
    conf.setBoolean("yarn.nodemanager.vmem-check-enabled", false);
    conf.setInt("yarn.minicluster.yarn.nodemanager.resource.memory-mb", NODE_MEMORY_MB);
    conf.setLong("dfs.namenode.fs-limits.min-block-size", 0);
    // Small jobs spend their time on starting JVMs and on waiting for heartbeats.
    conf.set("yarn.app.mapreduce.am.admin-command-opts", QUICK_JVM);
    conf.set("mapreduce.admin.map.child.java.opts", QUICK_JVM);
    conf.set("mapreduce.admin.reduce.child.java.opts", QUICK_JVM);
    conf.setInt("yarn.app.mapreduce.am.scheduler.heartbeat.interval-ms", HEARTBEAT_MS);
    conf.setInt("yarn.resourcemanager.nodemanagers.heartbeat-interval-ms", HEARTBEAT_MS);
    try (var hdfs = new MiniDFSCluster.Builder(conf, new File("hdfs")).numDataNodes(2).build();
        var yarn = new MiniMRYarnCluster("yarn", 1);
        var client = YarnClient.createYarnClient()) {
      conf.set("fs.defaultFS", hdfs.getURI().toString());
      yarn.init(conf);
      yarn.start();
      writeSiteFiles(yarn.getConfig());
      int status = new ProcessBuilder(command).inheritIO().start().waitFor();

      client.init(yarn.getConfig());
      client.start();
      for (ApplicationReport application : client.getApplications()) {
        System.out.println("YARN: " + application.getFinalApplicationStatus());
      }
      return status;
    }
  }

  private static void writeSiteFiles(Configuration cluster) throws Exception {
    Configuration site = new Configuration(false);
    for (var property : cluster) {
      if (CLIENT_PREFIXES.stream().anyMatch(property.getKey()::startsWith)) {
        site.set(property.getKey(), property.getValue());
      }
    }
    for (String name : List.of("core", "yarn", "mapred")) {
      try (OutputStream out = new FileOutputStream("conf/" + name + "-site.xml")) {
        site.writeXml(out);
      }
    }
  }
}
