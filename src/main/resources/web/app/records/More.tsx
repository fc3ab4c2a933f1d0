import type { PagedList } from "../client/useResource";
import { Button } from "../design/Button";

export function More({ list }: { list: PagedList<unknown> }) {
  if (!list.value?.next) return null;
  return (
    <Button look="quiet" aria-busy={list.loadingMore} onClick={list.loadMore}>
      Show more
    </Button>
  );
}
