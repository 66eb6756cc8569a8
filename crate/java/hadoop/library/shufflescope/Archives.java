package shufflescope;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;

/** Unpacks an archive of the distributed cache, whose kind is told by its name. */
final class Archives {

    private static final int ZIP_ENTRY = 0x02014b50;
    private static final int ZIP_END = 0x06054b50;
    private static final int STORED = 0;
    private static final int DEFLATED = 8;
    private static final byte[] GZIP_HEADER = { 0x1f, (byte) 0x8b, DEFLATED, 0, 0, 0, 0, 0, 0, 0 };
    private static final int TAR_BLOCK = 512;

    private final FileSystem fs;
    private final Path folder;

    private Archives(FileSystem fs, Path folder) {
        this.fs = fs;
        this.folder = folder;
    }

    /** A file that is no archive is copied as it is. */
    static void unpack(FileSystem fs, Path archive, Path target) throws IOException {
        String name = archive.getName().toLowerCase();
        Archives into = new Archives(fs, target);
        try (InputStream in = fs.open(archive)) {
            if (name.endsWith(".zip") || name.endsWith(".jar")) into.unzip(in.readAllBytes());
            else if (name.endsWith(".tar.gz") || name.endsWith(".tgz")) into.untar(
                new GZIPInputStream(in)
            );
            else if (name.endsWith(".tar")) into.untar(in);
            else IOUtils.copyBytes(in, fs.create(target), 1 << 16, true);
        } catch (IndexOutOfBoundsException | NumberFormatException damage) {
            throw new IOException("The archive " + archive + " is damaged", damage);
        }
    }

    /** Goes by the list at the end of the file, where each entry has its sizes. */
    private void unzip(byte[] bytes) throws IOException {
        fs.mkdirs(folder);
        ByteBuffer zip = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int end = bytes.length - 22;
        while (zip.getInt(end) != ZIP_END) end--;
        if (zip.getInt(end + 16) == -1) throw Unsupported.stop("a ZIP64 archive");
        for (int entry = zip.getInt(end + 16); zip.getInt(entry) == ZIP_ENTRY; ) {
            int nameLength = zip.getChar(entry + 28),
                header = zip.getInt(entry + 42);
            int start = header + 30 + zip.getChar(header + 26) + zip.getChar(header + 28);
            String name = new String(bytes, entry + 46, nameLength, "UTF-8");
            int method = zip.getChar(entry + 10),
                length = zip.getInt(entry + 20);
            if (length < 0 || (method != STORED && method != DEFLATED)) throw Unsupported.stop(
                "the compression of " + name + " in an archive"
            );

            // With a header, its checksum and its size, a deflated entry is a gzip stream.
            ByteArrayOutputStream packed = new ByteArrayOutputStream();
            if (method == DEFLATED) packed.write(GZIP_HEADER);
            packed.write(bytes, start, length);
            if (method == DEFLATED) {
                packed.write(bytes, entry + 16, 4);
                packed.write(bytes, entry + 24, 4);
            }
            InputStream in = new ByteArrayInputStream(packed.toByteArray());
            // As in Hadoop, an empty folder is lost.
            if (!name.endsWith("/")) write(
                name,
                (method == DEFLATED ? new GZIPInputStream(in) : in).readAllBytes()
            );
            entry += 46 + nameLength + zip.getChar(entry + 30) + zip.getChar(entry + 32);
        }
    }

    private void untar(InputStream in) throws IOException {
        fs.mkdirs(folder);
        String longName = null;
        for (byte[] header; (header = in.readNBytes(TAR_BLOCK)).length > 0 && header[0] != 0; ) {
            int size = Integer.parseInt(text(header, 124, 12).trim(), 8);
            byte[] content = in.readNBytes(size);
            if (content.length < size) throw new EOFException("Unexpected end of a tar archive");
            in.readNBytes(-size & (TAR_BLOCK - 1));
            String prefix = text(header, 257, 6).equals("ustar") ? text(header, 345, 155) : "";
            String name =
                longName != null
                    ? longName
                    : (prefix.isEmpty() ? "" : prefix + "/") + text(header, 0, 100);
            longName = null;
            switch (header[156]) {
                case 0, '0' -> write(name, content);
                case '5' -> fs.mkdirs(place(name));
                // GNU and POSIX each have an entry that gives the next one a longer name.
                case 'L' -> longName = text(content, 0, size);
                case 'x', 'g' -> {
                    Matcher path = Pattern.compile("(?m)^\\d+ path=(.*)").matcher(
                        text(content, 0, size)
                    );
                    if (path.find()) longName = path.group(1);
                }
                default -> throw Unsupported.stop(
                    "the link or special file " + name + " in an archive"
                );
            }
        }
    }

    /** A field ends at its first zero. */
    private static String text(byte[] bytes, int start, int most) {
        int length = 0;
        while (length < most && bytes[start + length] != 0) length++;
        return new String(bytes, start, length, "UTF-8");
    }

    private void write(String name, byte[] content) throws IOException {
        try (OutputStream out = fs.create(place(name))) {
            out.write(content);
        }
    }

    private Path place(String name) throws IOException {
        Path place = folder.child(name.replace('\\', '/'));
        if (!(place + "/").startsWith(folder + "/")) throw new IOException(
            "expanding " + name + " would create file outside of " + folder
        );
        return place;
    }
}
