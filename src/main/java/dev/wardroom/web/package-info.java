/**
 * Serves the web client, which Web Bundler builds from {@code src/main/resources/web}, with its
 * security and cache headers. Also serves the OpenAPI and AsyncAPI documents.
 */
package dev.wardroom.web;
