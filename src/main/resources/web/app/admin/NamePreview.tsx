import { refusalText } from "../protocol/refusal";
import type { NameListPreview } from "../protocol/values";
import { listText, numberText } from "../text/format";
import { t } from "../text/messages";

const NONE = 0;

export function ColumnPicker({
  preview: { headings, columns },
  onChange,
}: {
  preview: NameListPreview;
  onChange(columns: number[]): void;
}) {
  const [first = NONE, second = NONE] = columns;
  const select = (label: string, value: number, choose: (column: number) => number[]) => (
    <label className="field">
      <span className="caption">{label}</span>
      <select
        className="input"
        value={value}
        onChange={(event) =>
          onChange(choose(Number(event.target.value)).filter((each) => each !== NONE))
        }
      >
        <option value={NONE}>{t("admin.names.noColumn")}</option>
        {headings
          .map((heading, index) => ({ heading, column: index + 1 }))
          .map(({ heading, column }) => (
            <option key={column} value={column}>
              {t("admin.names.column", { column, heading })}
            </option>
          ))}
      </select>
    </label>
  );
  return (
    <div className="pair">
      {select(t("admin.names.first"), first, (column) => [column, second])}
      {select(t("admin.names.second"), second, (column) => [first, column])}
    </div>
  );
}

export function Verdicts({ preview: { lines, skipped } }: { preview: NameListPreview }) {
  if (lines.length === 0)
    return (
      <p className="problem" role="alert">
        {t("admin.names.choose")}
      </p>
    );
  const renewed = lines.filter((each) => each.renewed).map((each) => each.name);
  return (
    <div className="stack" role="status">
      {lines.map(
        ({ line, name, refusal, detail }) =>
          refusal && (
            <p key={line} className="problem">
              {t("admin.names.bad", { line, name, cause: refusalText(refusal, detail ?? "") })}
            </p>
          ),
      )}
      <ul className="cluster" aria-label={t("admin.names.text")}>
        {lines.map(
          ({ line, name, refusal }) =>
            !refusal && (
              <li key={line} className="tag">
                <bdi>{name}</bdi>
              </li>
            ),
        )}
      </ul>
      {renewed.length > 0 && <p>{t("admin.names.renewed", { names: listText(renewed) })}</p>}
      {skipped.length > 0 && (
        <p className="aside">
          {t("admin.names.skipped", {
            lines: listText(skipped.map((line) => numberText(line))),
          })}
        </p>
      )}
    </div>
  );
}
