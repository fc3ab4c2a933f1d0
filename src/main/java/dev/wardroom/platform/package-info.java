/**
 * Basics that every feature uses: settings, JSON, ids, metrics and socket frames. The sub-packages
 * hold the rest of the infrastructure. Nothing here depends on a feature.
 */
@NullMarked
package dev.wardroom.platform;

import org.jspecify.annotations.NullMarked;
