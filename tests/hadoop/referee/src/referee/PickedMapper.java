package referee;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/** Every kind of mapper. */
public class PickedMapper extends Mapper<Writable, Text, Writable, Writable> {
  private final Picks picks = Picks.current;
  private final JsonNode pick = picks.json.get("mapper");
  private final Pattern pattern = Pattern.compile(pick.path("pattern").asText(""));
  private final Pattern filter = Pattern.compile(pick.path("filter").path("pattern").asText(""));
  private final boolean dropsMatches = pick.path("filter").path("kind").asText().equals("drop");

  @Override
  protected void setup(Context context) {
    Trace.current.split(context.getTaskAttemptID().getTaskID().getId(), context.getInputSplit());
  }

  @Override
  protected void map(Writable inputKey, Text text, Context context)
      throws IOException, InterruptedException {
    String line = text.toString();
    if (filter.matcher(line).find() == dropsMatches) {
      return;
    }
    switch (pick.get("kind").asText()) {
      case "words" -> {
        for (var words = new StringTokenizer(line); words.hasMoreTokens(); ) {
          emit(new Text(words.nextToken()), new IntWritable(1), context);
        }
      }
      case "lines" -> emit(text, NullWritable.get(), context);
      case "identity" -> emit(inputKey, text, context);
      case "fields" -> {
        if (!line.trim().isEmpty()) {
          Cells cells = new Cells(line, pick.path("separator").textValue());
          emitFields(field -> cells.get(field.get("column").asInt()), context);
        }
      }
      default -> {
        for (Matcher match = pattern.matcher(line); match.find(); ) {
          emitFields(field -> capture(match, field.get("group").asInt()), context);
        }
      }
    }
  }

  private static String capture(Matcher match, int group) {
    return match.group(group) == null ? "" : match.group(group);
  }

  private void emitFields(Function<JsonNode, String> cut, Context context)
      throws IOException, InterruptedException {
    Writable key = picks.key.parse(texts(pick.path("key"), cut, context), Bean.Key::new);
    JsonNode value = pick.path("value");
    emit(key, Shape.of(value).parse(texts(value, cut, context), Bean.Value::new), context);
  }

  private static List<String> texts(JsonNode fields, Function<JsonNode, String> cut, Context context)
      throws IOException, InterruptedException {
    List<String> texts = new ArrayList<>();
    for (JsonNode field : fields) {
      texts.add(
          switch (field.path("from").asText()) {
            case "line" -> context.getCurrentValue().toString();
            case "input-key" -> context.getCurrentKey().toString();
            case "file-name" -> fileName(context);
            default -> field.has("constant") ? field.get("constant").asText() : cut.apply(field);
          });
    }
    return texts;
  }

  /** A combined split names the file that it is in through the configuration. */
  private static String fileName(Context context) {
    if (context.getInputSplit() instanceof FileSplit split) {
      return split.getPath().getName();
    }
    return new Path(context.getConfiguration().get(MRJobConfig.MAP_INPUT_FILE)).getName();
  }

  private void emit(Writable key, Writable value, Context context)
      throws IOException, InterruptedException {
    if (picks.sumAndCount) {
      context.write(key, new Bean.Value().set(Shape.number(value).doubleValue(), 1L));
    } else {
      context.write(key, value);
    }
  }
}
