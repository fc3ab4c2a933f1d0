/** Players' names: which are allowed, which count as the same, and the generated ones. */
@NullMarked
package dev.wardroom.account.name;

import org.jspecify.annotations.NullMarked;
