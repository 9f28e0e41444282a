package io.voxray.io.presets;

import static io.voxray.io.support.FileErrors.quote;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import io.voxray.io.support.Numbers;
import java.io.IOException;

/** Typed values from a tree of JSON. A value of the wrong type is refused, not taken as 0. */
final class Json {
  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
          .build();

  private Json() {}

  static JsonNode parse(byte[] bytes) throws IOException {
    try {
      return MAPPER.readTree(bytes);
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation();
      String place =
          at == null ? "" : " at line %s, column %s".formatted(at.getLineNr(), at.getColumnNr());
      throw new IOException("is not valid JSON" + place, e);
    }
  }

  static double number(JsonNode owner, String key) throws IOException {
    return asNumber(key, required(owner, key));
  }

  static double number(JsonNode owner, String key, double absent) throws IOException {
    return owner.has(key) ? number(owner, key) : absent;
  }

  /** ParaView writes its flags as numbers. */
  static boolean flag(JsonNode owner, String key, boolean absent) throws IOException {
    JsonNode value = owner.path(key);
    return value.isBoolean() ? value.booleanValue() : number(owner, key, absent ? 1 : 0) != 0;
  }

  static double[] numbers(JsonNode owner, String key) throws IOException {
    JsonNode array = required(owner, key);
    if (!array.isArray()) {
      throw new IOException(quote(key) + " is not an array");
    }
    double[] numbers = new double[array.size()];
    for (int n = 0; n < numbers.length; n++) {
      numbers[n] = asNumber(key, array.get(n));
    }
    return numbers;
  }

  private static JsonNode required(JsonNode owner, String key) throws IOException {
    if (!owner.has(key)) {
      throw new IOException("the key " + quote(key) + " is missing");
    }
    return owner.get(key);
  }

  private static double asNumber(String key, JsonNode value) throws IOException {
    return value.isNumber() ? value.doubleValue() : Numbers.real(key, value.asText());
  }
}
