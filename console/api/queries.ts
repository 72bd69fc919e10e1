import {
  keepPreviousData,
  type Query,
  QueryClient,
  type QueryKey,
  type UseInfiniteQueryResult,
  type UseMutationResult,
  type UseQueryResult,
  useInfiniteQuery,
  useMutation,
  useQuery,
} from "@tanstack/react-query";
import { useEffect } from "react";
import { toast } from "../ui/toast.tsx";
import { keepForView, keptForView } from "../ui/view-state.ts";
import { type ApiInput, type ApiOutput, type ApiPath, call } from "./client.ts";

/** The server is often on this machine, so the browser's idea of being offline says nothing. */
export const queries = new QueryClient({
  defaultOptions: { queries: { retry: false, networkMode: "always" }, mutations: { networkMode: "always" } },
});

/** How often to ask about what the journal does not announce, such as new memories. */
const POLL_MS = 5000;

interface Reading {
  enabled?: boolean;
  poll?: boolean;
  /** Shows the last answer until the next arrives, so that a list does not blink at each keystroke. */
  steady?: boolean;
  /** Once it is answered, too slow to ask again unless the user does. */
  costly?: boolean;
}

const optionsFor = ({ enabled, poll, steady, costly }: Reading): object => ({
  enabled,
  refetchInterval: poll && POLL_MS,
  placeholderData: steady ? keepPreviousData : undefined,
  staleTime: ({ state }: Query) => (costly && state.data !== undefined ? "static" : 0),
});

export function useApi<Path extends ApiPath>(
  path: Path,
  input?: ApiInput<Path>,
  reading: Reading = {},
): UseQueryResult<ApiOutput<Path>> {
  return useQuery({
    queryKey: [path, input],
    queryFn: ({ signal }) => call(path, input, signal),
    ...optionsFor(reading),
  });
}

/**
 * A list that is read by page. `next` gives the input that leads on from a page, if there is more. After a reload, it
 * reads as many pages as were shown.
 */
export function usePages<Path extends ApiPath>(
  path: Path,
  input: ApiInput<Path> & object,
  next: (page: ApiOutput<Path>, pagesRead: number) => Partial<ApiInput<Path>> | undefined,
  reading: Reading = {},
): UseInfiniteQueryResult<{ pages: ApiOutput<Path>[] }> {
  const list = useInfiniteQuery({
    queryKey: [path, input, "pages"],
    initialPageParam: {} as Partial<ApiInput<Path>>,
    queryFn: ({ pageParam, signal }) => call(path, { ...input, ...(pageParam as object) }, signal),
    getNextPageParam: (page, pages) => next(page, pages.length),
    ...optionsFor(reading),
  });
  const { data, hasNextPage, isFetching, isError, isPlaceholderData, fetchNextPage } = list;
  const name = `pages ${path} ${JSON.stringify(input)}`;
  const read = isPlaceholderData ? 0 : (data?.pages.length ?? 0);
  useEffect(() => {
    const shown = keptForView<number>(name) ?? 1;
    if (read > shown) keepForView(name, read);
    else if (read < shown && hasNextPage && !isFetching && !isError) void fetchNextPage();
  }, [name, read, hasNextPage, isFetching, isError, fetchNextPage]);
  return list;
}

/** A call that changes something. A toast shows its fault, and whatever is on the screen is read again. */
export function useAction<Path extends ApiPath>(
  path: Path,
  onDone?: (answer: ApiOutput<Path>) => void,
  { showsOwnFault = false } = {},
): UseMutationResult<ApiOutput<Path>, Error, ApiInput<Path>> {
  return useMutation({
    mutationKey: [path],
    mutationFn: (input) => call(path, input),
    onSuccess: (answer) => onDone?.(answer),
    onError: ({ message }) => showsOwnFault || toast(message),
    // The wait lets a view of something that is now gone close first.
    onSettled: () => void setTimeout(refreshAll),
  });
}

/** Whether each key that is being read again has been asked for once more since. */
const refreshing = new Map<string, boolean>();
const REFRESH_GAP_MS = 50;

/** Reads a key's queries again. A burst costs a few requests, and the last begins after the last call of this. */
export async function refresh(queryKey: QueryKey): Promise<void> {
  const name = JSON.stringify(queryKey);
  const isUnderWay = refreshing.has(name);
  refreshing.set(name, true);
  if (isUnderWay) return;
  while (refreshing.get(name)) {
    // A request that is already out may have been answered before the change.
    refreshing.set(name, queries.isFetching({ queryKey }) > 0);
    await queries.invalidateQueries({ queryKey }, { cancelRefetch: false });
    await new Promise((resolve) => setTimeout(resolve, REFRESH_GAP_MS));
  }
  refreshing.delete(name);
}

export function refreshAll(): void {
  for (const { queryKey } of queries.getQueryCache().findAll({ type: "active" })) void refresh(queryKey.slice(0, 1));
}
