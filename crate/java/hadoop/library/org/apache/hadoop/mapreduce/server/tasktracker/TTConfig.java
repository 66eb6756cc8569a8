package org.apache.hadoop.mapreduce.server.tasktracker;

import org.apache.hadoop.mapreduce.MRConfig;

public interface TTConfig extends MRConfig {
    String TT_MAP_SLOTS = "mapreduce.tasktracker.map.tasks.maximum";
}
