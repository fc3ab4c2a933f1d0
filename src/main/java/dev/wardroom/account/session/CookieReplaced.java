package dev.wardroom.account.session;

import java.util.List;

/**
 * A CDI event: a login has taken the place of a browser's earlier one. The earlier session stays
 * open, because a program may still use its token. Observers run in no transaction.
 *
 * @param tokenHashes those of the tokens that the browser had
 * @param playerId whose the browser is now
 */
public record CookieReplaced(List<String> tokenHashes, String playerId) {}
