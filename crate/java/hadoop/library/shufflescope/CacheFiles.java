package shufflescope;

import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.util.StringUtils;

/**
 * The distributed cache. While the job runs, each file has a link in the working folder. A plain
 * file is not copied, and an archive is unpacked into a hidden folder.
 */
public final class CacheFiles {

    /** Takes in the options -files and -archives, and checks that every file is there. */
    static void qualify(Configuration conf) throws IOException {
        qualify(conf, MRJobConfig.CACHE_FILES, "tmpfiles");
        qualify(conf, MRJobConfig.CACHE_ARCHIVES, "tmparchives");
    }

    private static void qualify(Configuration conf, String property, String option)
        throws IOException {
        for (String file : conf.getStringCollection(option)) add(conf, property, file);
        for (String file : conf.getStringCollection(property)) {
            Path path = pathOf(file);
            path.getFileSystem(conf).getFileStatus(path.noteIfMissing());
        }
    }

    static void add(Configuration conf, String property, Object uri) {
        String others = conf.get(property);
        conf.set(property, others == null ? uri.toString() : others + "," + uri);
    }

    static void set(Configuration conf, String property, URI[] uris) {
        conf.unset(property);
        for (URI uri : uris) add(conf, property, uri);
    }

    static void unpackArchives(Configuration conf, JobID job) throws IOException {
        String[] archives = conf.getStrings(MRJobConfig.CACHE_ARCHIVES);
        if (archives != null) unpack(archives, conf, job);
    }

    private static void unpack(String[] archives, Configuration conf, JobID job)
        throws IOException {
        FileSystem fs = FileSystem.getLocal(conf);
        // In case the program ends before the job does.
        Files.deleteOnExit(folderOf(job));
        for (int i = 0; i < archives.length; i++) {
            Path archive = new Path(pathOf(archives[i]).location());
            Path target = fs.makeQualified(new Path(folderOf(job) + "/" + i, archive.getName()));
            Archives.unpack(fs, archive, target);
            archives[i] = target.location();
        }
        conf.setStrings(MRJobConfig.CACHE_LOCALARCHIVES, archives);
    }

    private static String folderOf(JobID job) {
        return ".archives-" + job;
    }

    static void link(Configuration conf) throws IOException {
        String[] archives = conf.getStrings(MRJobConfig.CACHE_ARCHIVES);
        for (int i = 0; archives != null && i < archives.length; i++) link(
            archives[i],
            conf.getStrings(MRJobConfig.CACHE_LOCALARCHIVES)[i]
        );

        String[] files = conf.getStrings(MRJobConfig.CACHE_FILES);
        if (files == null) return;
        for (int i = 0; i < files.length; i++) {
            Path path = pathOf(files[i]);
            link(files[i], path.location());
            files[i] = path.getFileSystem(conf).makeQualified(path).location();
        }
        conf.setStrings(MRJobConfig.CACHE_LOCALFILES, files);
    }

    private static void link(String uri, String target) {
        String name = URI.create(uri).getFragment();
        Files.link(name == null ? pathOf(uri).getName() : name, target);
    }

    static void release(Configuration conf, JobID job) {
        Files.unlinkAll();
        if (conf.get(MRJobConfig.CACHE_ARCHIVES) != null) Files.delete(folderOf(job));
    }

    static URI[] uris(Configuration conf, String property) {
        return StringUtils.stringToURI(conf.getStrings(property));
    }

    static Path[] paths(Configuration conf, String property) {
        return StringUtils.stringToPath(conf.getStrings(property));
    }

    private static Path pathOf(String file) {
        URI uri = URI.create(file);
        return new Path(uri.getScheme(), uri.getAuthority(), uri.getPath());
    }
}
