import type { ReactNode } from "react";
import { usePagedList } from "../client/useResource";
import { More } from "../design/PagedRows";
import { PlayerName } from "../design/PlayerName";
import { Loaded } from "../design/States";
import type { ApiUrl, Page } from "../protocol/requests";
import type { Player } from "../protocol/values";
import type { Labelled } from "../text/catalogue";
import { labelled, t } from "../text/messages";
import { rich } from "../text/rich";

const PAGE_SIZE = 25;
const MEDALS = 3;

export type Columns<T> = Labelled<(entry: T) => ReactNode>;

interface Props<T> {
  route: ApiUrl<Page<T>>;
  columns: Columns<T>;
  empty: ReactNode;
  /** How the board is ordered, in a line. */
  order: string;
  footnote: string;
}

/** A leaderboard, page by page, with the viewer's own row wherever it ranks. */
export function Standings<T extends { rank: number; player: Player }>({
  route,
  columns,
  empty,
  order,
  footnote,
}: Props<T>) {
  const list = usePagedList(route, PAGE_SIZE);

  const row = (entry: T, mine: boolean) => (
    <tr key={entry.player.id} className={mine ? "mine" : undefined}>
      <td>
        <span
          className={entry.rank <= MEDALS ? `rank stencil medal-${entry.rank}` : "rank stencil"}
        >
          {entry.rank}
        </span>
      </td>
      <th scope="row">
        {mine ? (
          rich("leaderboard.you", {
            player: <PlayerName player={entry.player} />,
            unseen: <span className="unseen" />,
          })
        ) : (
          <PlayerName player={entry.player} />
        )}
      </th>
      {labelled(columns).map(({ key, value }) => (
        <td key={key}>{value(entry)}</td>
      ))}
    </tr>
  );

  return (
    <div className="panel">
      <Loaded resource={list} what="leaderboard">
        {({ items, me }) =>
          items.length === 0 ? (
            empty
          ) : (
            <>
              <p className="aside">{order}</p>
              <table className="standings" aria-label={t("leaderboard.title")}>
                <thead>
                  <tr>
                    {labelled<unknown>({
                      "figure.rank": null,
                      "figure.player": null,
                      ...columns,
                    }).map(({ key, label }) => (
                      <th key={key} scope="col" className="caption">
                        {label}
                      </th>
                    ))}
                  </tr>
                </thead>
                <tbody>{items.map((entry) => row(entry, entry.player.id === me?.player.id))}</tbody>
                {me && !items.some((entry) => entry.player.id === me.player.id) && (
                  <tfoot>{row(me, true)}</tfoot>
                )}
              </table>
              <More list={list} />
              <p className="aside">{footnote}</p>
            </>
          )
        }
      </Loaded>
    </div>
  );
}
