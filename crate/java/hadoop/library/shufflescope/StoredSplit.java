package shufflescope;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.util.ReflectionUtils;

/** A split reaches its task as bytes, so the task sees only what write and readFields carry. */
final class StoredSplit {

    final Object original;
    final long length;
    private final DataOutputBuffer bytes = new DataOutputBuffer();

    StoredSplit(Object split) throws Exception {
        if (!(split instanceof Writable)) throw TaskAttempt.noSerializer(
            "Serializer.open(java.io.OutputStream)"
        );
        original = split;
        length =
            split instanceof InputSplit ? ((InputSplit) split).getLength() : OldApi.length(split);
        ((Writable) split).write(bytes);
    }

    String[] hosts() throws Exception {
        String[] hosts =
            original instanceof InputSplit
                ? ((InputSplit) original).getLocations()
                : ((org.apache.hadoop.mapred.InputSplit) original).getLocations();
        return hosts == null ? new String[0] : hosts;
    }

    Object read(Configuration conf) throws IOException {
        Writable split = (Writable) ReflectionUtils.newInstance(original.getClass(), conf);
        DataInputBuffer in = new DataInputBuffer();
        in.reset(bytes.getData(), bytes.getLength());
        split.readFields(in);
        return split;
    }
}
