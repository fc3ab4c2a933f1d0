/** QR codes for links to this server's pages. */
@NullMarked
package dev.wardroom.qr;

import org.jspecify.annotations.NullMarked;
