package example;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.Writable;

public class TextLongBean implements Writable {
  public String text;
  public long number;

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeUTF(text);
    out.writeLong(number);
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    text = in.readUTF();
    number = in.readLong();
  }

  @Override
  public String toString() {
    return text + "\t" + number;
  }
}
