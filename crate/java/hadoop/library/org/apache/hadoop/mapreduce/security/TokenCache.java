package org.apache.hadoop.mapreduce.security;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.security.Credentials;

public class TokenCache {

    /** With security off there are none to get. */
    public static void obtainTokensForNamenodes(
        Credentials credentials,
        Path[] paths,
        Configuration conf
    ) throws IOException {}
}
