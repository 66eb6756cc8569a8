package org.apache.hadoop.mapreduce.filecache;

import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.MRJobConfig;
import shufflescope.CacheFiles;

public class DistributedCache {

    public static void addCacheFile(URI uri, Configuration conf) {
        CacheFiles.add(conf, MRJobConfig.CACHE_FILES, uri);
    }

    public static void setCacheFiles(URI[] uris, Configuration conf) {
        CacheFiles.set(conf, MRJobConfig.CACHE_FILES, uris);
    }

    public static void addCacheArchive(URI uri, Configuration conf) {
        CacheFiles.add(conf, MRJobConfig.CACHE_ARCHIVES, uri);
    }

    public static void setCacheArchives(URI[] uris, Configuration conf) {
        CacheFiles.set(conf, MRJobConfig.CACHE_ARCHIVES, uris);
    }

    public static void addArchiveToClassPath(Path archive, Configuration conf) throws IOException {
        addCacheArchive(archive.toUri(), conf);
    }

    public static URI[] getCacheArchives(Configuration conf) throws IOException {
        return CacheFiles.uris(conf, MRJobConfig.CACHE_ARCHIVES);
    }

    public static Path[] getLocalCacheArchives(Configuration conf) throws IOException {
        return CacheFiles.paths(conf, MRJobConfig.CACHE_LOCALARCHIVES);
    }

    public static void addFileToClassPath(Path file, Configuration conf) throws IOException {
        addCacheFile(file.toUri(), conf);
    }

    public static void createSymlink(Configuration conf) {}

    public static boolean getSymlink(Configuration conf) {
        return true;
    }

    public static void addFileToClassPath(Path file, Configuration conf, FileSystem fs)
        throws IOException {
        addFileToClassPath(file, conf);
    }

    public static URI[] getCacheFiles(Configuration conf) throws IOException {
        return CacheFiles.uris(conf, MRJobConfig.CACHE_FILES);
    }

    public static Path[] getLocalCacheFiles(Configuration conf) throws IOException {
        return CacheFiles.paths(conf, MRJobConfig.CACHE_LOCALFILES);
    }
}
