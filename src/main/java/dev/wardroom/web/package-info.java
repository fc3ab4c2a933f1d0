/**
 * Serves the web client, which Web Bundler builds from {@code src/main/resources/web}: its one page
 * at each of its addresses, and the headers that secure and cache it. Also serves the descriptions
 * of the API.
 */
package dev.wardroom.web;
