package org.apache.hadoop.mapreduce;

import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.apache.hadoop.mapreduce.lib.partition.HashPartitioner;
import org.apache.hadoop.security.Credentials;
import shufflescope.CacheFiles;

/** All its answers come from the configuration. */
public interface JobContext extends MRJobConfig {
    Configuration getConfiguration();
    JobID getJobID();

    private JobConf jobConf() {
        return JobConf.of(getConfiguration());
    }

    private Class part(String property, Class<?> stock) {
        return getConfiguration().getClass(property, stock);
    }

    default String getJobName() {
        return jobConf().getJobName();
    }

    default String getJar() {
        return jobConf().getJar();
    }

    default String getUser() {
        return jobConf().getUser();
    }

    default int getNumReduceTasks() {
        return jobConf().getNumReduceTasks();
    }

    default int getMaxMapAttempts() {
        return jobConf().getMaxMapAttempts();
    }

    default int getMaxReduceAttempts() {
        return jobConf().getMaxReduceAttempts();
    }

    default Path getWorkingDirectory() throws IOException {
        return jobConf().getWorkingDirectory();
    }

    default Class<?> getOutputKeyClass() {
        return jobConf().getOutputKeyClass();
    }

    default Class<?> getOutputValueClass() {
        return jobConf().getOutputValueClass();
    }

    default Class<?> getMapOutputKeyClass() {
        return jobConf().getMapOutputKeyClass();
    }

    default Class<?> getMapOutputValueClass() {
        return jobConf().getMapOutputValueClass();
    }

    default RawComparator<?> getSortComparator() {
        return jobConf().getOutputKeyComparator();
    }

    default RawComparator<?> getGroupingComparator() {
        return jobConf().getOutputValueGroupingComparator();
    }

    default RawComparator<?> getCombinerKeyGroupingComparator() {
        return jobConf().getCombinerKeyGroupingComparator();
    }

    default URI[] getCacheFiles() throws IOException {
        return CacheFiles.uris(getConfiguration(), CACHE_FILES);
    }

    default URI[] getCacheArchives() throws IOException {
        return CacheFiles.uris(getConfiguration(), CACHE_ARCHIVES);
    }

    default Path[] getLocalCacheFiles() throws IOException {
        return CacheFiles.paths(getConfiguration(), CACHE_LOCALFILES);
    }

    default Path[] getLocalCacheArchives() throws IOException {
        return CacheFiles.paths(getConfiguration(), CACHE_LOCALARCHIVES);
    }

    default Credentials getCredentials() {
        return new Credentials();
    }

    default boolean getSymlink() {
        return true;
    }

    default Class<? extends InputFormat<?, ?>> getInputFormatClass() throws ClassNotFoundException {
        return part(INPUT_FORMAT_CLASS_ATTR, TextInputFormat.class);
    }

    default Class<? extends Mapper<?, ?, ?, ?>> getMapperClass() throws ClassNotFoundException {
        return part(MAP_CLASS_ATTR, Mapper.class);
    }

    default Class<? extends Partitioner<?, ?>> getPartitionerClass() throws ClassNotFoundException {
        return part(PARTITIONER_CLASS_ATTR, HashPartitioner.class);
    }

    default Class<? extends Reducer<?, ?, ?, ?>> getCombinerClass() throws ClassNotFoundException {
        return part(COMBINE_CLASS_ATTR, null);
    }

    default Class<? extends Reducer<?, ?, ?, ?>> getReducerClass() throws ClassNotFoundException {
        return part(REDUCE_CLASS_ATTR, Reducer.class);
    }

    default Class<? extends OutputFormat<?, ?>> getOutputFormatClass()
        throws ClassNotFoundException {
        return part(OUTPUT_FORMAT_CLASS_ATTR, TextOutputFormat.class);
    }
}
