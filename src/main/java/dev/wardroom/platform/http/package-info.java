/** What all HTTP routes share: origin and proxy checks, problem documents, paging and downloads. */
@NullMarked
package dev.wardroom.platform.http;

import org.jspecify.annotations.NullMarked;
