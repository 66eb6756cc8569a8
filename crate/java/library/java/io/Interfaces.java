package java.io;

public interface Closeable extends AutoCloseable {
    void close() throws IOException;
}

public interface Flushable {
    void flush() throws IOException;
}

public interface DataInput {
    void readFully(byte[] bytes) throws IOException;
    void readFully(byte[] bytes, int offset, int length) throws IOException;
    int skipBytes(int count) throws IOException;
    boolean readBoolean() throws IOException;
    byte readByte() throws IOException;
    int readUnsignedByte() throws IOException;
    short readShort() throws IOException;
    int readUnsignedShort() throws IOException;
    char readChar() throws IOException;
    int readInt() throws IOException;
    long readLong() throws IOException;
    float readFloat() throws IOException;
    double readDouble() throws IOException;
    String readLine() throws IOException;
    String readUTF() throws IOException;
}

public interface DataOutput {
    void write(int b) throws IOException;
    void write(byte[] bytes) throws IOException;
    void write(byte[] bytes, int offset, int length) throws IOException;
    void writeBoolean(boolean value) throws IOException;
    void writeByte(int value) throws IOException;
    void writeShort(int value) throws IOException;
    void writeChar(int value) throws IOException;
    void writeInt(int value) throws IOException;
    void writeLong(long value) throws IOException;
    void writeFloat(float value) throws IOException;
    void writeDouble(double value) throws IOException;
    void writeBytes(String text) throws IOException;
    void writeChars(String text) throws IOException;
    void writeUTF(String text) throws IOException;
}

public interface Serializable {}
