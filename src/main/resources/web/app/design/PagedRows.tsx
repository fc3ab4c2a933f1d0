import type { ReactNode } from "react";
import type { PagedList } from "../client/useResource";
import type { After } from "../text/catalogue";
import { t } from "../text/messages";
import { Button } from "./Button";
import { Loaded } from "./States";

interface Props<T> {
  list: PagedList<T>;
  what: After<"loadFailed.">;
  label: string;
  empty: ReactNode;
  children(item: T): ReactNode;
}

/** A list from the server, a row for each item, that grows by a page at a time. */
export function PagedRows<T>({ list, what, label, empty, children }: Props<T>) {
  return (
    <>
      <Loaded resource={list} what={what}>
        {({ items }) =>
          items.length === 0 ? (
            empty
          ) : (
            <ul className="rows" aria-label={label}>
              {items.map(children)}
            </ul>
          )
        }
      </Loaded>
      <More list={list} />
    </>
  );
}

export function More({ list }: { list: PagedList<unknown> }) {
  if (!list.value?.next) return null;
  return (
    <Button look="quiet" aria-busy={list.loadingMore} onClick={list.loadMore}>
      {t("list.more")}
    </Button>
  );
}
