package org.apache.hadoop;

public class HadoopIllegalArgumentException extends IllegalArgumentException {

    public HadoopIllegalArgumentException(String message) {
        super(message);
    }
}
