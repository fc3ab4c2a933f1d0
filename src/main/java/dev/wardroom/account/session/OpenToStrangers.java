package dev.wardroom.account.session;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a {@code @PermitAll} route that needs no login even on a server for members only. It must
 * tell nothing about players or games, except to a caller who shows a secret of their own.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE})
public @interface OpenToStrangers {}
