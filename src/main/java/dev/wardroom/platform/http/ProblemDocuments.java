package dev.wardroom.platform.http;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import dev.wardroom.platform.Json;
import dev.wardroom.platform.Meters;
import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Failures;
import dev.wardroom.platform.error.JsonType;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.rules.Explanation.Term;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.vertx.core.http.HttpClosedException;
import io.vertx.core.http.HttpServerResponse;
import jakarta.validation.ConstraintViolation;
import jakarta.validation.ConstraintViolationException;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Pattern;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import java.io.CharConversionException;
import java.io.IOException;
import java.lang.annotation.Annotation;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;
import org.jspecify.annotations.Nullable;

/** Answers every failed request with an RFC 9457 problem document. */
public final class ProblemDocuments {
  private static final String MEDIA_TYPE = "application/problem+json";

  /** Answers a request that is refused before it reaches a resource. */
  public static void send(Problem problem, HttpServerResponse response) {
    Meters.refused(problem);
    headers(problem).forEach(response::putHeader);
    response.setStatusCode(problem.status()).end(body(problem));
  }

  /** Builds the last response of a connection that is being closed, perhaps in mid-request. */
  public static FullHttpResponse closingResponse(Problem problem) {
    Meters.refused(problem);
    FullHttpResponse response =
        new DefaultFullHttpResponse(
            HttpVersion.HTTP_1_1,
            HttpResponseStatus.valueOf(problem.status()),
            Unpooled.copiedBuffer(body(problem), StandardCharsets.UTF_8));
    headers(problem).forEach(response.headers()::set);
    HttpUtil.setContentLength(response, response.content().readableBytes());
    HttpUtil.setKeepAlive(response, false);
    return response;
  }

  @ServerExceptionMapper
  Response any(Throwable failure) {
    Throwable cause = Failures.rootOf(failure);
    if (cause instanceof CharConversionException) {
      return respond(
          new Problem(ErrorCode.MALFORMED_JSON, "not-utf8", "The body is not text in UTF-8."));
    }
    // The client has disconnected, or its body was cut off as too long. Nobody reads this response.
    if (cause instanceof HttpClosedException || failure instanceof IOException) {
      return respond(
          new Problem(
              ErrorCode.BAD_VALUE, "incomplete-body", "The request's body did not arrive whole."));
    }
    return respond(Failures.explain(failure));
  }

  @ServerExceptionMapper
  Response fromFramework(WebApplicationException failure) {
    if (Failures.rootOf(failure) instanceof JsonProcessingException json) {
      return unreadable(json);
    }
    return respond(
        switch (failure.getResponse().getStatus()) {
          case 404 -> new Problem(ErrorCode.NOT_FOUND, "no-such-route", "There is no such route.");
          case 405 ->
              new Problem(
                  ErrorCode.METHOD_NOT_ALLOWED,
                  "other-method",
                  "This route does not take that method.");
          case 406 ->
              new Problem(
                  ErrorCode.NOT_ACCEPTABLE,
                  "accept-header",
                  "This route cannot answer as the Accept header asks.");
          case 413 -> new Problem(ErrorCode.TOO_LARGE, "body", "The request's body is too large.");
          case 415 ->
              new Problem(
                  ErrorCode.UNSUPPORTED_MEDIA_TYPE,
                  "not-json",
                  "Send the body with Content-Type: application/json.");
          case 400 ->
              new Problem(
                  ErrorCode.BAD_VALUE,
                  "unreadable-request",
                  "The request's headers or body cannot be read.");
          default -> Failures.explain(failure);
        });
  }

  @ServerExceptionMapper
  Response unreadable(JsonProcessingException failure) {
    return respond(Problem.malformedJson(failure));
  }

  @ServerExceptionMapper
  Response mismatched(MismatchedInputException failure) {
    String field = failure.getPath().isEmpty() ? null : failure.getPath().get(0).getFieldName();
    return respond(
        field == null
            ? new Problem(
                ErrorCode.MALFORMED_JSON, "body-not-an-object", "The body must be one JSON object.")
            : wrongType(field, failure.getTargetType()));
  }

  @ServerExceptionMapper
  Response invalid(ConstraintViolationException failure) {
    ConstraintViolation<?> first =
        Collections.min(
            failure.getConstraintViolations(),
            Comparator.comparing(each -> each.getPropertyPath().toString()));
    String path = first.getPropertyPath().toString();
    String field = path.substring(path.lastIndexOf('.') + 1);
    return respond(
        first.getInvalidValue() == null ? Problem.missingField(field) : badValue(field, first));
  }

  private static Problem wrongType(String field, @Nullable Class<?> expected) {
    return expected == String.class
        ? JsonType.STRING.expectedIn(field)
        : new Problem(ErrorCode.WRONG_TYPE, "other-type", "\"{field}\" has the wrong type.", field);
  }

  private static Problem badValue(String field, ConstraintViolation<?> violation) {
    Annotation constraint = violation.getConstraintDescriptor().getAnnotation();
    if (constraint instanceof Min min) {
      return new Problem(
          ErrorCode.BAD_VALUE,
          "below-minimum",
          "\"{field}\" must be greater than or equal to {min}.",
          field,
          min.value());
    }
    if (constraint instanceof Max max) {
      return new Problem(
          ErrorCode.BAD_VALUE,
          "above-maximum",
          "\"{field}\" must be less than or equal to {max}.",
          field,
          max.value());
    }
    String rule =
        constraint instanceof Pattern pattern
            ? pattern.regexp()
            : constraint.annotationType().getSimpleName();
    return new Problem(
        ErrorCode.BAD_VALUE,
        "breaks-constraint",
        "\"{field}\" {constraint}.",
        field,
        new Term(rule, violation.getMessage()));
  }

  /** Builds the response of an exception mapper. */
  public static Response respond(Problem problem) {
    Meters.refused(problem);
    Response.ResponseBuilder response = Response.status(problem.status()).entity(body(problem));
    headers(problem).forEach(response::header);
    return response.build();
  }

  private static Map<String, String> headers(Problem problem) {
    Map<String, String> headers = new HashMap<>(Map.of("Content-Type", MEDIA_TYPE));
    problem
        .retryAfter()
        .ifPresent(
            wait -> headers.put("Retry-After", Long.toString(wait.plusMillis(999).toSeconds())));
    if (problem.status() == 401) {
      headers.put("WWW-Authenticate", "Bearer");
    }
    return headers;
  }

  private static String body(Problem problem) {
    Map<String, Object> body = new LinkedHashMap<>();
    body.put("type", "about:blank");
    body.put("title", HttpResponseStatus.valueOf(problem.status()).reasonPhrase());
    body.put("status", problem.status());
    body.put("detail", problem.message());
    body.put("code", problem.code());
    body.putAll(problem.details());
    return Json.write(body);
  }
}
