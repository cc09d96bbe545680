// News from the server: by a WebSocket that reconnects, and by polling whenever that is silent.

import { listenTo } from "../device/events";
import { apiAddress } from "./client";
import { noteReached, serverAway } from "./connection";
import { startPolling } from "./polling";
import { backOffMs } from "./retry";
import { jitter } from "./timing";
import type { Push } from "./types";

/** The server sends a heartbeat every 10 seconds. */
const SILENCE_MS = 12_000;
const CONNECT_MS = 6_000;
/** Firefox holds a socket back for up to a minute after a failure, so one is not waited for. */
const POLL_AFTER_MS = 2_000;
/** Retries come quickly for about as long as a move may take, and then spare the battery. */
const QUICK_RETRIES = 200;
/** A server that is starting or stopping may turn away a few sockets without meaning "later". */
const FREE_REFUSALS = 2;

interface Feed {
  route: string;
  /** `isFirst` marks a connection's first message, before which news may have been missed. */
  onPush(push: Push, isFirst: boolean): void;
  /** Fetches what the socket would have told, and hands it on. */
  poll(): Promise<void>;
  pollEveryMs: number;
  /** Called when the socket stops being the source of news. */
  onLost?(): void;
}

/** Follows a feed until the returned function is called. */
export function listen(feed: Feed): () => void {
  let sockets: WebSocket[] = [];
  let newest: WebSocket | undefined;
  let timer: number | undefined;
  let pollTimer: number | undefined;
  let stopPolling: (() => void) | undefined;
  let failures = 0;
  let refusals = 0;

  function after(ms: number, then: () => void): void {
    clearTimeout(timer);
    timer = window.setTimeout(then, ms);
  }

  function beginPolling(): void {
    if (stopPolling) return;
    const { poll: send, pollEveryMs: everyMs } = feed;
    stopPolling = startPolling({ everyMs, send, onAnswer() {}, evenHidden: true });
    feed.onLost?.();
  }

  function endPolling(): void {
    clearTimeout(pollTimer);
    stopPolling?.();
    stopPolling = undefined;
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
    clearTimeout(pollTimer);
    pollTimer = window.setTimeout(beginPolling, POLL_AFTER_MS);
    let socket: WebSocket;
    try {
      socket = new WebSocket(location.origin.replace(/^http/, "ws") + apiAddress(feed.route));
    } catch {
      // Safari throws when a policy forbids the socket, where other browsers close it.
      refusals++;
      reconnect();
      return;
    }
    let heard = 0;
    newest = socket;
    sockets.push(socket);
    after(CONNECT_MS, reconnect);
    socket.onclose = () => {
      if (socket !== newest) return;
      // A page can't see a socket's 429. But if polls are answered, it was not the network.
      refusals = heard === 0 && !serverAway.peek() ? refusals + 1 : 0;
      reconnect();
    };
    socket.onmessage = (event: MessageEvent<string>) => {
      if (socket === newest) {
        closeAllBut(socket);
        endPolling();
        failures = refusals = 0;
        after(SILENCE_MS, giveUp);
      }
      noteReached(true);
      feed.onPush(JSON.parse(event.data), heard++ === 0);
    };
  }

  function giveUp(): void {
    // The first poll that is answered takes this back.
    noteReached(false);
    reconnect();
  }

  function reconnect(): void {
    closeAllBut();
    const usualMs = jitter(++failures < QUICK_RETRIES ? 500 : 5000);
    after(refusals > FREE_REFUSALS ? backOffMs(refusals - FREE_REFUSALS) : usualMs, connect);
    beginPolling();
  }

  // After a sleep or a change of network, a dead socket still looks open.
  const stopListening = listenTo(
    [window, "online", connect],
    [document, "visibilitychange", () => document.hidden || connect()],
  );
  connect();

  return () => {
    stopListening();
    clearTimeout(timer);
    endPolling();
    closeAllBut();
  };
}
