/**
 * What all HTTP routes share: limits on connections and requests, problem documents, paging and
 * downloads.
 */
@NullMarked
package dev.wardroom.platform.http;

import org.jspecify.annotations.NullMarked;
