package dev.wardroom.account;

/** What accounts need to know of the reports on players, which a feature above them keeps. */
public interface OpenReports {
  boolean anyOn(String playerId);

  /** Makes the open reports on a deleted player concern the account with which they came back. */
  void transfer(String deletedId, String playerId);
}
