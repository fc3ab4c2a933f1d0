import type { RatingPoint } from "../protocol/values";
import { ratingText } from "../rules/words";
import { dateText } from "../text/format";
import { t } from "../text/messages";

const STEPS = [10, 25, 50, 100, 250, 500, 1000];
const MOST_BANDS = 4;
const FIRST_RATING = 1500;

/** Round ratings that enclose the given ones, highest first. */
function gridLines(ratings: readonly number[]): number[] {
  const [least, most] = [Math.min(...ratings) - 1, Math.max(...ratings) + 1];
  const step = STEPS.find((each) => (most - least) / each < MOST_BANDS) ?? 1000;
  const [bottom, top] = [Math.floor(least / step), Math.ceil(most / step)];
  return Array.from({ length: top - bottom + 1 }, (_, line) => (top - line) * step);
}

/** The rating after each game. Places are percentages, so that it stretches and its text does not. */
export function RatingChart({
  games,
  fromStart,
}: {
  games: readonly RatingPoint[];
  fromStart: boolean;
}) {
  const points =
    fromStart && games[0] ? [{ at: games[0].at - 1, rating: FIRST_RATING }, ...games] : games;
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return null;
  const lines = gridLines(points.map((point) => point.rating));
  const [top, bottom] = [Math.max(...lines), Math.min(...lines)];
  const y = (rating: number) => ((top - rating) / (top - bottom)) * 100;
  const x = (index: number) => (index / Math.max(1, points.length - 1)) * 100;
  const course = points.map((point, index) => `${x(index)},${y(point.rating)}`).join(" ");
  const summary = t("rating.chart", {
    count: games.length,
    from: ratingText(first.rating),
    to: ratingText(last.rating),
  });
  return (
    <figure className="rating-chart">
      <svg role="img" aria-label={summary}>
        {lines.map((rating) => (
          <g key={rating}>
            <line x2="100%" y1={`${y(rating)}%`} y2={`${y(rating)}%`} />
            <text x="-8" y={`${y(rating)}%`} dy="4">
              {rating}
            </text>
          </g>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`${x(0)},100 ${course} ${x(points.length - 1)},100`} />
          <polyline points={course} vectorEffect="non-scaling-stroke" />
        </svg>
        {points.map((point, index) => (
          <circle
            key={point.at}
            cx={`${x(index)}%`}
            cy={`${y(point.rating)}%`}
            r={point === last ? 5 : 2.5}
          >
            <title>
              {t("rating.point", { rating: ratingText(point.rating), date: dateText(point.at) })}
            </title>
          </circle>
        ))}
      </svg>
      <figcaption className="cluster spread aside">
        <span>{dateText(first.at)}</span>
        <span>{dateText(last.at)}</span>
      </figcaption>
    </figure>
  );
}
