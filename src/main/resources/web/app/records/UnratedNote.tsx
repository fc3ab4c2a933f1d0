import type { MatchSummary } from "../protocol/values";
import { isDiscounted, unratedText } from "./matchWords";

/** Says why a match counted for less than its terms and its ending suggest, if it did. */
export function UnratedNote({ match }: { match: MatchSummary }) {
  return isDiscounted(match) && <p className="aside">{unratedText(match)}</p>;
}
