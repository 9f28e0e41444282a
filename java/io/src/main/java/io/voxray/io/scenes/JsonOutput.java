package io.voxray.io.scenes;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import io.voxray.Rgb;
import io.voxray.Vec3;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;

/** Writes typed values as JSON, one key to a line. */
final class JsonOutput implements Closeable {
  interface Element<T> {
    void write(T element) throws IOException;
  }

  interface Field<T> {
    void write(String key, T value) throws IOException;
  }

  private final JsonGenerator json;

  JsonOutput(OutputStream out) throws IOException {
    Separators separators =
        Separators.createDefaultInstance()
            .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
            .withArrayValueSpacing(Separators.Spacing.AFTER);
    json = new JsonFactory().createGenerator(out);
    json.setPrettyPrinter(
        new DefaultPrettyPrinter(separators)
            .withObjectIndenter(new DefaultIndenter("  ", "\n"))
            .withArrayIndenter(DefaultPrettyPrinter.NopIndenter.instance));
  }

  void beginObject() throws IOException {
    json.writeStartObject();
  }

  void beginObject(String key) throws IOException {
    json.writeObjectFieldStart(key);
  }

  void endObject() throws IOException {
    json.writeEndObject();
  }

  void nullField(String key) throws IOException {
    json.writeNullField(key);
  }

  void field(String key, String text) throws IOException {
    json.writeStringField(key, text);
  }

  void field(String key, Enum<?> choice) throws IOException {
    field(key, JsonInput.name(choice));
  }

  void field(String key, Vec3 vector) throws IOException {
    json.writeFieldName(key);
    vector(vector);
  }

  void field(String key, Rgb color) throws IOException {
    array(key, color.red(), color.green(), color.blue());
  }

  void field(String key, boolean value) throws IOException {
    json.writeBooleanField(key, value);
  }

  <T> void optional(String key, Optional<T> value, Field<T> field) throws IOException {
    if (value.isPresent()) {
      field.write(key, value.get());
    }
  }

  void field(String key, double value) throws IOException {
    json.writeFieldName(key);
    number(value);
  }

  void array(String key, double... values) throws IOException {
    json.writeFieldName(key);
    numbers(values);
  }

  <T> void list(String key, List<T> elements, Element<T> element) throws IOException {
    json.writeArrayFieldStart(key);
    for (T each : elements) {
      element.write(each);
    }
    json.writeEndArray();
  }

  void choice(Enum<?> choice) throws IOException {
    json.writeString(JsonInput.name(choice));
  }

  void vector(Vec3 vector) throws IOException {
    numbers(vector.x(), vector.y(), vector.z());
  }

  void numbers(double... values) throws IOException {
    json.writeStartArray();
    for (double value : values) {
      number(value);
    }
    json.writeEndArray();
  }

  /** Whole numbers lose their ".0", which a negative zero needs to keep its sign. */
  private void number(double value) throws IOException {
    if (Double.compare(value, (int) value) == 0) {
      json.writeNumber((int) value);
    } else {
      json.writeNumber(value);
    }
  }

  @Override
  public void close() throws IOException {
    json.writeRaw('\n');
    json.close();
  }
}
