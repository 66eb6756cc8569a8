package org.apache.hadoop.fs;

import java.io.Closeable;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.util.Progressable;
import shufflescope.Files;
import shufflescope.ModelCluster;

/**
 * Every file system is the workspace, and behaves as Hadoop's local one. They differ only in their
 * addresses.
 */
public abstract class FileSystem extends Configured implements Closeable {

    public static final String FS_DEFAULT_NAME_KEY = "fs.defaultFS";
    public static final String DEFAULT_FS = "file:///";
    private static final Map<String, FileSystem> CACHE = new HashMap<>();

    private final String scheme;
    private final String authority;
    private Path workingDirectory;

    FileSystem(String scheme, String authority) {
        this.scheme = scheme;
        this.authority = authority;
        workingDirectory = new Path(scheme, authority, Files.workingFolder());
    }

    /** As in Hadoop, an instance keeps the configuration of the first to ask for it. */
    static FileSystem of(String scheme, String authority, Configuration conf) {
        boolean isLocal = scheme == null || scheme.equalsIgnoreCase("file");
        String address = isLocal ? DEFAULT_FS : scheme + "://" + authority;
        FileSystem fs = CACHE.get(address);
        if (fs == null) {
            fs = isLocal
                ? new LocalFileSystem()
                : new org.apache.hadoop.hdfs.DistributedFileSystem(scheme, authority);
            fs.setConf(conf);
            CACHE.put(address, fs);
        }
        return fs;
    }

    public static FileSystem get(Configuration conf) throws IOException {
        return getLocal(conf);
    }

    public static FileSystem get(URI uri, Configuration conf) throws IOException {
        return of(uri.getScheme(), uri.getAuthority(), conf);
    }

    public static FileSystem get(URI uri, Configuration conf, String user)
        throws IOException, InterruptedException {
        return get(uri, conf);
    }

    public static LocalFileSystem getLocal(Configuration conf) throws IOException {
        return (LocalFileSystem) of(null, null, conf);
    }

    public static FileSystem newInstance(Configuration conf) throws IOException {
        return get(conf);
    }

    public static FileSystem newInstance(URI uri, Configuration conf) throws IOException {
        return get(uri, conf);
    }

    public static FileSystem newInstance(URI uri, Configuration conf, String user)
        throws IOException, InterruptedException {
        return get(uri, conf);
    }

    public static URI getDefaultUri(Configuration conf) {
        return URI.create(conf.getTrimmed(FS_DEFAULT_NAME_KEY, DEFAULT_FS));
    }

    public static void setDefaultUri(Configuration conf, URI uri) {
        setDefaultUri(conf, uri.toString());
    }

    public static void setDefaultUri(Configuration conf, String uri) {
        conf.set(FS_DEFAULT_NAME_KEY, uri);
    }

    public static void closeAll() throws IOException {}

    public void close() throws IOException {}

    public String getScheme() {
        return scheme;
    }

    public URI getUri() {
        return URI.create(scheme + "://" + (authority == null ? "/" : authority));
    }

    public Path getWorkingDirectory() {
        return workingDirectory;
    }

    public void setWorkingDirectory(Path directory) {
        workingDirectory = makeQualified(directory);
    }

    public Path getHomeDirectory() {
        return new Path(scheme, authority, Files.workingFolder());
    }

    public Path makeQualified(Path path) {
        return path.qualified(scheme, authority, workingDirectory);
    }

    String locate(Path path) {
        return path.isAbsolute() ? path.location() : makeQualified(path).location();
    }

    public long getDefaultBlockSize() {
        if (ModelCluster.isUsed()) return ModelCluster.blockSize();
        return getConf().getLong("fs.local.block.size", 32 << 20);
    }

    public long getDefaultBlockSize(Path path) {
        return getDefaultBlockSize();
    }

    public short getDefaultReplication(Path path) {
        return 1;
    }

    public boolean setReplication(Path path, short replication) throws IOException {
        return true;
    }

    public void setVerifyChecksum(boolean verify) {}

    public void setWriteChecksum(boolean write) {}

    public boolean exists(Path path) throws IOException {
        return Files.length(locate(path)) != Files.NOTHING;
    }

    public boolean isDirectory(Path path) throws IOException {
        return Files.length(locate(path)) == Files.FOLDER;
    }

    public boolean isFile(Path path) throws IOException {
        return Files.length(locate(path)) >= 0;
    }

    public FileStatus getFileStatus(Path path) throws IOException {
        long length = Files.length(locate(path));
        if (length == Files.NOTHING) throw new FileNotFoundException(
            "File " + path + " does not exist"
        );
        boolean isFolder = length == Files.FOLDER;
        return new FileStatus(
            isFolder ? 0 : length,
            isFolder,
            isFolder && ModelCluster.isUsed() ? 0 : ModelCluster.replication(),
            getDefaultBlockSize(),
            0,
            makeQualified(path)
        );
    }

    public ContentSummary getContentSummary(Path path) throws IOException {
        ContentSummary summary = new ContentSummary();
        summary.add(this, getFileStatus(path));
        return summary;
    }

    public BlockLocation[] getFileBlockLocations(FileStatus file, long start, long length)
        throws IOException {
        if (file.getLen() <= start) return new BlockLocation[0];
        // The local file system reports a whole file as one block.
        long size = ModelCluster.isUsed() ? ModelCluster.blockSize() : file.getLen();
        long end = start + Math.min(Math.max(length, 1), file.getLen() - start);
        List<BlockLocation> blocks = new ArrayList<>();
        for (long offset = start - (start % size); offset < end; offset += size) {
            long bytes = Math.min(size, file.getLen() - offset);
            blocks.add(new BlockLocation(ModelCluster.hosts(file, offset), offset, bytes));
        }
        return blocks.toArray(new BlockLocation[0]);
    }

    public BlockLocation[] getFileBlockLocations(Path path, long start, long length)
        throws IOException {
        return getFileBlockLocations(getFileStatus(path), start, length);
    }

    public FileStatus[] listStatus(Path path) throws FileNotFoundException, IOException {
        return listStatus(path, (PathFilter) null);
    }

    public FileStatus[] listStatus(Path path, PathFilter filter)
        throws FileNotFoundException, IOException {
        return listStatus(new Path[] { path }, filter);
    }

    public FileStatus[] listStatus(Path[] paths) throws FileNotFoundException, IOException {
        return listStatus(paths, null);
    }

    public FileStatus[] listStatus(Path[] paths, PathFilter filter)
        throws FileNotFoundException, IOException {
        List<FileStatus> found = new ArrayList<>();
        for (Path path : paths) {
            FileStatus status = getFileStatus(path.noteIfMissing());
            if (status.isFile()) {
                if (filter == null || filter.accept(status.getPath())) found.add(status);
                continue;
            }
            for (String name : Files.list(locate(path))) {
                Path child = status.getPath().child(name);
                if (!isChecksum(name) && (filter == null || filter.accept(child))) found.add(
                    getFileStatus(child)
                );
            }
        }
        return found.toArray(new FileStatus[0]);
    }

    private static boolean isChecksum(String name) {
        return name.startsWith(".") && name.endsWith(".crc");
    }

    public RemoteIterator<FileStatus> listStatusIterator(Path path)
        throws FileNotFoundException, IOException {
        return new Listing<>(java.util.Arrays.asList(listStatus(path)));
    }

    public RemoteIterator<LocatedFileStatus> listLocatedStatus(Path path)
        throws FileNotFoundException, IOException {
        List<LocatedFileStatus> found = new ArrayList<>();
        for (FileStatus status : listStatus(path)) found.add(located(status));
        return new Listing<>(found);
    }

    public RemoteIterator<LocatedFileStatus> listFiles(Path path, boolean recursive)
        throws FileNotFoundException, IOException {
        List<LocatedFileStatus> found = new ArrayList<>();
        addFiles(path, recursive, found);
        return new Listing<>(found);
    }

    private void addFiles(Path path, boolean recursive, List<LocatedFileStatus> found) {
        for (FileStatus status : listStatus(path)) {
            if (status.isFile()) found.add(located(status));
            else if (recursive) addFiles(status.getPath(), true, found);
        }
    }

    private LocatedFileStatus located(FileStatus status) {
        return new LocatedFileStatus(
            status,
            status.isFile() ? getFileBlockLocations(status, 0, status.getLen()) : null
        );
    }

    public FileStatus[] globStatus(Path pattern) throws IOException {
        return globStatus(pattern, null);
    }

    /** Null for a plain path that is not there, or that the filter refuses. */
    public FileStatus[] globStatus(Path pattern, PathFilter filter) throws IOException {
        Path full = makeQualified(pattern);
        String[] matches = Files.glob(full.location());
        if (matches == null) return null;
        List<FileStatus> found = new ArrayList<>();
        for (String match : matches) {
            Path path = new Path(full, "/").child(match);
            if (!isChecksum(path.getName()) && (filter == null || filter.accept(path))) {
                found.add(getFileStatus(path));
            }
        }
        boolean isPlain = matches.length == 1 && matches[0].equals(full.location());
        return isPlain && found.isEmpty() ? null : found.toArray(new FileStatus[0]);
    }

    public FSDataInputStream open(Path path) throws IOException {
        if (isDirectory(path)) throw new FileNotFoundException(locate(path) + " (Is a directory)");
        Files.noteIfMissing(locate(path));
        Files.Input in = Files.open(locate(path));
        if (in == null) throw new FileNotFoundException("File " + path + " does not exist");
        return new FSDataInputStream(in);
    }

    public FSDataInputStream open(Path path, int bufferSize) throws IOException {
        return open(path);
    }

    public FutureDataInputStreamBuilder openFile(Path path)
        throws IOException, UnsupportedOperationException {
        return new Opening(this, path);
    }

    public FSDataOutputStream create(Path path) throws IOException {
        return create(path, true);
    }

    public FSDataOutputStream create(Path path, boolean overwrite) throws IOException {
        if (!overwrite && exists(path)) throw new FileAlreadyExistsException(
            "File already exists: " + path
        );
        return write(path, false);
    }

    public FSDataOutputStream create(Path path, Progressable progress) throws IOException {
        return create(path);
    }

    public FSDataOutputStream create(Path path, short replication) throws IOException {
        return create(path);
    }

    public FSDataOutputStream create(Path path, boolean overwrite, int bufferSize)
        throws IOException {
        return create(path, overwrite);
    }

    public FSDataOutputStream create(
        Path path,
        boolean overwrite,
        int bufferSize,
        Progressable progress
    ) throws IOException {
        return create(path, overwrite);
    }

    public FSDataOutputStream create(
        Path path,
        boolean overwrite,
        int bufferSize,
        short replication,
        long blockSize
    ) throws IOException {
        return create(path, overwrite);
    }

    public boolean createNewFile(Path path) throws IOException {
        if (exists(path)) return false;
        create(path).close();
        return true;
    }

    /** Hadoop's local file system refuses this, but programs that call it were written for HDFS. */
    public FSDataOutputStream append(Path path) throws IOException {
        getFileStatus(path);
        return write(path, true);
    }

    private FSDataOutputStream write(Path path, boolean append) {
        if (isDirectory(path)) throw new FileNotFoundException(locate(path) + " (Is a directory)");
        Object file = Files.createFile(locate(path), append, true);
        if (file == null) throw new IOException("Mkdirs failed to create " + path.getParent());
        return new FSDataOutputStream(new Files.Output(file));
    }

    public boolean mkdirs(Path path) throws IOException {
        if (isFile(path)) throw new FileAlreadyExistsException(
            "Destination exists and is not a directory: " + locate(path)
        );
        return isDirectory(path) || Files.mkdirs(locate(path));
    }

    public boolean delete(Path path) throws IOException {
        return delete(path, true);
    }

    public boolean delete(Path path, boolean recursive) throws IOException {
        if (!recursive && isDirectory(path) && listStatus(path).length > 0) {
            throw new IOException("Directory " + locate(path) + " is not empty");
        }
        return Files.delete(locate(path));
    }

    /** The path goes when the program ends. */
    public boolean deleteOnExit(Path path) throws IOException {
        if (!exists(path)) return false;
        Files.deleteOnExit(locate(path));
        return true;
    }

    public boolean rename(Path source, Path target) throws IOException {
        FileStatus status = getFileStatus(source);
        if (isDirectory(target) && (status.isFile() || listStatus(target).length > 0)) {
            target = target.child(source.getName());
        }
        return Files.rename(locate(source), locate(target));
    }

    public void copyFromLocalFile(Path source, Path target) throws IOException {
        copyFromLocalFile(false, true, source, target);
    }

    public void copyFromLocalFile(boolean deleteSource, Path source, Path target)
        throws IOException {
        copyFromLocalFile(deleteSource, true, source, target);
    }

    public void copyFromLocalFile(boolean deleteSource, boolean overwrite, Path source, Path target)
        throws IOException {
        FileUtil.copy(
            getLocal(getConf()),
            source,
            this,
            target,
            deleteSource,
            overwrite,
            getConf()
        );
    }

    public void moveFromLocalFile(Path source, Path target) throws IOException {
        copyFromLocalFile(true, source, target);
    }

    public void copyToLocalFile(Path source, Path target) throws IOException {
        copyToLocalFile(false, source, target);
    }

    public void copyToLocalFile(boolean deleteSource, Path source, Path target) throws IOException {
        FileUtil.copy(this, source, getLocal(getConf()), target, deleteSource, getConf());
    }

    public void copyToLocalFile(boolean deleteSource, Path source, Path target, boolean raw)
        throws IOException {
        copyToLocalFile(deleteSource, source, target);
    }

    public void moveToLocalFile(Path source, Path target) throws IOException {
        copyToLocalFile(true, source, target);
    }
}
