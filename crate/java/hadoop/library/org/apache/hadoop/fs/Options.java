package org.apache.hadoop.fs;

public final class Options {

    public static final class OpenFileOptions {

        private OpenFileOptions() {}

        public static final String FS_OPTION_OPENFILE = "fs.option.openfile.";
        public static final String FS_OPTION_OPENFILE_LENGTH = FS_OPTION_OPENFILE + "length";
        public static final String FS_OPTION_OPENFILE_SPLIT_START =
            FS_OPTION_OPENFILE + "split.start";
        public static final String FS_OPTION_OPENFILE_SPLIT_END = FS_OPTION_OPENFILE + "split.end";
        public static final String FS_OPTION_OPENFILE_BUFFER_SIZE =
            FS_OPTION_OPENFILE + "buffer.size";
        public static final String FS_OPTION_OPENFILE_READ_POLICY =
            FS_OPTION_OPENFILE + "read.policy";
        public static final String FS_OPTION_OPENFILE_READ_POLICY_ADAPTIVE = "adaptive";
        public static final String FS_OPTION_OPENFILE_READ_POLICY_DEFAULT = "default";
        public static final String FS_OPTION_OPENFILE_READ_POLICY_RANDOM = "random";
        public static final String FS_OPTION_OPENFILE_READ_POLICY_SEQUENTIAL = "sequential";
        public static final String FS_OPTION_OPENFILE_READ_POLICY_WHOLE_FILE = "whole-file";
    }
}
