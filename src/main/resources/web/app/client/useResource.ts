import { useCallback, useEffect, useState } from "react";
import { http } from "../protocol/http";
import { asRefusal, type Refusal } from "../protocol/refusal";
import { type ApiUrl, type Page, withQuery } from "../protocol/requests";
import { useTask } from "./useTask";

/** Loading while it has neither a value nor an error. */
export interface Resource<T> {
  value?: T;
  error?: Refusal;
  reload(): void;
}

const get = (route: string) => http<never>("GET", route);

/** Fetches a route of the API, and again whenever it changes. Null fetches nothing. */
export function useResource<T>(route: ApiUrl<T> | null): Resource<T> {
  return useAnswer<T>(get, route);
}

/**
 * The answer to a request, which is sent again whenever `input` changes. Null sends nothing. `ask`
 * must be the same function on every render.
 */
export function useAnswer<T>(
  ask: (input: string) => Promise<T>,
  input: string | null,
): Resource<T> {
  const [attempt, setAttempt] = useState(0);
  const [answer, setAnswer] = useState<{ key: string; value?: T; error?: Refusal }>();
  const key = `${attempt} ${input}`;

  useEffect(() => {
    if (input === null) return;
    let wanted = true;
    ask(input).then(
      (value) => wanted && setAnswer({ key, value }),
      (error) => wanted && setAnswer({ key, error: asRefusal(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [ask, input, key]);

  const reload = useCallback(() => setAttempt((count) => count + 1), []);
  return { ...(answer?.key === key && answer), reload };
}

export interface PagedList<T> extends Resource<Page<T>> {
  loadMore(): void;
  loadingMore: boolean;
}

/** A list that grows by a page at a time. */
export function usePagedList<T>(route: ApiUrl<Page<T>>, limit: number): PagedList<T> {
  const firstPage = withQuery(route, { limit });
  const first = useResource(firstPage);
  const [grown, setGrown] = useState<{ from: Page<T> | undefined; page: Page<T> }>();
  const [run, loadingMore] = useTask();
  const page = grown && grown.from === first.value ? grown.page : first.value;

  async function fetchNext(): Promise<void> {
    if (!page?.next) return;
    const more = await http<Page<T>>("GET", withQuery(firstPage, { after: page.next }));
    setGrown({ from: first.value, page: { ...more, items: [...page.items, ...more.items] } });
  }

  return { ...first, value: page, loadMore: () => run(fetchNext), loadingMore };
}
