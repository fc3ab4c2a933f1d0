/**
 * The ways into a server whose registration is not open: sign-up codes, and accounts made from a
 * list of names, each with a code for its first login.
 */
@NullMarked
package dev.wardroom.signup;

import org.jspecify.annotations.NullMarked;
