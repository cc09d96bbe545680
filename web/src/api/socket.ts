// A WebSocket that stays open: it notices when it has died, and connects again.

import { computed, signal } from "@preact/signals";
import { API_ROOT, backOffMs } from "./client";
import type { Push } from "./types";

/** The server sends a heartbeat every 10 seconds, so two were missed. */
const SILENCE_MS = 25_000;
const CONNECT_MS = 6_000;
/** Retries come quickly for about as long as a move may take, and then spare the battery. */
const QUICK_RETRIES = 200;
/** A server that is starting or stopping may turn away a few sockets without meaning "later". */
const FREE_REFUSALS = 2;

const lost = signal<readonly symbol[]>([]);
const deviceOnline = signal(navigator.onLine);
addEventListener("online", () => (deviceOnline.value = true));
addEventListener("offline", () => (deviceOnline.value = false));

export const offline = computed(() => !deviceOnline.value || lost.value.length > 0);

/**
 * Hands on every message from `route` until the returned function is called.
 * `isFirst` marks a connection's first message, before which news may have been missed.
 */
export function listen(
  route: string,
  onPush: (push: Push, isFirst: boolean) => void,
  onLost?: () => void,
): () => void {
  const id = Symbol(route);
  const address = `${location.origin.replace(/^http/, "ws")}${API_ROOT}${route}`;
  const stopped = new AbortController();
  let sockets: WebSocket[] = [];
  let timer: number | undefined;
  let failures = 0;
  let refusals = 0;

  function markLost(isLost: boolean): void {
    const others = lost.peek().filter((other) => other !== id);
    lost.value = isLost ? [...others, id] : others;
  }

  function after(ms: number, then: () => void): void {
    clearTimeout(timer);
    timer = window.setTimeout(then, ms);
  }

  function closeAllBut(kept?: WebSocket): void {
    for (const socket of sockets.filter((socket) => socket !== kept)) {
      socket.onmessage = socket.onclose = null;
      socket.close();
    }
    sockets = kept ? [kept] : [];
  }

  // The old socket stays until the new one speaks, since a seek lives only while one is open.
  function connect(): void {
    const socket = new WebSocket(address);
    let heard = 0;
    sockets.push(socket);
    after(CONNECT_MS, retry);
    socket.onclose = () => {
      if (socket !== sockets.at(-1)) return;
      if (heard === 0) void countRefusal();
      retry();
    };
    socket.onmessage = (event: MessageEvent<string>) => {
      if (socket === sockets.at(-1)) {
        closeAllBut(socket);
        failures = refusals = 0;
        markLost(false);
        after(SILENCE_MS, retry);
      }
      onPush(JSON.parse(event.data), heard++ === 0);
    };
  }

  // A page can't see a socket's 429. But if the server is well, it was not the network that failed.
  async function countRefusal(): Promise<void> {
    const health = await fetch("/healthz", { cache: "no-store" }).catch(() => null);
    refusals = health?.ok || health?.status === 429 ? refusals + 1 : 0;
  }

  function retry(): void {
    closeAllBut();
    markLost(true);
    const usualMs = ++failures < QUICK_RETRIES ? 300 + 400 * Math.random() : 5000;
    after(refusals > FREE_REFUSALS ? backOffMs(refusals - FREE_REFUSALS) : usualMs, connect);
    onLost?.();
  }

  // After a sleep or a change of network, a dead socket still looks open.
  function refresh(): void {
    if (!document.hidden) connect();
  }
  addEventListener("online", connect, { signal: stopped.signal });
  document.addEventListener("visibilitychange", refresh, { signal: stopped.signal });
  connect();

  return () => {
    stopped.abort();
    clearTimeout(timer);
    closeAllBut();
    markLost(false);
  };
}
