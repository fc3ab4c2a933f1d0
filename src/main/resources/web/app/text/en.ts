/**
 * Every text of the client, in English. "Adding a message" in docs/architecture.md explains the
 * syntax. The compiler reads each message's parameters from this file.
 */
export const en = {
  // The locale by which Intl formats numbers, dates and lists, and picks plural forms.
  locale: "en-GB",

  // Words that many screens use
  "common.cancel": "Cancel",
  "common.dismiss": "Dismiss",

  // Units
  "duration.seconds": "{count} s",
  "duration.minutes": "{count} min",

  // Refusals
} as const;
