/** What all HTTP routes share: the gate in front of them, problem documents and paging. */
@NullMarked
package dev.wardroom.platform.http;

import org.jspecify.annotations.NullMarked;
